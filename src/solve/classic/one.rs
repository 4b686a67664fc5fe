//! One solution of a grid, which is so quick that it takes no options.

use super::query::{Clues, Goal, Query};
use crate::{Error, Grid, Result};

/// The smallest solution, read as an 81-digit number: the one that the plain walk finds.
#[inline]
pub fn smallest(grid: &Grid) -> Result<Grid> {
    let mut solution = *grid;
    fill_smallest(&mut solution).map(|()| solution)
}

/// The first solution that the search meets, which is quicker on hard puzzles. For a grid with
/// several, it may vary with the CPU and the release.
#[inline]
pub fn any(grid: &Grid) -> Result<Grid> {
    let mut solution = *grid;
    fill_any(&mut solution).map(|()| solution)
}

/// The one solution of a proper puzzle, or [`Error::Multiple`].
pub fn unique(grid: &Grid) -> Result<Grid> {
    let mut solution = *grid;
    match Query::new(Goal::Any(&mut solution.0), 2).count() {
        0 => Err(Clues::from(grid).failure()),
        1 => Ok(solution),
        _ => Err(Error::Multiple),
    }
}

/// [`smallest`] in place. On an easy puzzle, each copy of the grid would show.
#[inline]
pub(crate) fn fill_smallest(grid: &mut Grid) -> Result<()> {
    let count = Query::new(Goal::Smallest(&mut grid.0), 2).count();
    if count > 0 { Ok(()) } else { Err(Clues::from(&*grid).failure()) }
}

/// [`any`] in place.
#[inline]
pub(crate) fn fill_any(grid: &mut Grid) -> Result<()> {
    let count = Query::new(Goal::Any(&mut grid.0), 1).count();
    if count > 0 { Ok(()) } else { Err(Clues::from(&*grid).failure()) }
}
