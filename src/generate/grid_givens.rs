//! The givens of a proper classic puzzle, and whether it can do without one.
//!
//! Of the 81 questions that thinning a full grid asks, 41 are settled by a single (the given is
//! spare) and 12 by a swap (it is needed). The solver gets the rest. All three answer the same
//! question exactly, so which of them does it cannot show in the result.

use super::swaps::{Rows, Solution};
use super::thin::Givens;
use crate::model::sets::{Cells, HOUSES, houses_of, only};
use crate::model::{Cell, Digits, Grid, Result, digit_bit};
use crate::solve::classic::solvable_without;

pub(super) struct GridGivens {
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

impl GridGivens {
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

    pub(super) fn into_grid(self) -> Grid {
        self.puzzle
    }
}

impl Givens for GridGivens {
    fn size(&self) -> usize {
        9
    }

    fn cells(&self) -> &[u8] {
        self.puzzle.cells()
    }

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

    #[inline(always)]
    fn is_implied(&mut self, cell: usize) -> Result<bool> {
        let (digit, [row, column, block]) = (self.solution.grid.0[cell], houses_of(cell));
        let rivals =
            self.missing[row] & self.missing[column] & self.missing[block] & !digit_bit(digit);
        let [rows, columns, boxes] = self.lacking[usize::from(digit)];
        let elsewhere = rows & columns & boxes & !(self.cells | only(cell));
        let alone_in = |house: usize| elsewhere & HOUSES[house] == 0;
        if (rivals == 0) | alone_in(row) | alone_in(column) | alone_in(block) {
            return Ok(true);
        }
        if self.solution.digits_can_swap(cell, rivals, &self.given_in)
            || self.solution.lines_can_swap(cell, rivals, elsewhere, &self.puzzle)
        {
            return Ok(false);
        }
        Ok(!solvable_without(&self.puzzle, Cell::at(row, column - 9), digit_bit(digit)))
    }
}
