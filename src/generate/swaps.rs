//! Second solutions that take no search to find: the known one with some digits swapped.

use super::cells::{Cells, has, houses_of, only};
use crate::grid::digit_bit;
use crate::{Digits, Grid};

/// A cell that was just emptied, and the room that its peers leave for a change there.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) cell: usize,
    /// Its candidates, other than its own digit.
    pub(super) rivals: Digits,
    /// The other cells that have its digit as a candidate.
    pub(super) elsewhere: Cells,
}

/// A full grid, and where each house holds each digit.
pub(super) struct Solution {
    grid: Grid,
    places: [[u8; 16]; 27],
}

impl Solution {
    pub(super) fn new(grid: &Grid) -> Self {
        let mut places = [[0; 16]; 27];
        for (cell, digit) in grid.0.into_iter().enumerate() {
            for house in houses_of(cell) {
                places[house][usize::from(digit % 16)] = cell as u8;
            }
        }
        Self { grid: *grid, places }
    }

    #[inline]
    pub(super) fn digit(&self, cell: usize) -> u8 {
        self.grid.0[cell]
    }

    #[inline]
    fn place(&self, house: usize, digit: u8) -> usize {
        self.places[house][usize::from(digit % 16)].into()
    }

    /// The cells that hold `digit` in the row, column and box of `cell`.
    #[inline]
    fn around(&self, cell: usize, digit: u8) -> Cells {
        houses_of(cell).into_iter().fold(0, |all, house| all | only(self.place(house, digit)))
    }

    /// Whether a swap changes the gap's cell and none of `givens`.
    #[inline]
    pub(super) fn can_swap(&self, gap: Gap, givens: Cells) -> bool {
        let [row, column, _] = houses_of(gap.cell);
        let mut rivals = gap.rivals;
        while rivals != 0 {
            let rival = rivals.trailing_zeros() as u8 + 1;
            rivals &= rivals - 1;
            if self.around(gap.cell, rival) & !gap.elsewhere == 0
                && self.digits_swap(gap.cell, rival, givens)
            {
                return true;
            }
        }
        [(row, 9), (column, 1)].into_iter().any(|(line, step)| {
            [1, 2].into_iter().any(|turn| {
                let start = gap.cell - line % 3 * step;
                let partner = start + (line + turn) % 3 * step;
                has(gap.elsewhere, partner) & (gap.rivals & digit_bit(self.digit(partner)) != 0)
                    && self.lines_swap(line, gap.cell, partner, givens)
            })
        })
    }

    /// Two digits can trade places in any set of cells that has both or neither of them in each
    /// house. This grows the smallest such set from `cell`, until it meets a given.
    fn digits_swap(&self, cell: usize, rival: u8, givens: Cells) -> bool {
        let both = self.digit(cell) ^ rival;
        let (mut reached, mut waiting) = (only(cell), only(cell));
        while waiting != 0 && reached & givens == 0 {
            let next = waiting.trailing_zeros() as usize;
            let twins = self.around(next, both ^ self.digit(next));
            waiting = (waiting & (waiting - 1)) | (twins & !reached);
            reached |= twins;
        }
        reached & givens == 0
    }

    /// Two lines of a band or stack can trade the digits of some facing cells, if those digits are
    /// the same in both. This follows them round from `cell` in `line`, which `partner` faces.
    fn lines_swap(&self, line: usize, cell: usize, partner: usize, givens: Cells) -> bool {
        let mut facing = partner;
        loop {
            let next = self.place(line, self.digit(facing));
            if next == cell {
                return true;
            }
            facing = next + partner - cell;
            if givens & (only(next) | only(facing)) != 0 {
                return false;
            }
        }
    }
}
