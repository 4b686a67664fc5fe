//! The caller's puzzles, positions and strategies. A NULL shape is the classic one.

use std::ffi::c_char;

use crate::ffi::format::optional_text;
use crate::ffi::guard::{array, read_grid};
use crate::ffi::shape::{read_board, sudoku_shape};
use crate::ffi::status::Failure;
use crate::logic::{Position, Strategy};
use crate::model::Board;

pub(super) unsafe fn read_puzzle(
    shape: *const sudoku_shape,
    cells: *const u8,
) -> Result<Board, Failure> {
    // SAFETY: `shape` is NULL or a live handle, and `cells` is NULL or has a byte for each cell.
    unsafe { if shape.is_null() { Ok(read_grid(cells)?.into()) } else { read_board(shape, cells) } }
}

pub(super) unsafe fn read_position(
    shape: *const sudoku_shape,
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
) -> Result<Position, Failure> {
    // SAFETY: `shape` is NULL or a live handle, and each array is NULL or has an item for each cell.
    unsafe {
        let mut position = Position::new(read_puzzle(shape, givens)?);
        let cell_count = position.entries.len();
        if !entries.is_null() {
            position.entries.copy_from_slice(array(entries, cell_count)?);
        }
        if !marks.is_null() {
            position.marks = Some(array(marks, cell_count)?.to_vec());
        }
        Ok(position)
    }
}

pub(super) unsafe fn read_strategy(name: *const c_char) -> Result<Strategy, Failure> {
    // SAFETY: `name` is NULL or a C string.
    Ok(unsafe { optional_text(name) }?.map_or(Ok(Strategy::default()), str::parse)?)
}
