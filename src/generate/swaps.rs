//! Second solutions that take no search to find: the known one with some digits swapped.

use crate::model::digit_bit;
use crate::model::sets::{Cells, has, houses_of};
use crate::{Digits, Grid};

/// A set of rows, one bit each.
pub(super) type Rows = u16;

/// The cells that face each cell in the other two rows of its band, then columns of its stack.
static FACING: [[u8; 4]; 81] = {
    let (mut facing, mut i) = ([[0; 4]; 81], 0);
    while i < 2 * 81 {
        let (cell, turn) = (i / 2, i % 2);
        let (row, column) = (cell / 9, cell % 9);
        facing[cell][turn] = (9 * (row / 3 * 3 + (row + turn + 1) % 3) + column) as u8;
        facing[cell][2 + turn] = (9 * row + column / 3 * 3 + (column + turn + 1) % 3) as u8;
        i += 1;
    }
    facing
};

/// A full grid, and where it holds each digit.
pub(super) struct Solution {
    pub(super) grid: Grid,
    /// For each digit, the column and the box in which each row holds it. Boxes count from 9.
    houses: [[[u8; 2]; 9]; 10],
    /// For each digit, the row in which each column and each box holds it.
    rows: [[Rows; 18]; 10],
}

impl Solution {
    #[inline]
    pub(super) fn new(grid: &Grid) -> Self {
        let mut solution = Self { grid: *grid, houses: [[[0; 2]; 9]; 10], rows: [[0; 18]; 10] };
        for (cell, &digit) in grid.0.iter().enumerate() {
            let (digit, [row, column, block]) = (usize::from(digit), houses_of(cell));
            solution.houses[digit][row] = [column as u8 - 9, block as u8 - 9];
            solution.rows[digit][column - 9] = 1 << row;
            solution.rows[digit][block - 9] = 1 << row;
        }
        solution
    }

    /// Whether the digit of `cell` can trade places with one of `rivals`, there and wherever that
    /// forces them to. `given_in` gives, for each digit, the rows in which it cannot move.
    #[inline]
    pub(super) fn digits_can_swap(
        &self,
        cell: usize,
        mut rivals: Digits,
        given_in: impl Fn(usize) -> Rows,
    ) -> bool {
        let (digit, row) = (usize::from(self.grid.0[cell]), houses_of(cell)[0]);
        while rivals != 0 {
            let rival = rivals.trailing_zeros() as usize + 1;
            if self.swap_avoids(given_in(digit) | given_in(rival), digit, rival, row) {
                return true;
            }
            rivals &= rivals - 1;
        }
        false
    }

    /// Where `digit` leaves a cell `rival` comes, and so must leave its own cells in that column
    /// and box. That draws in their rows, and so on until none follows or one is `fixed`.
    #[inline]
    fn swap_avoids(&self, fixed: Rows, digit: usize, rival: usize, mut row: usize) -> bool {
        let (houses, rows) = (&self.houses[digit], &self.rows[rival]);
        let (mut reached, mut done): (Rows, Rows) = (0, 0);
        loop {
            let [column, block] = houses[row];
            reached |= rows[usize::from(column)] | rows[usize::from(block)];
            done |= 1 << row;
            if reached & fixed != 0 || reached & !done == 0 {
                return reached & fixed == 0;
            }
            row = (reached & !done).trailing_zeros() as usize;
        }
    }

    /// Whether two lines of a band or stack can trade the digits of `cell` and of some other empty
    /// cells of `puzzle`. `rivals` are the other candidates of `cell`, and `elsewhere` the other
    /// cells that have its digit as one.
    #[inline]
    pub(super) fn lines_can_swap(
        &self,
        cell: usize,
        rivals: Digits,
        elsewhere: Cells,
        puzzle: &Grid,
    ) -> bool {
        // Most fail at the first pair of cells, which is found without a branch.
        let mut hopeful = 0u32;
        for (side, &facing) in FACING[cell].iter().enumerate() {
            let is_rival = rivals & digit_bit(self.grid.0[usize::from(facing)]) != 0;
            hopeful |= u32::from(is_rival & has(elsewhere, facing.into())) << side;
        }
        while hopeful != 0 {
            if self.cycle_is_empty(cell, hopeful.trailing_zeros() as usize, puzzle) {
                return true;
            }
            hopeful &= hopeful - 1;
        }
        false
    }

    /// A digit that comes from the facing line must leave its own cell in this one, and so on until
    /// the digit of `cell` comes back.
    #[inline]
    fn cycle_is_empty(&self, cell: usize, side: usize, puzzle: &Grid) -> bool {
        let (first, [row, column, _]) = (usize::from(FACING[cell][side]), houses_of(cell));
        let mut facing = first;
        loop {
            let digit = usize::from(self.grid.0[facing]);
            let next = match side {
                0 | 1 => 9 * row + usize::from(self.houses[digit][row][0]),
                _ => 9 * self.rows[digit][column - 9].trailing_zeros() as usize + column - 9,
            };
            if next == cell {
                return true;
            }
            facing = next + first - cell;
            if puzzle.0[next] | puzzle.0[facing] != 0 {
                return false;
            }
        }
    }
}
