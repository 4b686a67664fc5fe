//! Writing a puzzle with all its rules, for other programs.

use std::ffi::c_char;

use super::cancellation::without_cancellation;
use super::format::{optional_text, store_text};
use super::guard::guard;
use super::shape::{read_board, refuse, sudoku_shape, sudoku_shape_error};
use super::status::sudoku_status;
use crate::export::{Export, Format};

/// A format that holds a puzzle's rules: SUDOKU_EXPORT_JSON and the like. Each is one line of UTF-8
/// with no newline, which a sudoku_reader reads back.
pub type sudoku_export_format = i32;
/// The library's own JSON, which holds every rule.
pub const SUDOKU_EXPORT_JSON: sudoku_export_format = 0;
/// The JSON of f-puzzles, with the rules also drawn and put in words.
pub const SUDOKU_EXPORT_FPUZZLES: sudoku_export_format = 1;
/// A link that opens the puzzle in SudokuPad.
pub const SUDOKU_EXPORT_LINK: sudoku_export_format = 2;

/// Writes the givens `cells` and the rules of their `shape` into `buffer`, as sudoku_format does.
/// `solution`, against which SudokuPad checks the player's, and `title` may be NULL.
///
/// A rule that f-puzzles cannot hold is SUDOKU_BAD_ARGUMENT, and `error` (which may be NULL) then
/// names it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_export(
    shape: *const sudoku_shape,
    cells: *const u8,
    solution: *const u8,
    title: *const c_char,
    format: sudoku_export_format,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
    error: *mut sudoku_shape_error,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let format = match format {
            SUDOKU_EXPORT_JSON => Format::Json,
            SUDOKU_EXPORT_FPUZZLES => Format::Fpuzzles,
            SUDOKU_EXPORT_LINK => Format::Link,
            _ => return Err(refuse(&"the format is not one that this library knows", error)),
        };
        if shape.is_null() || cells.is_null() || buffer.is_null() && size > 0 {
            return Err(refuse(&"a pointer is NULL", error));
        }
        let title = optional_text(title).map_err(|_| refuse(&"the title is not UTF-8", error))?;
        let board = read_board(shape, cells)?;
        let solution = (!solution.is_null()).then(|| read_board(shape, solution)).transpose()?;
        let export = Export { board: &board, title, solution: solution.as_ref() };
        let text =
            without_cancellation(|| export.write(format)).map_err(|cause| refuse(&cause, error))?;
        store_text(&text, buffer, size, length)
    })
}
