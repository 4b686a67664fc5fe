//! Which trails a search for forcing chains can do without.
//!
//! A proof's rank depends on the order in which its trails found their claims, which makes trails
//! slow. Whether an assumption can clash, and what it can lead to, does not. So a search first
//! *bounds* its trails, and makes only those that can still take part in a proof.

use super::closure::Closure;
use super::graph::{Claim, Graph};
use super::lockstep::Lockstep;
use super::proof::Method;
use super::trail::Trail;
use crate::logic::block::Block;
use crate::logic::candidates::Candidates;
use crate::logic::layout::Layout;
use crate::model::Result;

pub(super) struct Screen<L: Layout> {
    lockstep: Lockstep,
    /// That of the latest grid which needed one.
    closure: Option<Box<Closure<L>>>,
}

impl<L: Layout> Screen<L> {
    pub(super) fn new() -> Self {
        Self { lockstep: Lockstep::default(), closure: None }
    }

    /// It knows the classic rules alone. Few grids that need a forcing chain are too large for it.
    pub(super) fn serves(graph: &Graph<L>) -> bool {
        L::IS_CLASSIC && usize::from(graph.len()) <= Block::SIZE
    }

    /// The closure of `graph`, if it serves that.
    pub(super) fn closure(&mut self, graph: &Graph<L>) -> Result<Option<&mut Closure<L>>> {
        if !Self::serves(graph) {
            return Ok(None);
        }
        if self.closure.as_ref().is_none_or(|closure| closure.grid != graph.open) {
            self.closure = Some(Box::new(Closure::new(graph)?));
        }
        Ok(self.closure.as_deref_mut())
    }

    /// The candidates that cell and region chains on `graph` can pass through.
    pub(super) fn on_branches(&mut self, graph: &Graph<L>) -> Result<Candidates<L>> {
        let Some(closure) = self.closure(graph)? else { return Ok(graph.open) };
        closure.restart();
        Ok(closure.on_chains(graph, Method::Branching))
    }

    /// Nothing more follows from the claims of the trail from `assumed`, so theirs lie within it.
    pub(super) fn bound_within(graph: &Graph<L>, assumed: Claim, trails: &mut [Trail<L>]) {
        let known = trails[assumed.index()].known;
        for claim in (0..2 * graph.len()).map(Claim) {
            if trails[assumed.index()].knows(claim) {
                trails[claim.index()].bound(&known);
            }
        }
    }

    /// Bounds those of `trails` that cannot clash under `method`.
    pub(super) fn bound(
        &mut self,
        graph: &Graph<L>,
        method: Method,
        trails: &mut [Trail<L>],
    ) -> Result<()> {
        let trails = (0..2 * graph.len()).map(Claim).zip(trails);
        match method {
            Method::Dynamic { level: 0 } if Self::serves(graph) => {
                self.lockstep.run(graph)?;
                for (assumed, trail) in trails {
                    if let Some(claims) = self.lockstep.outcome(graph, assumed) {
                        trail.bound(&claims);
                    }
                }
            }
            Method::Dynamic { level: level @ 1..=3 } => {
                let Some(closure) = self.closure(graph)? else { return Ok(()) };
                for (outcome, (_, trail)) in closure.outcomes(graph, level == 3)?.iter().zip(trails)
                {
                    if let Some(claims) = outcome {
                        trail.bound(claims);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}
