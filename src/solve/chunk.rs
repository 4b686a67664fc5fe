//! One thread's share of a batch.

use super::many::Watched;
use super::query::{Keep, Puzzle, Query};
use crate::run::Watch;
use crate::{Error, Grid, Result};

/// The most grids in a chunk.
pub const MOST: usize = 1024;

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

/// Works through `grids`, and gives `record` a result for each, even if it is stopped.
pub fn run(mut grids: Grids, watch: &mut Watch, record: impl FnOnce(&[Result<u64>])) -> Result<()> {
    let mut counts = [Err(Error::Cancelled); MOST];
    let counts = &mut counts[..grids.cells().len()];
    let result = counts.iter_mut().enumerate().try_for_each(|(index, count)| {
        if index % 8 == 0 {
            watch.check()?;
        }
        *count = alone(&mut grids, index, watch);
        if *count == Err(Error::Cancelled) { Err(Error::Cancelled) } else { Ok(()) }
    });
    watch.advance(counts.iter().filter(|&&count| count != Err(Error::Cancelled)).count() as u64);
    record(counts);
    result
}

fn alone(grids: &mut Grids, index: usize, watch: &mut Watch) -> Result<u64> {
    let grid = Grid::new(grids.cells()[index])?;
    let puzzle = Puzzle::from(&grid);
    match grids {
        Grids::Solve(grids) => {
            let (solution, count) = super::solve(&grid, 2, |solution| Keep::Smallest(solution))?;
            grids[index] = solution.0;
            Ok(count)
        }
        Grids::Count(_, limit) => match Watched::new(watch).run(Query::new(puzzle, *limit))? {
            0 => puzzle.check().map(|()| 0),
            count => Ok(count),
        },
    }
}
