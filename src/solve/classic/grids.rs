//! The grids of a batch, or of one chunk of it.

/// The most grids in a chunk.
pub const MAX_CHUNK: usize = 512;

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

    pub fn limit(&self) -> u64 {
        match self {
            Self::Solve(_) => 2,
            Self::Count(_, limit) => *limit,
        }
    }
}
