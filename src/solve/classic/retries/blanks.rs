//! The empty cells of a grid in reading order.

use crate::model::sets::HOUSES_OF;
use crate::model::{ALL_DIGITS, digit_bit};
use crate::solve::classic::simd::{table, unroll3};
use crate::{Digits, Grid};

/// The digits in each of the 27 houses. Sized so that a masked index needs no check.
pub type Houses = [Digits; 32];

/// A cell's row, column and box, as indices into [`Houses`].
#[inline(always)]
pub fn houses_of(cell: usize) -> [usize; 3] {
    unroll3!(kind => usize::from(HOUSES_OF[cell][kind] % 32))
}

/// The digits that none of the houses of `cell` holds.
#[inline(always)]
pub fn candidates(held: &Houses, cell: usize) -> Digits {
    let [row, column, block] = houses_of(cell);
    ALL_DIGITS & !(held[row] | held[column] | held[block])
}

/// The empty cells of a grid. A walk's *depth* is the number of them that it has filled.
pub struct Blanks {
    pub givens: Grid,
    cells: [u8; 128],
    pub count: usize,
    /// The digits that the givens put in each house.
    pub held: Houses,
}

impl Blanks {
    /// `None` if two givens clash.
    #[inline(always)]
    pub fn of(givens: &Grid) -> Option<Self> {
        const BITS: [Digits; 16] = table!([0; 16], digit => digit_bit(digit as u8));
        let (mut cells, mut count, mut held, mut sum) = ([0; 128], 0, [0; 32], 0);
        let mut columns = [0; 9];
        for (row, digits) in givens.0.as_chunks::<9>().0.iter().enumerate() {
            let bits = table!([0; 9], column => {
                cells[count % 128] = (9 * row + column) as u8;
                count += usize::from(digits[column] == 0);
                BITS[usize::from(digits[column] % 16)]
            });
            columns = table!([0; 9], column => columns[column] | bits[column]);
            let triads =
                unroll3!(stack => bits[3 * stack] | bits[3 * stack + 1] | bits[3 * stack + 2]);
            unroll3!(stack => held[18 + row / 3 * 3 + stack] |= triads[stack]);
            held[row] = triads[0] | triads[1] | triads[2];
            sum += bits.iter().map(|&bit| u32::from(bit)).sum::<u32>();
        }
        held[9..18].copy_from_slice(&columns);
        // Digits that differ add up to their union, and a repeated one to more.
        let clash = held.iter().map(|&digits| u32::from(digits)).sum::<u32>() != 3 * sum;
        (!clash).then_some(Self { givens: *givens, cells, count, held })
    }

    #[inline(always)]
    pub fn cell(&self, depth: usize) -> usize {
        usize::from(self.cells[depth % 128])
    }

    /// The givens, with the blanks before `depth` filled as in `path`.
    pub fn filled(&self, path: &Grid, depth: usize) -> Grid {
        let (mut grid, cell) = (self.givens, self.cell(depth));
        grid.0[..cell].copy_from_slice(&path.0[..cell]);
        grid
    }
}
