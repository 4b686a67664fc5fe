//! The one entry to the searches for chains.

use std::ops::ControlFlow::{self, Break, Continue};

use super::assumptions::Task;
use super::findings::{Findings, Want};
use super::forcing::Forcing;
use super::graph::{Claim, Graph};
use super::linear::{self, Linear};
use super::memo::{InnerChain, Memo};
use super::nested::{InnerSearch, Stall};
use super::proof::{Form, Method, Proof, Rank};
use super::screen::Screen;
use super::trail::{Cause, Support};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Effect, Sink};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::model::Result;
use crate::run::Watch;

/// The searches, with their scratch memory.
pub(in crate::logic) struct Chains<L: Layout> {
    linear: Linear<L>,
    forcing: Forcing<L>,
    findings: Findings,
    /// What it has found as the search for inner chains.
    memo: Memo<L>,
    /// The search for inner chains, once one is needed.
    inner: Option<Box<Self>>,
}

impl<L: Layout> Default for Chains<L> {
    fn default() -> Self {
        Self {
            linear: Linear::default(),
            forcing: Forcing::default(),
            findings: Findings::default(),
            memo: Memo::new(),
            inner: None,
        }
    }
}

impl<L: Layout> Chains<L> {
    /// The chain of lowest rank of the first of `methods` that finds any on `grid`.
    pub(in crate::logic) fn easiest(
        &mut self,
        grid: &PencilGrid<L>,
        methods: &[Method],
        watch: &mut Watch,
    ) -> Result<Option<(Deduction<L>, Proof)>> {
        let graph = Graph::new(grid)?;
        // Nested chains take too long on a large board, or where a rule is beyond every technique.
        let is_tried = |method: &&Method| !method.is_nested() || grid.layout.shape().is_classic();
        for &method in methods.iter().filter(is_tried) {
            self.search(&graph, method, &graph.open, Want::Easiest, watch)?;
            if let Some((rank, proof)) = self.findings.get(0) {
                return Ok(Some((self.deduction(&graph, rank, proof)?, proof)));
            }
        }
        Ok(None)
    }

    /// Hands `sink` the easiest chain, and then the easiest of each method for each conclusion.
    pub(in crate::logic) fn find(
        &mut self,
        grid: &PencilGrid<L>,
        methods: &[Method],
        watch: &mut Watch,
        sink: Sink<L>,
    ) -> Result<ControlFlow<()>> {
        let Some((easiest, proof)) = self.easiest(grid, methods, watch)? else {
            return Ok(Continue(()));
        };
        if sink(&easiest, &proof).is_break() {
            return Ok(Break(()));
        }
        let graph = Graph::new(grid)?;
        for &method in methods {
            self.search(&graph, method, &graph.open, Want::Each, watch)?;
            for index in 0.. {
                let Some((rank, proof)) = self.findings.get(index) else { break };
                if self.deduction(&graph, rank, proof)?.offer(&proof, sink).is_break() {
                    return Ok(Break(()));
                }
            }
        }
        Ok(Continue(()))
    }

    /// Leaves the chains that are wanted in `findings`, by rank. All must lie `among` these candidates.
    fn search(
        &mut self,
        graph: &Graph<L>,
        method: Method,
        among: &Candidates<L>,
        want: Want,
        watch: &mut Watch,
    ) -> Result<()> {
        watch.check()?;
        if let Some(inner) = self.inner.as_mut().filter(|_| method.is_nested()) {
            inner.memo.keep_within(graph.grid.candidates());
        }
        self.findings.reset(want, graph.len())?;
        if method == Method::Linear {
            self.linear.search(graph, among, &mut self.findings)?;
        } else {
            let task = &mut Task { graph, method, inner: &mut self.inner, watch };
            self.forcing.search(task, among, &mut self.findings)?;
        }
        self.findings.sort();
        Ok(())
    }

    /// The easiest chain for each conclusion, by rank, but for those that remove nothing new.
    fn inner_chains(
        &mut self,
        graph: &Graph<L>,
        method: Method,
        among: &Candidates<L>,
        watch: &mut Watch,
    ) -> Result<Vec<InnerChain<L>>> {
        self.search(graph, method, &(*among & graph.open), Want::Each, watch)?;
        let mut chains = Vec::new();
        let mut left = graph.open;
        for index in 0.. {
            let Some((rank, proof)) = self.findings.get(index) else { break };
            let deduction = self.deduction(graph, rank, proof)?;
            let removed = deduction.removed(graph.grid) & left;
            if !removed.is_empty() {
                left = left.without(&removed);
                chains.try_reserve(1)?;
                chains.push(InnerChain {
                    deduction,
                    proof,
                    support: self.support(graph, rank, proof)?,
                });
            }
        }
        Ok(chains)
    }

    fn deduction(&mut self, graph: &Graph<L>, rank: Rank, proof: Proof) -> Result<Deduction<L>> {
        let effect = match proof.conclusion().map(|claim| (claim.is_on(), graph.place(claim.id())))
        {
            Some((true, (cell, digit))) => Effect::Place { cell, digit },
            Some((false, (cell, digit))) => {
                Effect::Remove(graph.grid.select(CellSet::only(cell), 1 << digit))
            }
            None => {
                let (_, cycle) = self.linear.path(graph, proof.form)?;
                Effect::Remove(linear::victims(graph, cycle.into_iter()))
            }
        };
        Ok(Deduction { technique: proof.technique(), difficulty: rank.difficulty(), effect })
    }

    /// What a proof from the latest search rests on.
    fn support(&mut self, graph: &Graph<L>, rank: Rank, proof: Proof) -> Result<Support<L>> {
        let mut premises = Candidates::none();
        let mut signature = 0_u64;
        let mut sign = |claim: Claim| {
            let (cell, digit) = graph.place(claim.id());
            let node = (cell << 6 | digit << 2 | usize::from(claim.is_on()) << 1 | 1) as u64;
            signature = (signature ^ node).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        };
        if proof.method == Method::Linear {
            let (pass_links, path) = self.linear.path(graph, proof.form)?;
            path.iter().copied().for_each(sign);
            for link in path.windows(2) {
                let (from, to) = (link[0].id(), link[1].id());
                if link[1].is_on() {
                    graph.add_extent(pass_links.strong_group(graph, from, to), &mut premises);
                } else if let Form::Cycle { .. } = proof.form
                    && let Some(group) = graph.shared_group(from, to)
                {
                    // The scale keeps a cycle in both directions, so its weak links count too.
                    graph.add_extent(group, &mut premises);
                }
            }
        } else {
            if let Form::Split { group, .. } = proof.form {
                graph.add_extent(group, &mut premises);
            }
            self.forcing.for_each_claim(graph, proof.form, |claim, trail| {
                sign(claim);
                match trail.entry(claim).cause {
                    Cause::LastOf(group) => graph.add_extent(group, &mut premises),
                    Cause::Lemma(lemma) => {
                        premises = premises | trail.lemma(lemma).support.premises
                    }
                    Cause::Assumed | Cause::Excluded(_) => {}
                }
            });
        }
        Ok(Support { premises, complexity: rank.complexity(), signature })
    }
}

impl<L: Layout> InnerSearch<L> for Option<Box<Chains<L>>> {
    fn add_chains(
        &mut self,
        stall: &mut Stall<L>,
        method: Method,
        among: &Candidates<L>,
        watch: &mut Watch,
    ) -> Result<()> {
        let chains = self.get_or_insert_default();
        let grid = stall.grid;
        let mut add_all = |found: &[InnerChain<L>]| {
            found.iter().try_for_each(|it| stall.add(&it.deduction, &it.proof, it.support.clone()))
        };
        if let Some(found) = chains.memo.get(grid.candidates(), method) {
            return add_all(found);
        }
        let graph = Graph::new(grid)?;
        let found = chains.inner_chains(&graph, method, among, watch)?;
        add_all(&found)?;
        if Screen::serves(&graph) {
            chains.memo.insert(grid.candidates(), method, found)?;
        }
        Ok(())
    }
}
