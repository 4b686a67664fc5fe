//! Writing a puzzle with all its rules, for other programs.

use std::ffi::c_char;

use super::cancellation::without_cancellation;
use super::guard::{array, guard};
use super::shape::{read_shape, refuse, sudoku_shape, sudoku_shape_error};
use super::status::{Failure, sudoku_status};
use super::text::{optional_text, store_text};
use crate::export::{Export, Format};
use crate::model::{Board, Shape};

/// A format that holds a puzzle together with its rules: one of the SUDOKU_EXPORT constants. Each
/// is one line without a newline, and a sudoku_reader reads it back.
pub type sudoku_export_format = i32;
/// The library's own JSON, which can hold every rule. Use it to save a puzzle.
pub const SUDOKU_EXPORT_JSON: sudoku_export_format = 0;
/// The JSON of f-puzzles, which other solvers and editors read.
pub const SUDOKU_EXPORT_FPUZZLES: sudoku_export_format = 1;
/// A link that opens the puzzle in SudokuPad.
pub const SUDOKU_EXPORT_LINK: sudoku_export_format = 2;

/// Writes a puzzle with all its rules into `buffer`. `cells` holds the givens, and a NULL `shape`
/// means the classic 9x9. `solution` and `title` may be NULL. SudokuPad checks a player's answer
/// against the solution. To keep a player's moves too, use sudoku_request_save.
///
/// On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why. That is also the result for a rule
/// that f-puzzles and links cannot hold.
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
        if cells.is_null() || buffer.is_null() && size > 0 {
            return Err(refuse(&"a pointer is NULL", error));
        }
        let title = optional_text(title).map_err(|_| refuse(&"the title is not UTF-8", error))?;
        let shape = read_shape(shape).unwrap_or(&Shape::CLASSIC);
        let read = |cells| Ok::<_, Failure>(Board::new(shape, array(cells, shape.cell_count())?)?);
        let board = read(cells)?;
        let solution = (!solution.is_null()).then(|| read(solution)).transpose()?;
        let export = Export { board: &board, title, solution: solution.as_ref() };
        let text =
            without_cancellation(|| export.write(format)).map_err(|cause| refuse(&cause, error))?;
        store_text(&text, buffer, size, length)
    })
}
