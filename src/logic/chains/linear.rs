//! Cycles and single chains, whose links are weak and strong by turns.
//!
//! If a claim leads to its own opposite, it is false. If a candidate that is on leads back to
//! itself, the links hold in both directions, so either all the on nodes of the cycle are true or
//! all its off nodes are. A candidate that sees one of each is false.
//!
//! Chains are rated by their `lengths` alone. Cycles take a breadth-first walk from each start,
//! since the scale counts just those that such a walk meets.

use std::ops::ControlFlow::{self, Break, Continue};

use super::findings::Findings;
use super::graph::{Claim, Graph, Id};
use super::lengths::Lengths;
use super::links::PassLinks;
use super::proof::{Form, Pass};
use crate::logic::candidates::Candidates;
use crate::logic::layout::{Array, CellSet, Layout, lowest};
use crate::logic::pencil_grid::PencilGrid;
use crate::memory;
use crate::memory::refill;
use crate::model::Result;

const UNREACHED: Id = Id::MAX;

pub(super) struct Linear<L: Layout> {
    /// By pass, and whether they are those of the current graph.
    links: [(PassLinks, bool); 3],
    lengths: Lengths,
    /// For each digit, places that are known to hold no X-chain, and so no useful X-cycle.
    exhausted: Candidates<L>,
    /// The candidates that a chain or cycle may pass through.
    among: Candidates<L>,
    walk: Walk,
}

#[derive(Default)]
struct Walk {
    /// For each claim that it reached, the candidate before it.
    before: Vec<Id>,
    queue: Vec<Id>,
}

impl<L: Layout> Default for Linear<L> {
    fn default() -> Self {
        Self {
            links: Default::default(),
            lengths: Lengths::default(),
            exhausted: Candidates::none(),
            among: Candidates::none(),
            walk: Walk::default(),
        }
    }
}

impl<L: Layout> Linear<L> {
    /// Gets ready for another graph.
    pub(super) fn prepare(&mut self, graph: &Graph<L>, among: &Candidates<L>) -> Result<()> {
        self.among = *among;
        self.links.iter_mut().for_each(|(_, is_current)| *is_current = false);
        refill(&mut self.walk.queue, 0, usize::from(graph.len()) + 1)?;
        refill(&mut self.walk.before, UNREACHED, 2 * usize::from(graph.len()))
    }

    fn link(&mut self, graph: &Graph<L>, pass: Pass) -> Result<()> {
        let (links, is_current) = &mut self.links[pass as usize];
        if !*is_current {
            let among = match pass {
                Pass::X => graph.of_changed_digits(&self.exhausted),
                Pass::Y => graph.grid.select(y_cycle_cells(graph.grid), !0),
                Pass::Both => graph.open,
            };
            links.fill(graph, pass, &(among & self.among))?;
            *is_current = true;
        }
        Ok(())
    }

    pub(super) fn search(
        &mut self,
        graph: &Graph<L>,
        among: &Candidates<L>,
        findings: &mut Findings,
    ) -> Result<()> {
        self.prepare(graph, among)?;
        for pass in [Pass::X, Pass::Y, Pass::Both] {
            if !findings.would_keep(pass.cycle(0, 0, 0), 4) {
                continue;
            }
            self.link(graph, pass)?;
            self.lengths.measure(graph, &self.links[pass as usize].0, findings)?;
            if pass == Pass::X && !self.lengths.has_chains() {
                self.exhausted = graph.open;
                continue;
            }
            for start in 0..graph.len() {
                if self.lengths.may_be_on_cycle(start) {
                    self.cycles(graph, pass, start, findings)?;
                }
                for assumed in [Claim::on(start), Claim::off(start)] {
                    if let Some(nodes) = self.lengths.of(assumed) {
                        findings.offer(pass.chain(assumed), nodes)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn cycles(
        &mut self,
        graph: &Graph<L>,
        pass: Pass,
        start: Id,
        findings: &mut Findings,
    ) -> Result<()> {
        let links = &self.links[pass as usize].0;
        let mut offered = Ok(());
        let closers = L::PerGroupOfCandidate::from_fn(|i| {
            *links.strong.of(start).get(i).unwrap_or(&UNREACHED)
        });
        self.walk.run(links, Claim::on(start), |walk, last, nodes| {
            let is_closer = |&&id: &&Id| {
                closers.as_slice().iter().fold(false, |is, &closer| is | (closer == id))
            };
            for &closer in links.weak.of(last).iter().filter(is_closer).filter(|_| last != start) {
                let path = walk.back_from(Claim::on(last));
                if path.clone().all(|claim| claim != Claim::off(closer))
                    && !victims(graph, path.chain([Claim::off(closer)])).is_empty()
                {
                    offered = offered
                        .clone()
                        .and(findings.offer(pass.cycle(start, last, closer), nodes + 1));
                }
            }
            Continue(self.lengths.can_matter(pass, nodes + 3, findings))
        });
        offered
    }

    /// The nodes of a cycle or chain, from its assumption to its end, and the links that it took
    /// them from. A cycle ends where it began.
    pub(super) fn path(
        &mut self,
        graph: &Graph<L>,
        form: Form,
    ) -> Result<(&PassLinks, Vec<Claim>)> {
        let (pass, assumed) = match form {
            Form::Cycle { pass, start, .. } => (pass, Claim::on(start)),
            Form::Chain { pass, assumed } => (pass, assumed),
            _ => unreachable!("a linear search finds no other form"),
        };
        self.link(graph, pass)?;
        let links = &self.links[pass as usize].0;
        let mut path = memory::with_capacity(2 * usize::from(graph.len()) + 2)?;
        self.walk.run(links, assumed, |walk, on, _| {
            match form {
                Form::Cycle { last, closer, .. } if on == last => {
                    path.extend([assumed, Claim::off(closer)]);
                }
                Form::Chain { .. } if assumed.is_on() && graph.has_weak_link(on, assumed.id()) => {
                    path.push(assumed.opposite());
                }
                Form::Chain { .. } if Claim::on(on) == assumed.opposite() => {}
                _ => return Continue(true),
            }
            path.extend(walk.back_from(Claim::on(on)));
            Break(())
        });
        path.reverse();
        Ok((links, path))
    }
}

impl Walk {
    /// Walks breadth first from `start`, and visits each on node with the number of nodes in its
    /// path. The visitor says whether to go on from it.
    #[inline]
    fn run(
        &mut self,
        links: &PassLinks,
        start: Claim,
        mut visit: impl FnMut(&Self, Id, u32) -> ControlFlow<(), bool>,
    ) {
        self.before.fill(UNREACHED);
        self.before[start.index()] = start.id();
        self.queue[0] = start.id();
        let (mut end, mut nodes) =
            if start.is_on() { (1, 1) } else { (self.turn_on(links, start.id(), 0), 2) };
        let (mut next, mut level_end) = (0, end);
        while next < end {
            if next == level_end {
                (level_end, nodes) = (end, nodes + 2);
            }
            let on = self.queue[next];
            next += 1;
            let Continue(go_on) = visit(self, on, nodes) else { return };
            for &off in if go_on { links.weak.of(on) } else { &[] } {
                if self.before[Claim::off(off).index()] == UNREACHED {
                    self.before[Claim::off(off).index()] = on;
                    end = self.turn_on(links, off, end);
                }
            }
        }
    }

    /// Queues what `off` turns on, from `end`, and returns the new end.
    #[inline]
    fn turn_on(&mut self, links: &PassLinks, off: Id, mut end: usize) -> usize {
        for &on in links.strong.of(off) {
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
}

/// The cells that may be on a Y-cycle: each has two candidates, and shares one with one such cell
/// and the other with another. A cycle of just two cells is a naked pair, which comes earlier.
fn y_cycle_cells<L: Layout>(grid: &PencilGrid<L>) -> L::Cells {
    let mut cells = grid.cells_by_count()[1];
    let mut before = L::Cells::EMPTY;
    while cells != before {
        before = cells;
        for cell in before.iter() {
            let digits = grid.digits(cell);
            let near = cells & grid.layout.peers(cell);
            let [one, other] =
                [lowest(digits), digits.ilog2() as usize].map(|d| near & grid.cells_with(d));
            let is_dead_end = one.is_empty() | other.is_empty() | !(one | other).has_several();
            cells &= !L::Cells::only(cell).when(is_dead_end);
        }
    }
    cells
}

/// The candidates outside a cycle's cells that see both an on and an off node of their digit.
pub(super) fn victims<L: Layout>(
    graph: &Graph<L>,
    cycle: impl Iterator<Item = Claim>,
) -> Candidates<L> {
    let mut seen = [Candidates::<L>::none(); 2];
    let mut cells = L::Cells::EMPTY;
    for claim in cycle {
        let (cell, digit) = graph.place(claim.id());
        seen[usize::from(claim.is_on())][digit] |= graph.grid.layout.peers(cell);
        cells |= CellSet::only(cell);
    }
    Candidates::<L>::from_fn(|digit| graph.open[digit] & seen[0][digit] & seen[1][digit] & !cells)
}
