//! Writing boards of other sizes and shapes.

use std::ffi::c_char;

use libc::FILE;

use super::format::{print_board, style_of, sudoku_style};
use super::guard::guard;
use super::shape::{read_board, sudoku_shape};
use super::status::{Failure, sudoku_status};
use super::text::{optional_text, store_text};
use crate::render::Board;

unsafe fn in_symbols(board: Board, symbols: *const c_char) -> Result<Board, Failure> {
    // SAFETY: `symbols` is NULL or a C string.
    Ok(unsafe { optional_text(symbols) }?
        .map_or(Ok(board), |symbols| board.with_symbols(symbols))?)
}

/// Writes the `cells` of a `shape` into `buffer`. The line style shows only the cells. The grid and
/// wide styles also draw the regions, and state each constraint in a comment line. SVG draws the
/// constraints, or names them under the board.
///
/// `symbols` has a different ASCII letter or digit for each value from 1 to the shape's size, such
/// as "0123456789ABCDEF". NULL means 1 to 9 and then A to P.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_format(
    shape: *const sudoku_shape,
    cells: *const u8,
    symbols: *const c_char,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    let entries = std::ptr::null();
    let title = std::ptr::null();
    // SAFETY: that function has the same contract, and takes NULL for these two.
    unsafe {
        sudoku_shape_format_game(shape, cells, entries, symbols, title, style, buffer, size, length)
    }
}

/// Like sudoku_print, for the `cells` of a `shape`. `symbols` may be NULL, and is as for
/// sudoku_shape_format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_print(
    shape: *const sudoku_shape,
    cells: *const u8,
    symbols: *const c_char,
    style: sudoku_style,
    stream: *mut FILE,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let cells = read_board(shape, cells)?;
        print_board(in_symbols(Board::of(&cells), symbols)?, style_of(style)?, stream)
    })
}

/// Like sudoku_shape_format, with a player's `entries` and a `title` as for sudoku_format_game.
/// `entries`, `symbols` and `title` may be NULL. To show pencil marks, use sudoku_render_board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_format_game(
    shape: *const sudoku_shape,
    givens: *const u8,
    entries: *const u8,
    symbols: *const c_char,
    title: *const c_char,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let givens = read_board(shape, givens)?;
        let entries = (!entries.is_null()).then(|| read_board(shape, entries)).transpose()?;
        let board = Board::of(&givens);
        let board = entries.as_ref().map_or(board, |entries| board.with_entries(entries));
        let board = in_symbols(board, symbols)?;
        let board = optional_text(title)?.map_or(board, |title| board.titled(title));
        store_text(&board.display(style_of(style)?), buffer, size, length)
    })
}
