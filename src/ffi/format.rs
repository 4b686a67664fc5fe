//! Writing boards as text and pictures.

use std::ffi::c_char;

use libc::FILE;

use super::cancellation::without_cancellation;
use super::guard::{BAD_ARGUMENT, guard, read_grid, read_marks};
use super::status::{Failure, SUDOKU_IO, sudoku_status};
use super::text::{optional_text, store_text};
use crate::memory;
use crate::model::Grid;
use crate::render::{Board, Style};

/// How a board is written: one of the SUDOKU_STYLE constants.
pub type sudoku_style = i32;
/// One character for each cell, with '.' for an empty one. It is the only style that does not end
/// in a newline.
pub const SUDOKU_STYLE_LINE: sudoku_style = 0;
/// Rows in an ASCII frame.
pub const SUDOKU_STYLE_GRID: sudoku_style = 1;
/// Rows with no outer frame, separated by full-width dashes.
pub const SUDOKU_STYLE_WIDE: sudoku_style = 2;
/// An SVG picture, fit to print.
pub const SUDOKU_STYLE_SVG: sudoku_style = 3;

pub(super) fn style_of(style: sudoku_style) -> Result<Style, Failure> {
    match style {
        SUDOKU_STYLE_LINE => Ok(Style::Line),
        SUDOKU_STYLE_GRID => Ok(Style::Grid),
        SUDOKU_STYLE_WIDE => Ok(Style::Wide),
        SUDOKU_STYLE_SVG => Ok(Style::Svg),
        _ => Err(BAD_ARGUMENT),
    }
}

/// Prints a board in one write, so that boards from two threads never mix.
pub(super) unsafe fn print_board(
    board: Board,
    style: Style,
    stream: *mut FILE,
) -> Result<(), Failure> {
    if stream.is_null() {
        return Err(BAD_ARGUMENT);
    }
    let end = if style == Style::Line { "\n" } else { "" };
    let text = memory::string(format_args!("{}{end}", board.display(style)))?;
    // SAFETY: the pointer and the length are those of `text`, and the caller's stream is open.
    let write = || unsafe { libc::fwrite(text.as_ptr().cast(), 1, text.len(), stream) };
    let written = without_cancellation(write);
    if written == text.len() { Ok(()) } else { Err(Failure(SUDOKU_IO)) }
}

/// Writes `grid` into `buffer`, even if it breaks a rule. The line style needs a buffer of 82
/// bytes, and the grid and wide styles fit in 512.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_format(
    grid: *const u8,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        store_text(&Board::new(&read_grid(grid)?).display(style_of(style)?), buffer, size, length)
    })
}

/// Prints `grid` to `stream`. It ends with a newline in every style, and does not flush.
///
/// Returns SUDOKU_IO if the write fails, and errno then says why.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_print(
    grid: *const u8,
    style: sudoku_style,
    stream: *mut FILE,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe { print_board(Board::new(&read_grid(grid)?), style_of(style)?, stream) })
}

/// Writes a 9x9 game in progress into `buffer`. Each cell shows its given, or else its entry, or
/// else its pencil marks. Any of `givens`, `entries`, `marks` and `title` may be NULL. So it can
/// also write pencil marks alone, or a solution (as `entries`) over its puzzle.
///
/// With marks, the line style has nine characters for each cell. The grid and wide styles have a
/// group of digits, or '!' for a cell with none. Only SVG tells givens from entries, and only SVG
/// shows `title`.
/// cbindgen:ptrs-as-arrays=[[givens; 81], [entries; 81], [marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_format_game(
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
    title: *const c_char,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let optional_grid =
            |grid: *const u8| if grid.is_null() { Ok(Grid::EMPTY) } else { read_grid(grid) };
        let givens = optional_grid(givens)?;
        let entries = optional_grid(entries)?.into();
        let marks = (!marks.is_null()).then(|| read_marks(marks)).transpose()?;
        let board = Board::new(&givens).with_entries(&entries);
        let board = marks.as_ref().map_or(board, |marks| board.with_marks(marks.cells()));
        let board = optional_text(title)?.map_or(board, |title| board.titled(title));
        store_text(&board.display(style_of(style)?), buffer, size, length)
    })
}
