//! The inner chains of the grids that trails have stalled on. Trails from different assumptions
//! often come to the same grid, and so do those of one step and the next.

use super::proof::{Method, Proof};
use super::trail::Support;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::Deduction;
use crate::logic::layout::Layout;
use crate::model::Result;

/// It starts afresh past this many grids and chains, which is about 5 MB.
const MAX_ITEMS: usize = 1 << 14;

pub(super) struct InnerChain<L: Layout> {
    pub(super) deduction: Deduction<L>,
    pub(super) proof: Proof,
    pub(super) support: Support<L>,
}

struct Searched<L: Layout> {
    grid: Candidates<L>,
    method: Method,
    chains: Vec<InnerChain<L>>,
}

pub(super) struct Memo<L: Layout> {
    searches: Vec<Searched<L>>,
}

impl<L: Layout> Memo<L> {
    pub(super) fn new() -> Self {
        Self { searches: Vec::new() }
    }

    pub(super) fn get(&self, grid: &Candidates<L>, method: Method) -> Option<&[InnerChain<L>]> {
        let is_it = |search: &&Searched<L>| search.grid == *grid && search.method == method;
        self.searches.iter().find(is_it).map(|search| search.chains.as_slice())
    }

    pub(super) fn insert(
        &mut self,
        grid: &Candidates<L>,
        method: Method,
        chains: Vec<InnerChain<L>>,
    ) -> Result<()> {
        if self.searches.iter().map(|search| 1 + search.chains.len()).sum::<usize>() > MAX_ITEMS {
            self.searches.clear();
        }
        self.searches.try_reserve(1)?;
        self.searches.push(Searched { grid: *grid, method, chains });
        Ok(())
    }

    /// Forgets the grids that no trail on `grid` can come to.
    pub(super) fn keep_within(&mut self, grid: &Candidates<L>) {
        self.searches.retain(|search| search.grid.without(grid).is_empty());
    }
}
