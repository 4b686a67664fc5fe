//! The cells and houses of the 9×9 board as plain numbers and bit sets, for the code that has to be quick.

use super::cell::Cell;

/// A set of cells: bit `i` stands for cell `i`.
pub(crate) type Cells = u128;

/// The houses of each cell. Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
pub(crate) static HOUSES_OF: [[u8; 3]; 81] = {
    let (mut houses, mut i) = ([[0; 3]; 81], 0);
    while i < 81 {
        let cell = Cell::at(i / 9, i % 9);
        houses[i] = [cell.row() as u8, 9 + cell.column() as u8, 18 + cell.box_index() as u8];
        i += 1;
    }
    houses
};

/// The cells of each house.
pub(crate) static HOUSES: [Cells; 27] = {
    let (mut cells, mut i) = ([0; 27], 0);
    while i < 3 * 81 {
        cells[HOUSES_OF[i / 3][i % 3] as usize] |= 1 << (i / 3);
        i += 1;
    }
    cells
};

/// The cells that share a house with each cell.
static PEERS: [Cells; 81] = {
    let (mut peers, mut i) = ([0; 81], 0);
    while i < 3 * 81 {
        peers[i / 3] |= HOUSES[HOUSES_OF[i / 3][i % 3] as usize] & !(1 << (i / 3));
        i += 1;
    }
    peers
};

#[inline]
pub(crate) fn peers(cell: usize) -> Cells {
    PEERS[cell]
}

/// The row, column and box of `cell`.
#[inline]
pub(crate) fn houses_of(cell: usize) -> [usize; 3] {
    let [row, column, block] = HOUSES_OF[cell];
    [row.into(), column.into(), block.into()]
}

/// The members of a set of up to 64, upward.
#[inline]
pub(crate) fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// The members of a set of up to 128, upward.
#[inline]
pub(crate) fn members(mut set: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

#[inline]
pub(crate) fn has(set: Cells, cell: usize) -> bool {
    set & only(cell) != 0
}

/// The set of one cell. A table is quicker than a shift of two words.
#[inline]
pub(crate) fn only(cell: usize) -> Cells {
    static ONLY: [Cells; 128] = {
        let (mut sets, mut cell) = ([0; 128], 0);
        while cell < 128 {
            sets[cell] = 1 << cell;
            cell += 1;
        }
        sets
    };
    ONLY[cell % 128]
}
