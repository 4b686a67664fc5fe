//! Cells that touch, on a board with `size` rows. A cell is its index.

use arrayvec::ArrayVec;

/// The cells that share a side with `cell`.
pub(super) fn adjacent(size: usize, cell: usize) -> ArrayVec<usize, 4> {
    let (row, column) = (cell / size, cell % size);
    let sides = [
        (row > 0, cell.wrapping_sub(size)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < size, cell + 1),
        (row + 1 < size, cell + size),
    ];
    sides.into_iter().filter_map(|(exists, other)| exists.then_some(other)).collect()
}

/// How many rows or columns `cells` span, whichever is more.
pub(super) fn extent(size: usize, cells: impl Iterator<Item = usize>) -> usize {
    let (rows, columns) = cells.fold((0_u32, 0_u32), |(rows, columns), cell| {
        (rows | 1 << (cell / size), columns | 1 << (cell % size))
    });
    rows.count_ones().max(columns.count_ones()) as usize
}
