//! The empty cells of a grid in reading order, and the state of a walk through them.

use crate::model::sets::HOUSES_OF;
use crate::model::{ALL_DIGITS, digit_bit};
use crate::solve::classic::simd::{table, unroll3};
use crate::{Digits, Grid};

/// A node of the walk that has digits yet to try. It holds the digits placed on the way there in
/// nine-bit fields, so that it fits two registers and nothing need be undone:
///
/// ```text
/// low  │ columns 0 to 6                                        │
/// high │ columns 7, 8 │ this band's boxes │ this row │ untried │
/// ```
#[derive(Clone, Copy, Default)]
pub struct Node {
    low: u64,
    high: u64,
}

const BOXES: u32 = 18;
const ROW: u32 = 45;
const UNTRIED: u32 = 54;
/// A shift that leaves nothing of a word.
const ABSENT: u32 = 63;

impl Node {
    #[inline(always)]
    pub fn untried(self) -> Digits {
        (self.high >> UNTRIED) as Digits
    }

    #[inline(always)]
    pub fn with_untried(self, digits: Digits) -> Self {
        Self { high: self.high & ((1 << UNTRIED) - 1) | u64::from(digits) << UNTRIED, ..self }
    }

    /// The lowest untried digit, and the node without it.
    #[inline(always)]
    pub fn take_lowest(self) -> (Digits, Self) {
        let digit = self.untried() & self.untried().wrapping_neg();
        (digit, Self { high: self.high ^ u64::from(digit) << UNTRIED, ..self })
    }
}

/// Where a cell's houses are.
#[derive(Clone, Copy)]
struct CellLayout {
    /// The lowest bit of each of their fields in a node.
    fields: Node,
    /// The shifts to its column in the low word, in the high one, and to its box.
    shifts: [u8; 3],
    /// Its row, column and box among the 27 houses.
    houses: [u8; 3],
    band: u8,
}

/// Sized so that a masked index needs no check.
static LAYOUTS: [CellLayout; 128] = table!([CellLayout { fields: Node { low: 0, high: 0 }, shifts: [0; 3], houses: [0; 3], band: 0 }; 128], cell => {
    let (row, column) = (cell as u32 / 9 % 9, cell as u32 % 9);
    let (low, high) = if column < 7 { (9 * column, ABSENT) } else { (ABSENT, 9 * (column - 7)) };
    let (block, present) = (BOXES + column / 3 * 9, !(1 << ABSENT));
    CellLayout {
        fields: Node { low: 1 << low & present, high: (1 << high | 1 << block | 1 << ROW) & present },
        shifts: [low as u8, high as u8, block as u8],
        houses: HOUSES_OF[cell % 81],
        band: row as u8 / 3,
    }
});

/// The move from one blank to the next.
#[derive(Clone, Copy)]
pub struct Link {
    from: Node,
    /// The fields of the high word that still matter at the next blank.
    kept: u64,
    shifts: [u8; 3],
    /// The digits that the givens leave the next blank.
    free: Digits,
}

impl Link {
    /// The node at the next blank, once `digit` is placed at `node`.
    #[inline(always)]
    pub fn follow(&self, node: Node, digit: Digits) -> Node {
        let low = node.low | (self.from.low * u64::from(digit));
        let high = (node.high | (self.from.high * u64::from(digit))) & self.kept;
        let taken =
            low >> self.shifts[0] | high >> self.shifts[1] | high >> self.shifts[2] | high >> ROW;
        Node { low, high: high | (u64::from(self.free) & !taken) << UNTRIED }
    }
}

/// The empty cells of a grid. A walk's *depth* is the number of them that it has filled.
pub struct Blanks {
    givens: Grid,
    cells: [u8; 128],
    pub count: usize,
    /// The digits that the givens put in each house.
    held: [Digits; 32],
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
        usize::from(self.cells[depth % 128] % 128)
    }

    #[inline(always)]
    fn free(&self, layout: &CellLayout) -> Digits {
        ALL_DIGITS
            & !layout
                .houses
                .iter()
                .fold(0, |held, &house| held | self.held[usize::from(house % 32)])
    }

    /// The node at the first blank.
    pub fn root(&self) -> Node {
        Node::default().with_untried(self.free(&LAYOUTS[self.cell(0)]))
    }

    /// The move from the blank at `depth`. Past the last, it leads nowhere of use.
    #[inline(always)]
    pub fn link(&self, depth: usize) -> Link {
        let (from, to) = (&LAYOUTS[self.cell(depth)], &LAYOUTS[self.cell(depth + 1)]);
        // The two share just the columns, or a band too, or a row as well.
        const KEPT: [u64; 3] = [(1 << BOXES) - 1, (1 << ROW) - 1, (1 << UNTRIED) - 1];
        let kept = usize::from(from.band == to.band) + usize::from(from.houses[0] == to.houses[0]);
        Link { from: from.fields, kept: KEPT[kept], shifts: to.shifts, free: self.free(to) }
    }

    /// The givens, with the first blanks filled by these digits.
    pub fn filled(&self, digits: &[Digits]) -> Grid {
        let mut grid = self.givens;
        for (&cell, digit) in self.cells.iter().zip(digits) {
            grid.0[usize::from(cell)] = digit.trailing_zeros() as u8 + 1;
        }
        grid
    }
}
