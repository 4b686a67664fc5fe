//! The givens of a proper classic puzzle, and whether it can do without one.
//!
//! Of the 81 questions that thinning a full grid asks, 41 are settled by a single (the given is
//! spare) and 12 by a swap (it is needed). The solver gets the rest. All three answer the same
//! question exactly, so which of them does it cannot show in the result.

use super::swaps::{Rows, Solution};
use super::thin::Givens;
use crate::model::sets::{Cells, HOUSES, houses_of, only};
use crate::model::{Cell, Digits, Grid, Result, digit_bit};
use crate::solve::classic::{Strike, solvable_without};

/// The cells of each set of rows, of columns and of boxes.
static CELLS_OF: [[Cells; 512]; 3] = {
    let mut cells = [[0; 512]; 3];
    let mut i: usize = 0;
    while i < 3 * 512 {
        let (kind, set) = (i / 512, i % 512);
        if set != 0 {
            let first = HOUSES[9 * kind + set.trailing_zeros() as usize];
            cells[kind][set] = first | cells[kind][set & (set - 1)];
        }
        i += 1;
    }
    cells
};

/// It is kept small, since a batch works on hundreds of these by turns.
pub(super) struct GridGivens {
    solution: Solution,
    puzzle: Grid,
    cells: Cells,
    /// The digits that each house lacks.
    missing: [Digits; 27],
    /// For each digit, the houses that lack it: nine bits each for rows, columns and boxes.
    lacking: [u32; 10],
}

impl GridGivens {
    /// `solution` must be the only one that `puzzle` has.
    #[inline]
    pub(super) fn new(puzzle: &Grid, solution: &Grid) -> Self {
        let mut givens = Self {
            solution: Solution::new(solution),
            puzzle: *solution,
            cells: (1 << 81) - 1,
            missing: [0; 27],
            lacking: [0; 10],
        };
        if puzzle != solution {
            (0..81).filter(|&cell| puzzle.0[cell] == 0).for_each(|cell| givens.toggle(cell));
        }
        givens
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.puzzle
    }

    /// The digit that the solution has in `cell`, which a second one must do without.
    #[inline]
    pub(super) fn strike(&self, cell: usize) -> Strike {
        let [row, column, _] = houses_of(cell);
        Strike { cell: Cell::at(row, column - 9), digit: self.solution.grid.0[cell] }
    }

    /// The other candidates of `cell`, and the other cells that have its digit as one.
    #[inline(always)]
    fn alternatives(&self, cell: usize) -> (Digits, Cells) {
        let (digit, [row, column, block]) = (self.solution.grid.0[cell], houses_of(cell));
        let rivals = self.missing[row] & self.missing[column] & self.missing[block];
        let lacking = self.lacking[usize::from(digit)] as usize;
        let [rows, columns, boxes] =
            [0, 1, 2].map(|kind| CELLS_OF[kind][lacking >> (9 * kind) & 0o777]);
        (rivals & !digit_bit(digit), rows & columns & boxes & !(self.cells | only(cell)))
    }

    /// Whether `cell`, which was just emptied, is a naked or hidden single.
    #[inline(always)]
    pub(super) fn is_single(&self, cell: usize) -> bool {
        let (rivals, elsewhere) = self.alternatives(cell);
        let [row, column, block] = houses_of(cell).map(|house| elsewhere & HOUSES[house] == 0);
        (rivals == 0) | row | column | block
    }

    /// Whether a swap gives a solution with another digit in `cell`.
    #[inline(always)]
    pub(super) fn can_swap(&self, cell: usize) -> bool {
        let (rivals, elsewhere) = self.alternatives(cell);
        self.solution.digits_can_swap(cell, rivals, |digit| !self.lacking[digit] as Rows & 0o777)
            || self.solution.lines_can_swap(cell, rivals, elsewhere, &self.puzzle)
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
        for house in houses_of(cell) {
            self.missing[house] ^= digit_bit(digit);
            self.lacking[usize::from(digit)] ^= 1 << house;
        }
    }

    #[inline(always)]
    fn is_implied(&mut self, cell: usize) -> Result<bool> {
        Ok(self.is_single(cell)
            || !(self.can_swap(cell) || solvable_without(&self.puzzle, self.strike(cell))))
    }
}
