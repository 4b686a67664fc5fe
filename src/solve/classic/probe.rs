//! The generator's question: whether a grid has a solution without one digit in one cell.

use super::abreast;
use super::board::VectorBoard;
use super::dive::Dive;
use super::grids::{Grids, Strike, UNKNOWN};
use super::query::Query;
use super::simd::{Backend, Task, Vector};
use crate::model::{Grid, Marks, digit_bit};
use crate::run::Watch;

/// Whether `grid` has a solution once the candidate is struck out.
///
/// It is quickest one given short of a proper puzzle, where nine guesses in ten hold wherever they are.
#[inline]
pub(crate) fn solvable_without(grid: &Grid, strike: Strike) -> bool {
    Backend::run(ShortDive(grid, strike)).unwrap_or_else(|| {
        let mut marks = Marks::from(*grid);
        marks.0[strike.cell.index()] &= !digit_bit(strike.digit);
        Query::counting(&marks, 1).count() > 0
    })
}

/// Asks that of each of `grids`, which are at most one chunk.
pub(crate) fn each_solvable_without(
    grids: &[[u8; 81]],
    strikes: &[Strike],
) -> impl Iterator<Item = bool> {
    let mut counts = vec![0; grids.len()];
    let taken = abreast::run(Grids::Count(grids, 1), strikes, &mut counts, &mut Watch::never());
    counts[taken..].fill(UNKNOWN);
    counts.into_iter().enumerate().map(|(index, count)| match count {
        UNKNOWN => solvable_without(&Grid(grids[index]), strikes[index]),
        _ => count > 0,
    })
}

struct ShortDive<'a>(&'a Grid, Strike);

impl Task for ShortDive<'_> {
    /// `None` if the dive could not tell.
    type Output = Option<bool>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<bool> {
        let Self(grid, Strike { cell, digit }) = self;
        let mut board = VectorBoard::<V>::from_digits(&grid.0).without(cell, digit_bit(digit));
        Some(Dive::for_one(8).run(&mut board)? > 0)
    }
}
