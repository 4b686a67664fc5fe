//! The classic board, from constant tables.

use std::ops::Range;

use super::containers::Slots;
use super::interface::{Layout, Membership};
use crate::model::sets::peers;
use crate::model::{House, Shape};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Classic;

/// Each cell's box, row and column.
static MEMBERSHIPS: [[Membership; 3]; 81] = {
    const fn in_line(house: u8, slot: u8) -> Membership {
        Membership { house, slot, new_peers: 0o777 & !(7 << (slot / 3 * 3)) }
    }
    let mut memberships = [[in_line(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let (house, slot) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        let in_box = Membership { house, slot, new_peers: 0o777 & !(1 << slot) };
        memberships[cell as usize] = [in_box, in_line(18 + row, column), in_line(9 + column, row)];
        cell += 1;
    }
    memberships
};

/// Each house's cells, by slot and as a set.
static HOUSES: ([[u8; 9]; 27], [u128; 27]) = {
    let (mut lists, mut sets) = ([[0; 9]; 27], [0; 27]);
    let mut i = 0;
    while i < 81 * 3 {
        let Membership { house, slot, .. } = MEMBERSHIPS[i / 3][i % 3];
        lists[house as usize][slot as usize] = (i / 3) as u8;
        sets[house as usize] |= 1 << (i / 3);
        i += 1;
    }
    (lists, sets)
};

/// The size of each set of nine, since baseline x86-64 has no instruction for it.
static COUNTS: [u8; 512] = {
    let mut counts = [0; 512];
    let mut set = 0;
    while set < 512 {
        counts[set] = set.count_ones() as u8;
        set += 1;
    }
    counts
};

/// For a line and for a box, whether a set has two or more slots that lie in one crossing.
static IN_CROSSING: [[bool; 512]; 2] = {
    // Adjacent slots are a box of a line or a row of a box. The others are a column of a box.
    const CROSSINGS: [usize; 6] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
    let mut table = [[false; 512]; 2];
    let mut i = 0;
    while i < 512 * 6 {
        let (slots, crossing) = (i / 6, i % 6);
        if slots & !CROSSINGS[crossing] == 0 && slots.count_ones() > 1 {
            table[0][slots] |= crossing < 3;
            table[1][slots] = true;
        }
        i += 1;
    }
    table
};

impl Layout for Classic {
    type Cells = u128;
    type PerDigit<T: Copy> = [T; 9];
    type PerCell<T: Copy> = [T; 81];
    type PerHouse<T: Copy> = [T; 27];
    type PerGroup<T: Copy> = [T; 81 + 27 * 9];
    type PerGroupOfCandidate<T: Copy> = [T; 4];
    type PerCandidate<T: Copy> = [T; 1024];
    type ClaimBits = [u64; 23];

    const IS_CLASSIC: bool = true;

    #[inline]
    fn count(set: u16) -> usize {
        COUNTS[usize::from(set % 512)].into()
    }

    fn shape(&self) -> &Shape {
        static CLASSIC: Shape = Shape::CLASSIC;
        &CLASSIC
    }

    #[inline]
    fn size(&self) -> usize {
        9
    }

    #[inline]
    fn house_count(&self) -> usize {
        27
    }

    fn allows_uniqueness(&self) -> bool {
        true
    }

    #[inline]
    fn regions(&self) -> Range<usize> {
        0..9
    }

    fn house(&self, house: usize) -> House {
        [House::Box, House::Column, House::Row][house / 9]((house % 9) as u8)
    }

    #[inline]
    fn cell_at(&self, house: usize, slot: usize) -> usize {
        HOUSES.0[house][slot].into()
    }

    #[inline]
    fn cells_of(&self, house: usize) -> u128 {
        HOUSES.1[house]
    }

    #[inline]
    fn memberships(&self, cell: usize) -> &[Membership] {
        &MEMBERSHIPS[cell]
    }

    #[inline]
    fn membership_count(&self, _: usize) -> usize {
        3
    }

    #[inline]
    fn peers(&self, cell: usize) -> u128 {
        peers(cell)
    }

    #[inline]
    fn max_peers(&self) -> usize {
        20
    }

    #[inline]
    fn further_peers(&self, _: usize) -> u128 {
        0
    }

    #[inline]
    fn may_lie_in_crossing(&self, house: usize, slots: Slots) -> bool {
        IN_CROSSING[usize::from(house < 9)][usize::from(slots % 512)]
    }
}
