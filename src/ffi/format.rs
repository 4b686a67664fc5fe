//! Writing boards as text and pictures.

use std::ffi::{CStr, c_char};
use std::fmt::{self, Display, Write};

use libc::FILE;

use super::cancellation::without_cancellation;
use super::guard::{BAD_ARGUMENT, Out, guard, read_grid, read_marks};
use super::status::{Failure, SUDOKU_BUFFER_TOO_SMALL, SUDOKU_IO, sudoku_status};
use crate::memory;
use crate::model::{Error, Grid};
use crate::render::{Board, Style};

/// How a board is written: SUDOKU_STYLE_LINE and the like. All are UTF-8.
pub type sudoku_style = i32;
/// One character a cell, with '.' for a blank: 81 in all, or 729 for pencil marks. It is the only
/// style that does not end in a newline.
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

/// The caller's buffer, which may be uninitialised, and the length of all that was sent to it.
struct Buffer {
    start: *mut u8,
    room: usize,
    stored: usize,
    length: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.stored == self.length {
            let room = text.len().min(self.room - self.stored);
            let fits = (1..=room).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
            if fits > 0 {
                // SAFETY: `stored + fits` is within the room that the caller promised.
                unsafe { text.as_ptr().copy_to(self.start.add(self.stored), fits) };
                self.stored += fits;
            }
        }
        self.length += text.len();
        Ok(())
    }
}

/// Stores `text` as `snprintf` would, and its whole length in `length` unless that is NULL.
pub(super) unsafe fn store_text(
    text: &dyn Display,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> Result<(), Failure> {
    if buffer.is_null() && size > 0 {
        return Err(BAD_ARGUMENT);
    }
    let mut out =
        Buffer { start: buffer.cast(), room: size.saturating_sub(1), stored: 0, length: 0 };
    // The buffer takes any text, so only lack of memory fails.
    write!(out, "{text}").or(Err(Error::NoMemory))?;
    if size > 0 {
        // SAFETY: the buffer has `size` bytes, and `stored` is less.
        unsafe { out.start.add(out.stored).write(0) };
    }
    // SAFETY: `length` is NULL or can be written.
    if let Some(length) = unsafe { Out::optional(length) } {
        length.set(out.length);
    }
    if out.length < size { Ok(()) } else { Err(Failure(SUDOKU_BUFFER_TOO_SMALL)) }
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

/// The caller's UTF-8 string, or nothing for NULL.
pub(super) unsafe fn optional_text<'a>(text: *const c_char) -> Result<Option<&'a str>, Failure> {
    // SAFETY: the caller's text ends in a zero byte.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str());
    text.transpose().map_err(|_| BAD_ARGUMENT)
}

/// Writes `grid` into `buffer` as snprintf does: at most `size` bytes, the last of them a NUL.
/// Givens that clash are written like any others.
///
/// `length` (which may be NULL) gets the length of the whole text, without its NUL. If that is
/// `size` or more, the result is SUDOKU_BUFFER_TOO_SMALL, and `buffer` holds as many whole
/// characters as fit. So a call with a NULL `buffer` and a `size` of 0 measures the text. A line
/// needs 82 bytes, and the grid and wide styles fit in 512.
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

/// Prints `grid` to `stream`, ending in a newline in every style. It does not flush.
///
/// SUDOKU_IO if the stream refuses the text; errno then says why.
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

/// Writes a game in play into `buffer`, as sudoku_format does. A cell shows its given, else its
/// entry, else its pencil marks. Each of `givens`, `entries` and `marks` may be NULL for none, so
/// this also writes pencil marks alone, or a solution (as `entries`) over its puzzle.
///
/// With marks, a line has nine characters a cell, and the grid and wide styles a group of digits
/// a cell, or '!' where it has none. Only SVG sets givens apart from entries, and only SVG shows
/// `title`, which is any UTF-8 text, or NULL.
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
