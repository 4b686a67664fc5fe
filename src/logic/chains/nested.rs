//! The levels above plain dynamic chains.
//!
//! While an assumption stands, the board without the candidates that it has turned off is as good
//! as any other, so whatever a technique removes from that board is off too. When propagation
//! stalls, these levels look there for such *lemmas*: first patterns, then inner chains.

use std::ops::ControlFlow::{Break, Continue};

use super::closure::Closure;
use super::graph::{Claim, Graph};
use super::links::Lists;
use super::proof::Method;
use super::propagation::Propagation;
use super::trail::{Cause, Lemma, Support, Trail};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Justified, Pattern};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::patterns::{fish, intersections, sets};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::scope::Scope;
use crate::memory;
use crate::model::Result;
use crate::run::Watch;

/// The inner chains of each level, in the order in which they are tried.
const INNER_METHODS: [&[Method]; 6] = [
    &[],
    &[],
    &[Method::Linear],
    &[Method::Linear, Method::Branching],
    &[Method::Dynamic { level: 0 }],
    &[Method::Dynamic { level: 0 }, Method::Dynamic { level: 2 }],
];

/// The search for chains, as a chain within it calls it again.
pub(super) trait InnerSearch<L: Layout> {
    /// Adds to `stall` the easiest chain for each conclusion that `method` reaches on its grid.
    /// They all lie `among` these candidates.
    fn add_chains(
        &mut self,
        stall: &mut Stall<L>,
        method: Method,
        among: &Candidates<L>,
        watch: &mut Watch,
    ) -> Result<()>;
}

/// A search of a level above 0.
pub(super) struct Nested<'a, 'w, L: Layout> {
    pub(super) graph: &'a Graph<'a, L>,
    pub(super) weak: &'a Lists,
    pub(super) level: u8,
    pub(super) closure: Option<&'a mut Closure<L>>,
    pub(super) inner: &'a mut dyn InnerSearch<L>,
    pub(super) watch: &'a mut Watch<'w>,
}

/// A trail whose queues are empty.
pub(super) struct Stall<'a, L: Layout> {
    graph: &'a Graph<'a, L>,
    /// The grid without the candidates that are off.
    pub(super) grid: &'a PencilGrid<L>,
    off_count: usize,
    propagation: &'a mut Propagation<L>,
    trail: &'a mut Trail<L>,
}

impl<L: Layout> Nested<'_, '_, L> {
    /// Propagates, with lemmas at each stall, while a proof of up to `max_nodes` may come of it.
    /// Returns whether it came to a grid on which its techniques find nothing.
    pub(super) fn run(
        self,
        max_nodes: u32,
        propagation: &mut Propagation<L>,
        trail: &mut Trail<L>,
    ) -> Result<bool> {
        let Self { graph, weak, level, mut closure, inner, watch } = self;
        if let Some(closure) = &mut closure {
            closure.restart();
        }
        let mut grid = graph.grid.clone();
        let mut off_count = 0;
        watch.check()?;
        while propagation.run(graph, weak, Method::Dynamic { level }, u32::MAX, trail) {
            for (cell, digit) in propagation.offs().skip(off_count).map(|id| graph.place(id)) {
                grid.remove(cell, digit);
            }
            off_count = propagation.offs().len();
            let mut stall = Stall { graph, grid: &grid, off_count, propagation, trail };
            stall.add_patterns()?;
            if stall.is_over() {
                continue;
            }
            if let Some(closure) = &mut closure {
                closure.stall(graph, stall.propagation.offs().collect());
            }
            let mut methods = INNER_METHODS[usize::from(level)].iter();
            while !stall.is_over()
                && let Some(&method) = methods.next()
            {
                let among = closure.as_mut().map_or(graph.open, |it| it.on_chains(graph, method));
                if !among.is_empty() {
                    inner.add_chains(&mut stall, method, &among, watch)?;
                }
            }
            if !stall.is_over() {
                return Ok(true);
            }
            // Once every method has had its turn, whatever is found later rests on one of these
            // chains, so costs more than that does.
            if methods.len() == 0 && !stall.has_lemma_within(max_nodes)? {
                break;
            }
        }
        Ok(false)
    }
}

impl<L: Layout> Stall<'_, L> {
    fn is_over(&self) -> bool {
        self.propagation.offs().len() > self.off_count
    }

    fn add_patterns(&mut self) -> Result<()> {
        let grid = self.grid;
        let scope = Scope::between(&grid.layout, self.graph.grid.candidates(), grid.candidates());
        let mut added = Ok(());
        for find in [
            intersections::find,
            sets::hidden::<L, 2, false>,
            sets::naked::<L, 2, false>,
            fish::find::<L, 2, false>,
        ] {
            let _ = find(grid, scope, &mut |deduction, pattern| {
                if self.is_news(deduction) {
                    let premises = pattern.premises(&grid.layout);
                    added = self.add(
                        deduction,
                        pattern,
                        Support { premises, complexity: 0, signature: 0 },
                    );
                }
                if added.is_ok() { Continue(()) } else { Break(()) }
            });
            if added.is_err() || self.is_over() {
                break;
            }
        }
        added
    }

    /// Whether `deduction` gives an off claim that the trail lacks.
    fn is_news(&self, deduction: &Deduction<L>) -> bool {
        let is_new = |cell, digit| !self.trail.knows(Claim::off(self.graph.id(cell, digit)));
        let removed = deduction.removed(self.grid);
        (0..L::MAX_SIZE).any(|digit| removed[digit].iter().any(|cell| is_new(cell, digit)))
    }

    /// Queues what `deduction` removes, unless it owes nothing to the assumption.
    pub(super) fn add(
        &mut self,
        deduction: &Deduction<L>,
        pattern: &dyn Pattern<L>,
        support: Support<L>,
    ) -> Result<()> {
        let gone = (support.premises & self.graph.open).without(self.grid.candidates());
        let mut parents = memory::with_capacity(self.off_count)?;
        self.graph.for_each_id(&gone, |id| parents.push(id));
        parents.sort_unstable();
        let deepest = parents.iter().map(|&id| self.trail.entry(Claim::off(id)).depth).max();
        let Some(deepest) = deepest else { return Ok(()) };
        let cause = Cause::Lemma(self.trail.lemmas.len() as u16);
        self.trail.lemmas.try_reserve(1)?;
        self.trail.lemmas.push(Lemma {
            justified: Justified::new(deduction, pattern),
            support,
            parents,
            found_after: self.off_count as u16,
        });
        for (cell, digit) in deduction.removed(self.grid).iter() {
            let claim = Claim::off(self.graph.id(cell, digit));
            if !self.trail.knows(claim) {
                self.propagation.add(claim, cause, deepest + 1, self.trail);
            }
        }
        Ok(())
    }

    /// Whether a claim added at this stall has a derivation of fewer than `max_nodes`.
    fn has_lemma_within(&self, max_nodes: u32) -> Result<bool> {
        let mut claims = memory::with_capacity(2 * usize::from(self.graph.len()))?;
        let mut counted = memory::with_capacity(self.trail.lemmas.len())?;
        Ok(self.propagation.offs().skip(self.off_count).any(|id| {
            self.trail.derivation(self.graph, Claim::off(id), &mut claims);
            counted.clear();
            claims.len() as u32 + self.trail.new_inner_nodes(&claims, &mut counted) < max_nodes
        }))
    }
}
