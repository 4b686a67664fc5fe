//! Taking a player's entry, and saving a game.

use std::ffi::c_char;

use super::request::{read_request, sudoku_request};
use crate::document::SavedGame;
use crate::ffi::guard::{BAD_ARGUMENT, array, array_mut, guard, optional_array_mut};
use crate::ffi::shape::{read_shape, sudoku_shape};
use crate::ffi::status::{Failure, sudoku_status};
use crate::ffi::text::store_text;
use crate::logic::{Candidate, Position};
use crate::model::{Board, Result, Shape};

/// Makes a move on the caller's arrays, which change only if it succeeds.
pub(super) unsafe fn play(
    mut position: Position,
    entries: *mut u8,
    marks: *mut u16,
    make_move: impl FnOnce(&mut Position) -> Result<()>,
) -> Result<(), Failure> {
    let cell_count = position.entries.len();
    // SAFETY: each array is NULL or has an item for each cell.
    let (entries, marks) =
        unsafe { (array_mut(entries, cell_count)?, optional_array_mut(marks, cell_count)?) };
    position.entries.copy_from_slice(entries);
    position.marks = marks.as_deref().map(Vec::from);
    make_move(&mut position)?;
    entries.copy_from_slice(&position.entries);
    if let (Some(marks), Some(changed)) = (marks, position.marks) {
        marks.copy_from_slice(&changed);
    }
    Ok(())
}

/// Enters a player's `digit` in `cell`, whether it is right or wrong. It also clears the marks of
/// that cell, and erases the digit from the marks of the cells that see it. To take an entry back,
/// set it to 0 yourself.
///
/// A NULL `shape` means the classic 9x9. Each array has an item for each cell, and `marks` is NULL
/// if the player keeps none. Returns SUDOKU_BAD_ARGUMENT if the cell holds a given, or if the
/// board has no such cell or digit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_enter(
    shape: *const sudoku_shape,
    givens: *const u8,
    entries: *mut u8,
    marks: *mut u16,
    cell: u32,
    digit: u32,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let shape = read_shape(shape).unwrap_or(&Shape::CLASSIC);
        let position = Position::new(Board::new(shape, array(givens, shape.cell_count())?)?);
        if cell as usize >= shape.cell_count() {
            return Err(BAD_ARGUMENT);
        }
        let digit = u8::try_from(digit).or(Err(BAD_ARGUMENT))?;
        let entry = Candidate { cell: shape.cell(cell as usize), digit };
        play(position, entries, marks, |position| position.enter(entry))
    })
}

/// Writes the game of a request into `buffer` as one line of JSON: its `shape`, `givens`,
/// `entries`, `marks` and `notes`. A sudoku_reader gives them back, and so do the library's other
/// interfaces. See "Text and buffers" above for `buffer`, `size` and `length`.
///
/// On SUDOKU_BAD_ARGUMENT, sudoku_request_check says what is wrong with the request. A puzzle that
/// is given as `candidates` cannot be saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_save(
    request: *const sudoku_request,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let position = read_request(request)?.position;
        if position.givens.marks().is_some() {
            return Err(BAD_ARGUMENT);
        }
        store_text(&SavedGame::new(&position, None, None), buffer, size, length)
    })
}
