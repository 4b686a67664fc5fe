//! The grids of a batch, or of one chunk of it.

use crate::model::{Cell, Result};

/// The most grids in a chunk. The lanes of the abreast search run dry at the end of each.
pub const MAX_CHUNK: usize = 2048;

/// In the place of a count, says that it is not known here.
pub const UNKNOWN: u8 = u8::MAX;

/// Takes the results of a batch: one for each grid, from any thread and in any order.
pub trait Record: Sync {
    /// The numbers of solutions of the grids from index `first` on, but for those [`UNKNOWN`].
    fn counts(&self, first: usize, counts: &[u8]);
    /// The result of one of those.
    fn result(&self, index: usize, result: Result<u64>);
}

/// A candidate that is ruled out.
#[derive(Clone, Copy)]
pub struct Strike {
    pub cell: Cell,
    pub digit: u8,
}

/// Grids, and what to do with them.
pub enum Grids<'a> {
    /// Put each one's smallest solution in its place, and count up to 2. Having none is a failure.
    Solve(&'a mut [[u8; 81]]),
    /// Count up to this limit.
    Count(&'a [[u8; 81]], u64),
}

impl Grids<'_> {
    pub fn cells(&self) -> &[[u8; 81]] {
        match self {
            Self::Solve(grids) => grids,
            Self::Count(grids, _) => grids,
        }
    }

    /// The same, from the grid with this index on.
    pub fn starting_at(&mut self, index: usize) -> Grids<'_> {
        match self {
            Self::Solve(grids) => Grids::Solve(&mut grids[index..]),
            Self::Count(grids, limit) => Grids::Count(&grids[index..], *limit),
        }
    }

    /// The most solutions that the abreast search finds for a grid. It cannot tell which is the
    /// smallest, and the single search is quicker to count many.
    pub fn max_count_abreast(&self) -> u8 {
        match self {
            Self::Solve(_) => 1,
            Self::Count(..) => 16,
        }
    }

    pub fn limit(&self) -> u64 {
        match self {
            Self::Solve(_) => 2,
            Self::Count(_, limit) => *limit,
        }
    }
}
