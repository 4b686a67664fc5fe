//! The generator's loop, for every shape: taking givens away in a random order.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::model::Result;
use crate::random::Random;
use crate::symmetry::{MAX_ORBIT, Symmetry};

/// The givens of a puzzle that has exactly one solution. A cell is its index.
pub(super) trait Givens {
    /// The number of rows.
    fn size(&self) -> usize;

    /// The puzzle, row by row, with 0 for an empty cell.
    fn cells(&self) -> &[u8];

    /// Empties a given cell, or gives an empty one the digit of the solution.
    fn toggle(&mut self, cell: usize);

    /// Whether the givens are known to leave this cell, which was just emptied, no other digit.
    fn is_implied(&mut self, cell: usize) -> Result<bool>;

    /// The givens among the cells to which `symmetry` takes `cell`.
    #[inline]
    fn in_orbit(&self, symmetry: Symmetry, cell: u16) -> ArrayVec<u16, MAX_ORBIT> {
        let mut orbit = symmetry.orbit(self.size(), cell);
        orbit.retain(|cell| self.cells()[usize::from(*cell)] != 0);
        orbit
    }

    /// Empties these given cells if the solution stays unique without them, and says whether it did.
    #[inline]
    fn try_remove(&mut self, cells: &[u16]) -> Result<bool> {
        for (place, &cell) in cells.iter().enumerate() {
            self.toggle(cell.into());
            if !self.is_implied(cell.into())? {
                cells[..=place].iter().for_each(|&cell| self.toggle(cell.into()));
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Visits the orbits in a random order, and empties each one that leaves the solution unique and
/// no fewer givens than `wanted` starts with. Gives up, with `false`, once more must remain than
/// `wanted` ends with.
///
/// One pass is enough: an orbit that is needed stays so when others go.
pub(super) fn thin(
    givens: &mut impl Givens,
    symmetry: Symmetry,
    wanted: RangeInclusive<usize>,
    random: &mut Random,
) -> Result<bool> {
    let mut left = givens.cells().iter().filter(|&&value| value != 0).count();
    let mut kept = 0;
    let mut first_cells = symmetry.first_cells(givens.size());
    random.shuffle(&mut first_cells);
    for &first in &first_cells {
        let cells = givens.in_orbit(symmetry, first);
        if left >= wanted.start() + cells.len() && givens.try_remove(&cells)? {
            left -= cells.len();
        } else {
            kept += cells.len();
            if kept > *wanted.end() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
