//! Cycles and single chains, whose links are weak and strong by turns.
//!
//! If a claim leads to its own opposite, it is false. If a candidate that is on leads back to
//! itself, the links hold in both directions, so either all the on nodes of the cycle are true or
//! all its off nodes are. A candidate that sees one of each is false.
//!
//! The length of every shortest chain is found at once, with bit sets. Only cycles need a
//! breadth-first walk from each start, since the scale takes just those that such a walk meets.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::graph::{Claim, Graph, Group, Id, Links, refill};
use super::proof::{Findings, Form, Method, Pass, Proof, Want};
use crate::Result;
use crate::logic::board::Candidates;
use crate::logic::layout::peers;

const UNREACHED: Id = Id::MAX;

/// A set of up to 128 of the linked candidates.
type Block = u128;

#[derive(Default)]
pub(super) struct Linear {
    /// The pass that the links are for.
    pass: Option<Pass>,
    strong: Links,
    /// Only those into linked candidates, since a chain goes on from no other.
    weak: Links,
    /// The candidates that have a strong link.
    linked: Vec<Id>,
    /// For each claim, the nodes of its shortest chain to its opposite, or 0.
    lengths: Vec<u16>,
    reach: Vec<Reach>,
    /// For each claim that the latest walk reached, the candidate before it.
    before: Vec<Id>,
    queue: Vec<Id>,
}

/// What a candidate leads to, within one block.
#[derive(Clone, Copy, Default)]
struct Reach {
    itself: Block,
    /// Those that it shares a group with.
    excludes: Block,
    /// Those that are on if it is on, and if it is off.
    when_on: Block,
    when_off: Block,
}

impl Pass {
    /// Which of a candidate's groups give strong links.
    fn groups(self) -> Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::Both => 0..4,
        }
    }

    fn cycle(self, start: Id, last: Id, closer: Id) -> Proof {
        Proof { method: Method::Linear, form: Form::Cycle { pass: self, start, last, closer } }
    }

    fn chain(self, assumed: Claim) -> Proof {
        Proof { method: Method::Linear, form: Form::Chain { pass: self, assumed } }
    }

    /// The group in which `off` turns `on` on.
    pub(super) fn strong_group(self, graph: &Graph, off: Id, on: Id) -> Group {
        let mut groups = graph.groups(off)[self.groups()].iter().copied();
        let forces =
            |&group: &Group| graph.tallies[usize::from(group)].without(off).last() == Some(on);
        groups.find(forces).expect("the path took this link")
    }
}

impl Linear {
    /// Forgets the links, which belong to another graph.
    pub(super) fn clear(&mut self) {
        self.pass = None;
    }

    pub(super) fn search(&mut self, graph: &Graph, findings: &mut Findings) -> Result<()> {
        for pass in [Pass::X, Pass::Y, Pass::Both] {
            if !findings.would_keep(pass.cycle(0, 0, 0), 4) {
                continue;
            }
            self.link(graph, pass)?;
            // What a cycle removes, a chain removes too; but the Y pass does not look for those.
            let longest = match pass {
                Pass::Y => Some(u32::MAX),
                _ => self.measure_chains(graph, pass, findings)?,
            };
            let Some(longest) = longest else { continue };
            for start in 0..graph.len() {
                if !self.strong.of(start).is_empty() {
                    self.cycles(graph, pass, start, longest, findings)?;
                }
                for assumed in [Claim::on(start), Claim::off(start)] {
                    if pass != Pass::Y && self.lengths[assumed.index()] != 0 {
                        findings
                            .offer(pass.chain(assumed), self.lengths[assumed.index()].into())?;
                    }
                }
            }
        }
        Ok(())
    }

    fn link(&mut self, graph: &Graph, pass: Pass) -> Result<()> {
        if self.pass == Some(pass) {
            return Ok(());
        }
        self.pass = None;
        let mut linked = [0; 9];
        self.strong.reset(graph.len(), 4)?;
        refill(&mut self.queue, 0, usize::from(graph.len()) + 1)?;
        refill(&mut self.before, UNREACHED, 2 * usize::from(graph.len()))?;
        self.linked.clear();
        self.linked.try_reserve(graph.len().into())?;
        for id in 0..graph.len() {
            let (mut partners, mut count) = ([UNREACHED; 4], 0);
            for &group in &graph.groups(id)[pass.groups()] {
                if let Some(partner) = graph.tallies[usize::from(group)].without(id).last()
                    && !partners.contains(&partner)
                {
                    self.strong.push(partner);
                    (partners[count], count) = (partner, count + 1);
                }
            }
            self.strong.end_list();
            if count > 0 {
                let (cell, digit) = graph.place(id);
                linked[digit] |= 1 << cell;
                self.linked.push(id);
            }
        }
        let from = if pass == Pass::Y { &linked } else { &graph.open };
        graph.weak_links(from, &linked, pass != Pass::X, &mut self.weak)?;
        self.pass = Some(pass);
        Ok(())
    }

    /// Fills `lengths` as far as they can matter. Returns the most nodes that a cycle of this pass
    /// can have and still matter, or `None` if no cycle or chain does.
    fn measure_chains(
        &mut self,
        graph: &Graph,
        pass: Pass,
        findings: &Findings,
    ) -> Result<Option<u32>> {
        refill(&mut self.lengths, 0, 2 * usize::from(graph.len()))?;
        let (mut any, mut longest) = (false, u32::MAX);
        for block in self.linked.chunks(Block::BITS as usize) {
            refill(&mut self.reach, Reach::default(), graph.len().into())?;
            let reach = &mut self.reach[..];
            for (bit, &id) in block.iter().enumerate() {
                reach[usize::from(id)].itself = 1 << bit;
            }
            for id in 0..graph.len() {
                reach[usize::from(id)].excludes = union(reach, self.weak.of(id), |to| to.itself);
            }
            for nodes in (2..).step_by(2) {
                let mut note = |assumed: Claim, nodes: u32, longest: &mut u32| {
                    let length = &mut self.lengths[assumed.index()];
                    if *length == 0 || nodes < u32::from(*length) {
                        (*length, any) = (nodes as u16, true);
                    }
                    if findings.want() == Want::Easiest {
                        *longest = nodes.min(*longest);
                    }
                };
                let mut grew = false;
                for &id in &self.linked {
                    let on = union(reach, self.strong.of(id), |to| to.itself | to.when_on);
                    let own = &mut reach[usize::from(id)];
                    grew |= on != std::mem::replace(&mut own.when_off, on);
                    if on & own.itself != 0 {
                        note(Claim::off(id), nodes, &mut longest);
                    }
                }
                if !grew || nodes >= longest || !findings.would_keep(pass.cycle(0, 0, 0), nodes) {
                    break;
                }
                for id in 0..graph.len() {
                    let on = union(reach, self.weak.of(id), |to| to.when_off);
                    let own = &mut reach[usize::from(id)];
                    own.when_on = on;
                    if on & own.excludes != 0 {
                        note(Claim::on(id), nodes + 2, &mut longest);
                    }
                }
            }
        }
        Ok(any.then_some(longest))
    }

    fn cycles(
        &mut self,
        graph: &Graph,
        pass: Pass,
        start: Id,
        mut longest: u32,
        findings: &mut Findings,
    ) -> Result<()> {
        let mut offered = Ok(());
        self.walk(Claim::on(start), |this, last, nodes| {
            let nodes = nodes + 1;
            if nodes > longest || !findings.would_keep(pass.cycle(0, 0, 0), nodes) {
                return Break(());
            }
            for &closer in this.weak.of(last) {
                if last == start || !this.strong.of(start).contains(&closer) {
                    continue;
                }
                let path = this.back_from(Claim::on(last));
                if path.clone().all(|claim| claim != Claim::off(closer))
                    && victims(graph, path.chain([Claim::off(closer)])) != [0; 9]
                {
                    offered = offered.and(findings.offer(pass.cycle(start, last, closer), nodes));
                    if findings.want() == Want::Easiest {
                        longest = 0;
                    }
                }
            }
            Continue(nodes + 2 <= longest)
        });
        offered
    }

    /// Walks breadth first from `start`, and visits each on node with the number of nodes in its
    /// path. The visitor says whether to go on from it.
    #[inline]
    fn walk(
        &mut self,
        start: Claim,
        mut visit: impl FnMut(&Self, Id, u32) -> ControlFlow<(), bool>,
    ) {
        self.before.fill(UNREACHED);
        self.before[start.index()] = start.id();
        self.queue[0] = start.id();
        let (mut end, mut nodes) =
            if start.is_on() { (1, 1) } else { (self.turn_on(start.id(), 0), 2) };
        let (mut next, mut level_end) = (0, end);
        while next < end {
            if next == level_end {
                (level_end, nodes) = (end, nodes + 2);
            }
            let on = self.queue[next];
            next += 1;
            let Continue(go_on) = visit(self, on, nodes) else { return };
            for link in 0..if go_on { self.weak.of(on).len() } else { 0 } {
                let off = self.weak.of(on)[link];
                if self.before[Claim::off(off).index()] == UNREACHED {
                    self.before[Claim::off(off).index()] = on;
                    end = self.turn_on(off, end);
                }
            }
        }
    }

    /// Queues what `off` turns on, from `end`, and returns the new end.
    #[inline]
    fn turn_on(&mut self, off: Id, mut end: usize) -> usize {
        for &on in self.strong.of(off) {
            let before = &mut self.before[Claim::on(on).index()];
            let is_new = *before == UNREACHED;
            *before = if is_new { off } else { *before };
            self.queue[end] = on;
            end += usize::from(is_new);
        }
        end
    }

    /// The latest walk's path to `claim`, backward.
    fn back_from(&self, claim: Claim) -> impl Iterator<Item = Claim> + Clone {
        std::iter::successors(Some(claim), |&claim| {
            let before = self.before[claim.index()];
            let claim_before = if claim.is_on() { Claim::off(before) } else { Claim::on(before) };
            (before != claim.id()).then_some(claim_before)
        })
    }

    /// The nodes of a cycle or chain, from its assumption to its end. A cycle ends where it began.
    pub(super) fn path(&mut self, graph: &Graph, form: Form) -> Result<(Pass, Vec<Claim>)> {
        let (pass, assumed) = match form {
            Form::Cycle { pass, start, .. } => (pass, Claim::on(start)),
            Form::Chain { pass, assumed } => (pass, assumed),
            _ => unreachable!("a linear search finds no other form"),
        };
        self.link(graph, pass)?;
        let mut path = Vec::new();
        self.walk(assumed, |this, on, _| {
            match form {
                Form::Cycle { last, closer, .. } if on == last => {
                    path.extend([assumed, Claim::off(closer)]);
                }
                Form::Chain { .. } if assumed.is_on() && graph.exclude(on, assumed.id()) => {
                    path.push(assumed.opposite());
                }
                Form::Chain { .. } if Claim::on(on) == assumed.opposite() => {}
                _ => return Continue(true),
            }
            path.extend(this.back_from(Claim::on(on)));
            Break(())
        });
        path.reverse();
        Ok((pass, path))
    }
}

#[inline]
fn union(reach: &[Reach], ids: &[Id], part: impl Fn(&Reach) -> Block) -> Block {
    ids.iter().fold(0, |all, &id| all | part(&reach[usize::from(id)]))
}

/// The candidates outside a cycle's cells that see both an on and an off node of their digit.
pub(super) fn victims(graph: &Graph, cycle: impl Iterator<Item = Claim>) -> Candidates {
    let (mut seen, mut cells) = ([[0; 2]; 9], 0);
    for claim in cycle {
        let (cell, digit) = graph.place(claim.id());
        seen[digit][usize::from(claim.is_on())] |= peers(cell);
        cells |= 1 << cell;
    }
    std::array::from_fn(|digit| graph.open[digit] & seen[digit][0] & seen[digit][1] & !cells)
}
