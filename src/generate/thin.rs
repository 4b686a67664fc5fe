//! The generator's loop, for every shape: taking givens away in a random order.

use std::ops::RangeInclusive;
use std::vec;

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
}

/// Visits the orbits, and empties each one that leaves the solution unique and no fewer givens
/// than are wanted. One pass is enough: an orbit that is needed stays so when others go.
pub(super) struct Thinning {
    symmetry: Symmetry,
    /// The first cell of each orbit that is still to come.
    first_cells: vec::IntoIter<u16>,
    /// The givens of the current orbit, and how many of them are empty for now.
    orbit: ArrayVec<u16, MAX_ORBIT>,
    emptied: usize,
    /// How many givens may go, how many have gone, and how many must stay.
    spare: usize,
    removed: usize,
    kept: usize,
    max_kept: usize,
}

impl Thinning {
    /// The orbits come in reading order, unless there is a `random` one.
    #[inline]
    pub(super) fn new(
        givens: &impl Givens,
        symmetry: Symmetry,
        wanted: RangeInclusive<usize>,
        random: Option<&mut Random>,
    ) -> Self {
        let mut first_cells = symmetry.first_cells(givens.size());
        if let Some(random) = random {
            random.shuffle(&mut first_cells);
        }
        let count = givens.cells().iter().map(|&value| u16::from(value != 0)).sum::<u16>();
        Self {
            symmetry,
            first_cells: first_cells.into_iter(),
            orbit: ArrayVec::new(),
            emptied: 0,
            spare: usize::from(count).saturating_sub(*wanted.start()),
            removed: 0,
            kept: 0,
            max_kept: *wanted.end(),
        }
    }

    /// Empties the next cell, for [`Self::settle`] to be told whether it is implied.
    #[inline(always)]
    pub(super) fn empty_next(&mut self, givens: &mut impl Givens) -> Option<usize> {
        while self.orbit.is_empty() && !self.has_failed() {
            for &cell in &self.symmetry.orbit(givens.size(), self.first_cells.next()?) {
                if givens.cells()[usize::from(cell)] != 0 {
                    self.orbit.push(cell);
                }
            }
            if self.removed + self.orbit.len() > self.spare {
                self.kept += self.end_orbit();
            }
        }
        let cell = usize::from(*self.orbit.get(self.emptied)?);
        givens.toggle(cell);
        self.emptied += 1;
        Some(cell)
    }

    /// Leaves that cell empty if it `is_implied`, and else gives its whole orbit back.
    #[inline(always)]
    pub(super) fn settle(&mut self, givens: &mut impl Givens, is_implied: bool) {
        if !is_implied {
            self.orbit[..self.emptied].iter().for_each(|&cell| givens.toggle(cell.into()));
            self.kept += self.end_orbit();
        } else if self.emptied == self.orbit.len() {
            self.removed += self.end_orbit();
        }
    }

    /// Returns how many givens it had.
    #[inline(always)]
    fn end_orbit(&mut self) -> usize {
        let count = self.orbit.len();
        self.orbit.clear();
        self.emptied = 0;
        count
    }

    /// Whether more givens must stay than are wanted, which ends it early.
    #[inline]
    pub(super) fn has_failed(&self) -> bool {
        self.kept > self.max_kept
    }

    /// Goes on to the end, or until it has removed `enough` givens. Returns how many it has.
    pub(super) fn run(&mut self, givens: &mut impl Givens, enough: usize) -> Result<usize> {
        while self.removed < enough
            && let Some(cell) = self.empty_next(givens)
        {
            let is_implied = givens.is_implied(cell)?;
            self.settle(givens, is_implied);
        }
        Ok(self.removed)
    }
}

/// Thins `givens` in a random order, and says whether no more are left than `wanted`.
pub(super) fn thin(
    givens: &mut impl Givens,
    symmetry: Symmetry,
    wanted: RangeInclusive<usize>,
    random: &mut Random,
) -> Result<bool> {
    let mut thinning = Thinning::new(givens, symmetry, wanted, Some(random));
    thinning.run(givens, usize::MAX)?;
    Ok(!thinning.has_failed())
}
