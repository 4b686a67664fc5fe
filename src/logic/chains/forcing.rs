//! Forcing chains: Nishio, cell and region chains, and dynamic chains.
//!
//! An assumption that leads to a contradiction is false. And what follows from every one of a set
//! of cases is true, if one of them must hold: a candidate is on or off, a cell has one of its
//! candidates, a digit has one of its places in a house.

use super::assumptions::{Assumptions, Task};
use super::findings::{Findings, Want};
use super::graph::{Claim, Graph, Group, Id};
use super::proof::{Form, Method, Proof, branches};
use super::screen::Screen;
use super::trail::{Progress, Trail};
use crate::logic::candidates::Candidates;
use crate::logic::layout::{Array, CellSet, Layout};
use crate::model::Result;
use crate::model::sets::bits;

/// How often a search asks whether it should stop, which matters on a large board.
const STARTS_PER_CHECK: Id = 64;

pub(super) struct Forcing<L: Layout> {
    assumptions: Assumptions<L>,
    /// For each digit, places in which Nishio is known to find nothing.
    exhausted: Candidates<L>,
    /// Scratch: the claims of a derivation.
    derivation: Vec<Claim>,
    /// Scratch: the claims that several trails share, each in the low bits of its sort key.
    shared: Vec<u64>,
}

impl<L: Layout> Default for Forcing<L> {
    fn default() -> Self {
        Self {
            assumptions: Assumptions::new(),
            exhausted: Candidates::none(),
            derivation: Vec::new(),
            shared: Vec::new(),
        }
    }
}

impl<L: Layout> Forcing<L> {
    pub(super) fn search(
        &mut self,
        task: &mut Task<L>,
        among: &Candidates<L>,
        findings: &mut Findings,
    ) -> Result<()> {
        let Task { graph, method, .. } = *task;
        let is_outer = findings.want() == Want::Easiest;
        let among = match method {
            Method::Nishio => graph.of_changed_digits(&self.exhausted),
            Method::Branching if is_outer => self.assumptions.screen.on_branches(graph)?,
            _ => *among,
        };
        self.derivation.try_reserve(2 * usize::from(graph.len()))?;
        self.shared.try_reserve(2 * usize::from(graph.len()))?;
        self.assumptions.prepare(graph, method, &among)?;
        self.assumptions.screen.bound(graph, method, &mut self.assumptions.trails)?;
        if is_outer && matches!(method, Method::Dynamic { level: 4.. }) && Screen::serves(graph) {
            // The trails of on claims bound most of the others, so they are made first.
            for start in 0..graph.len() {
                self.contradiction(task, Claim::on(start), findings)?;
            }
            findings.reopen();
        }
        // Ties are between proofs of one kind, so the kind that limits the others most comes first.
        if method != Method::Branching {
            self.for_each_start(task, &among, |forcing, task, start| {
                forcing.contradiction(task, Claim::on(start), findings)?;
                forcing.contradiction(task, Claim::off(start), findings)
            })?;
        }
        if method != Method::Nishio {
            self.for_each_start(task, &among, |forcing, task, start| {
                forcing.cases(task, start, findings)
            })?;
        } else if findings.get(0).is_none() {
            self.exhausted = graph.open;
        }
        Ok(())
    }

    fn for_each_start(
        &mut self,
        task: &mut Task<L>,
        among: &Candidates<L>,
        mut visit: impl FnMut(&mut Self, &mut Task<L>, Id) -> Result<()>,
    ) -> Result<()> {
        for start in 0..task.graph.len() {
            if start % STARTS_PER_CHECK == STARTS_PER_CHECK - 1 {
                task.watch.check()?;
            }
            let (cell, digit) = task.graph.place(start);
            if among[digit].contains(cell) {
                visit(self, task, start)?;
            }
        }
        Ok(())
    }

    /// Weighs the proofs by cases that the scale looks for at `start`.
    fn cases(&mut self, task: &mut Task<L>, start: Id, findings: &mut Findings) -> Result<()> {
        let Task { graph, method, .. } = *task;
        let (cell, digit) = graph.place(start);
        let digits = graph.grid.digits(cell);
        if method == Method::Branching && L::count(digits) == 2 {
            return Ok(());
        }
        if method != Method::Branching && L::count(digits) > 2 {
            let cases = [Claim::on(start), Claim::off(start)].into_iter();
            self.agreements(task, cases, |target| Form::Double { start, target }, findings)?;
        }
        for &group in &graph.groups(start)[1..] {
            // Without the dynamic rules, two cases make a single chain, which comes earlier.
            let is_chain = method == Method::Branching && graph.partner(start, group).is_some();
            if !is_chain && graph.members(group).next() == Some(start) {
                self.split(task, group, findings)?;
            }
        }
        if digits >> digit == 1 {
            self.split(task, cell as Group, findings)?;
        }
        Ok(())
    }

    fn contradiction(
        &mut self,
        task: &mut Task<L>,
        assumed: Claim,
        findings: &mut Findings,
    ) -> Result<()> {
        if self.assumptions.trails[assumed.index()].progress == Progress::Bounded {
            return Ok(());
        }
        let clash = self.assumptions.follow(task, assumed, findings.max_nodes())?.clash;
        let Some(clash) = clash else { return Ok(()) };
        self.weigh(task, Form::Contradiction { assumed, clash }, findings)
    }

    fn split(&mut self, task: &mut Task<L>, group: Group, findings: &mut Findings) -> Result<()> {
        let cases = task.graph.members(group).map(Claim::on);
        let is_cell = task.graph.house_and_digit(group).is_none();
        self.agreements(task, cases, |target| Form::Split { group, is_cell, target }, findings)
    }

    /// Weighs a proof of each claim that all of `cases` lead to.
    fn agreements(
        &mut self,
        task: &mut Task<L>,
        cases: impl Iterator<Item = Claim> + Clone,
        form: impl Fn(Claim) -> Form,
        findings: &mut Findings,
    ) -> Result<()> {
        let words = usize::from(task.graph.len()).div_ceil(32);
        let mut common = L::ClaimBits::filled(!0);
        let common = &mut common.as_mut_slice()[..words];
        let mut narrow = |known: &L::ClaimBits| {
            common.iter_mut().zip(known.as_slice()).for_each(|(common, known)| *common &= known);
            common.iter().any(|&word| word != 0)
        };
        // What is at hand comes first, and the trails that may never be needed come last.
        for trail in cases.clone().map(|case| &self.assumptions.trails[case.index()]) {
            if trail.progress != Progress::Unbounded && !narrow(&trail.known) {
                return Ok(());
            }
        }
        for progress in [Progress::Unbounded, Progress::Bounded] {
            for case in cases.clone() {
                if self.assumptions.trails[case.index()].progress <= progress
                    && !narrow(&self.assumptions.follow(task, case, findings.max_nodes())?.known)
                {
                    return Ok(());
                }
            }
        }
        self.shared.clear();
        let first = &self.assumptions.trails[cases.clone().next().map_or(0, Claim::index)];
        for (word, &set) in common.iter().enumerate() {
            for target in bits(set).map(|bit| Claim((64 * word + bit) as u16)) {
                let depth = |case: Claim| {
                    u32::from(self.assumptions.trails[case.index()].entry(target).depth)
                };
                let proof = Proof { method: task.method, form: form(target) };
                if findings.would_keep(proof, cases.clone().map(depth).sum()) {
                    // A tie goes to the on claims, then to the first that the first case found.
                    let order =
                        u64::from(!target.is_on()) << 16 | u64::from(first.entry(target).order);
                    self.shared.push(order << 16 | u64::from(target.0));
                }
            }
        }
        self.shared.sort_unstable();
        (0..self.shared.len())
            .try_for_each(|i| self.weigh(task, form(Claim(self.shared[i] as u16)), findings))
    }

    /// Counts the nodes of a proof, for as long as it can still be kept, and offers it.
    fn weigh(&mut self, task: &Task<L>, form: Form, findings: &mut Findings) -> Result<()> {
        let proof = Proof { method: task.method, form };
        let branches = branches(task.graph, form);
        let depth = |(assumed, end): (Claim, Claim)| {
            u32::from(self.assumptions.trails[assumed.index()].entry(end).depth)
        };
        let mut nodes = branches.clone().map(depth).sum();
        for (assumed, end) in branches.clone() {
            if !findings.would_keep(proof, nodes) {
                return Ok(());
            }
            let trail = &mut self.assumptions.trails[assumed.index()];
            nodes += trail.size(task.graph, end, &mut self.derivation);
            nodes -= u32::from(trail.entry(end).depth);
        }
        if task.method.is_nested() {
            let mut inner = Vec::new();
            for (assumed, end) in branches {
                if !findings.would_keep(proof, nodes) {
                    return Ok(());
                }
                let trail = &self.assumptions.trails[assumed.index()];
                trail.derivation(task.graph, end, &mut self.derivation);
                inner.try_reserve(trail.lemmas.len())?;
                nodes += trail.new_inner_nodes(&self.derivation, &mut inner);
            }
        }
        findings.offer(proof, nodes)
    }

    /// Calls `visit` with each claim of a proof whose trails are made, and with its trail.
    pub(super) fn for_each_claim(
        &mut self,
        graph: &Graph<L>,
        form: Form,
        mut visit: impl FnMut(Claim, &Trail<L>),
    ) {
        for (assumed, end) in branches(graph, form) {
            let trail = &self.assumptions.trails[assumed.index()];
            trail.derivation(graph, end, &mut self.derivation);
            self.derivation.iter().for_each(|&claim| visit(claim, trail));
        }
    }
}
