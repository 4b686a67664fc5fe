//! The givens of a proper puzzle, and whether it can do without one.

use crate::grid::{ALL_DIGITS, digit_bit};
use crate::{Grid, Marks, solve};

pub(super) struct Givens {
    solution: Grid,
    marks: Marks,
    cells: u128,
}

impl Givens {
    pub(super) fn new(puzzle: &Grid, solution: &Grid) -> Self {
        let cells = (0..81).map(|cell| u128::from(puzzle.0[cell] != 0) << cell).sum();
        Self { solution: *solution, marks: Marks::from(*puzzle), cells }
    }

    pub(super) fn cells(&self) -> u128 {
        self.cells
    }

    pub(super) fn to_grid(&self) -> Grid {
        Grid(std::array::from_fn(|cell| self.solution.0[cell] * (self.cells >> cell & 1) as u8))
    }

    /// Empties `cells` if the solution stays unique without them.
    pub(super) fn try_remove(&mut self, cells: u128) -> bool {
        let mut marks = self.marks;
        for cell in (0..81).filter(|cell| cells >> cell & 1 == 1) {
            marks.0[cell] = ALL_DIGITS ^ digit_bit(self.solution.0[cell]);
            if solve::any_within(&marks).is_some() {
                return false;
            }
            marks.0[cell] = ALL_DIGITS;
        }
        (self.marks, self.cells) = (marks, self.cells ^ cells);
        true
    }
}
