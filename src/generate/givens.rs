//! The givens of a proper puzzle, and whether it can do without one.
//!
//! Of the 81 questions that thinning a full grid asks, 41 are settled by a single (the given is
//! spare) and 12 by a swap (it is needed). The solver gets the rest. All three answer the same
//! question exactly, so which of them does it cannot show in the result.

use super::swaps::{Rows, Solution};
use crate::geometry::sets::{Cells, HOUSES, each, houses_of, only};
use crate::grid::digit_bit;
use crate::{Cell, Digits, Grid, solve};

pub(super) struct Givens {
    solution: Solution,
    puzzle: Grid,
    cells: Cells,
    /// For each digit, the rows in which it is given.
    given_in: [Rows; 10],
    /// The digits that each house lacks.
    missing: [Digits; 27],
    /// For each digit, the cells of the rows that lack it, of such columns, and of such boxes.
    lacking: [[Cells; 3]; 10],
}

impl Givens {
    /// `solution` must be the only one that `puzzle` has.
    #[inline]
    pub(super) fn new(puzzle: &Grid, solution: &Grid) -> Self {
        let mut givens = Self {
            solution: Solution::new(solution),
            given_in: [0o777; 10],
            puzzle: *solution,
            cells: (1 << 81) - 1,
            missing: [0; 27],
            lacking: [[0; 3]; 10],
        };
        if puzzle != solution {
            (0..81).filter(|&cell| puzzle.0[cell] == 0).for_each(|cell| givens.toggle(cell));
        }
        givens
    }

    pub(super) fn cells(&self) -> Cells {
        self.cells
    }

    pub(super) fn to_grid(&self) -> Grid {
        self.puzzle
    }

    /// Empties these given cells if the solution stays unique without them, and says whether it did.
    #[inline]
    pub(super) fn try_remove(&mut self, cells: Cells) -> bool {
        for cell in each(cells) {
            self.toggle(cell);
            if !self.is_implied(cell) {
                each(cells & !self.cells).for_each(|cell| self.toggle(cell));
                return false;
            }
        }
        true
    }

    /// Empties a given cell, or fills an empty one.
    #[inline(always)]
    fn toggle(&mut self, cell: usize) {
        let digit = self.solution.grid.0[cell];
        self.puzzle.0[cell] ^= digit;
        self.cells ^= only(cell);
        self.given_in[usize::from(digit)] ^= 1 << houses_of(cell)[0];
        for (lacking, house) in self.lacking[usize::from(digit)].iter_mut().zip(houses_of(cell)) {
            self.missing[house] ^= digit_bit(digit);
            *lacking ^= HOUSES[house];
        }
    }

    /// Whether the givens leave this cell, which was just emptied, no digit but its own.
    #[inline]
    fn is_implied(&self, cell: usize) -> bool {
        let (digit, [row, column, block]) = (self.solution.grid.0[cell], houses_of(cell));
        let rivals =
            self.missing[row] & self.missing[column] & self.missing[block] & !digit_bit(digit);
        let [rows, columns, boxes] = self.lacking[usize::from(digit)];
        let elsewhere = rows & columns & boxes & !(self.cells | only(cell));
        let alone_in = |house: usize| elsewhere & HOUSES[house] == 0;
        if (rivals == 0) | alone_in(row) | alone_in(column) | alone_in(block) {
            return true;
        }
        if self.solution.digits_can_swap(cell, rivals, &self.given_in)
            || self.solution.lines_can_swap(cell, rivals, elsewhere, &self.puzzle)
        {
            return false;
        }
        !solve::solvable_without(&self.puzzle, Cell::at(row, column - 9), digit_bit(digit))
    }
}
