//! Sets of cells: bit `i` stands for cell `i`.

pub(super) type Cells = u128;

/// The row, column and box of each cell, as numbers below 27.
pub(super) static HOUSES_OF: [[u8; 3]; 81] = {
    let (mut houses, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        houses[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    houses
};

/// The cells of each house.
pub(super) static HOUSES: [Cells; 27] = {
    let (mut cells, mut i) = ([0; 27], 0);
    while i < 3 * 81 {
        cells[HOUSES_OF[i / 3][i % 3] as usize] |= 1 << (i / 3);
        i += 1;
    }
    cells
};

#[inline]
pub(super) fn houses_of(cell: usize) -> [usize; 3] {
    let [row, column, block] = HOUSES_OF[cell];
    [row.into(), column.into(), block.into()]
}

/// The members of a set, upward.
#[inline]
pub(super) fn members(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

#[inline]
pub(super) fn has(set: Cells, cell: usize) -> bool {
    set & only(cell) != 0
}

/// The set of one cell. A table is quicker than a shift of two words.
#[inline]
pub(super) fn only(cell: usize) -> Cells {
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
