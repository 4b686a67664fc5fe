//! The engine's own numbering of houses, and the slots in them.
//!
//! In the engine a digit is 0 to 8, and a house 0 to 26: the boxes, the columns, then the rows,
//! which is the order in which the scale scans them. A cell's *slot* is its place in a house.

use std::ops::Range;

use super::Candidate;
use crate::model::sets::HOUSES_OF;
pub(super) use crate::model::sets::{Cells, bits, members as each, peers};
use crate::{Cell, House};

/// A set of digits, or of slots in a house.
pub(super) type Nine = u16;

pub(super) const BOXES: Range<usize> = 0..9;
pub(super) const COLUMNS: Range<usize> = 9..18;
pub(super) const ROWS: Range<usize> = 18..27;

/// Each cell's box, row and column, with its slot in each.
static HOMES: [[(u8, u8); 3]; 81] = {
    let mut homes = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = HOUSES_OF[cell];
        let slot = column - 9;
        homes[cell] = [(block - 18, row % 3 * 3 + slot % 3), (18 + row, slot), (column, row)];
        cell += 1;
    }
    homes
};

/// Each house's cells, by slot and as a set.
static HOUSES: ([[u8; 9]; 27], [Cells; 27]) = {
    let (mut lists, mut sets) = ([[0; 9]; 27], [0; 27]);
    let mut i = 0;
    while i < 81 * 3 {
        let (house, slot) = HOMES[i / 3][i % 3];
        lists[house as usize][slot as usize] = (i / 3) as u8;
        sets[house as usize] |= 1 << (i / 3);
        i += 1;
    }
    (lists, sets)
};

/// The size of each set of nine, since baseline x86-64 has no instruction for it.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut set = 0;
    while set < 512 {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

#[inline]
pub(super) fn size(set: Nine) -> usize {
    SIZES[usize::from(set & 511)].into()
}

#[inline]
pub(super) fn lowest(set: Nine) -> usize {
    set.trailing_zeros() as usize
}

#[inline]
pub(super) fn has_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// The set of the numbers below nine that pass `test`.
#[inline]
pub(super) fn those(test: impl Fn(usize) -> bool) -> Nine {
    (0..9).fold(0, |set, i| set | Nine::from(test(i)) << i)
}

/// The box, row and column of `cell`, with its slot in each.
#[inline]
pub(super) fn homes(cell: usize) -> [(usize, usize); 3] {
    let [a, b, c] = HOMES[cell];
    [(a.0.into(), a.1.into()), (b.0.into(), b.1.into()), (c.0.into(), c.1.into())]
}

#[inline]
pub(super) fn cell_at(house: usize, slot: usize) -> usize {
    HOUSES.0[house][slot].into()
}

#[inline]
pub(super) fn cells_of(house: usize) -> Cells {
    HOUSES.1[house]
}

#[inline]
pub(super) fn cells_at(house: usize, slots: Nine) -> Cells {
    bits(slots).fold(0, |cells, slot| cells | 1 << cell_at(house, slot))
}

/// The slots of `house` that `cells` take.
#[inline(never)]
pub(super) fn slots_of(house: usize, cells: Cells) -> Nine {
    those(|slot| cells >> cell_at(house, slot) & 1 == 1)
}

/// The cells that see all of `cells`.
#[inline(never)]
pub(super) fn common_peers(cells: Cells) -> Cells {
    each(cells).fold(!0, |common, cell| common & peers(cell))
}

/// The peers of `cell` that are `among` these: those in its box, then its row, then its column.
#[inline]
pub(super) fn peers_in_order(cell: usize, among: Cells) -> impl Iterator<Item = usize> + Clone {
    let [(block, _), (row, _), _] = homes(cell);
    let (mut rest, mut house) = (peers(cell) & among, [cells_of(block), cells_of(row)]);
    std::iter::from_fn(move || {
        while rest & house[0] == 0 && rest != 0 {
            house = [house[1], !0];
        }
        let peer = each(rest & house[0]).next()?;
        rest ^= 1 << peer;
        Some(peer)
    })
}

/// The houses that hold all of `cells`, which are not none: the box, then the row or column.
pub(super) fn shared_houses(cells: Cells) -> impl Iterator<Item = usize> {
    let houses = homes(cells.trailing_zeros() as usize).into_iter().map(|(house, _)| house);
    houses.filter(move |&house| cells & !cells_of(house) == 0)
}

pub(super) fn public_cell(cell: usize) -> Cell {
    Cell::new(cell).expect("the engine's cells are below 81")
}

pub(super) fn public_candidate(cell: usize, digit: usize) -> Candidate {
    Candidate { cell: public_cell(cell), digit: digit as u8 + 1 }
}

#[inline(never)]
pub(super) fn public_house(house: usize) -> House {
    let number = (house % 9) as u8;
    [House::Box(number), House::Column(number), House::Row(number)][house / 9]
}
