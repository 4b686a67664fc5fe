//! One puzzle from a string.

use std::ffi::c_char;

use crate::ffi::guard::{Out, array, array_mut, cells_out, guard};
use crate::ffi::shape::{read_shape, sudoku_shape};
use crate::ffi::status::{Failure, sudoku_status};
use crate::ffi::text::{cause_field, optional_text};
use crate::memory;
use crate::model::{Error, Grid, Result};
use crate::read::{self, Cause, Expect, Puzzle, Reader, TextError};

/// Where and why a call returned SUDOKU_BAD_TEXT.
#[repr(C)]
pub struct sudoku_text_error {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: u32,
    /// The reason in English, as a string.
    pub cause: [c_char; 244],
}

/// The status for `failure`, whose details it stores if they are about the text.
///
/// # Safety
/// `error` is NULL or writable.
pub(in crate::ffi) unsafe fn report(failure: Error, error: *mut sudoku_text_error) -> Failure {
    // SAFETY: as the caller promises.
    if let (Error::BadText(found), Some(out)) = (&failure, unsafe { Out::optional(error) }) {
        out.set(sudoku_text_error {
            line: found.line,
            column: u32::try_from(found.column).unwrap_or(u32::MAX),
            cause: cause_field(&found.cause),
        });
    }
    failure.into()
}

fn refusal(puzzle: &Puzzle, reason: &'static str) -> Error {
    TextError { line: puzzle.line, column: 1, cause: Cause::Unclear(reason) }.into()
}

const NEEDS_GIVENS: &str = "pencil marks, where givens are expected";

#[inline]
pub(super) fn classic_givens(puzzle: &Puzzle) -> Result<&Grid> {
    puzzle.board.as_grid().ok_or_else(|| match puzzle.board.marks() {
        Some(_) => refusal(puzzle, NEEDS_GIVENS),
        None => refusal(puzzle, "another size or shape, where an ordinary 9x9 is expected"),
    })
}

/// Reads one classic 9x9 puzzle into `grid`. The text may be a line of 81 characters with '.' or
/// '0' for an empty cell, nine rows with or without a frame, spreadsheet cells, a list or JSON. It
/// does not check whether the givens break a rule.
///
/// Returns SUDOKU_BAD_TEXT if the text holds no puzzle, a damaged one, more than one, or pencil
/// marks.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse(
    text: *const c_char,
    length: usize,
    grid: *mut u8,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: `text` has `length` bytes, `grid` has 81 cells, and `error` is NULL or writable.
    guard(|| unsafe {
        let out = cells_out(grid)?;
        let read = read::one(array(text.cast::<u8>(), length)?)
            .and_then(|puzzle| classic_givens(&puzzle).copied());
        out.set(*read.map_err(|found| report(found, error))?.cells());
        Ok(())
    })
}

/// Like sudoku_parse, for pencil marks: a line of 729 characters, or a grid with a group of digits
/// in each cell. It also accepts an ordinary puzzle, in which a given gets its own digit and an
/// empty cell all nine.
/// cbindgen:ptrs-as-arrays=[[marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse_marks(
    text: *const c_char,
    length: usize,
    marks: *mut u16,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: `text` has `length` bytes, `marks` has 81 cells, and `error` is NULL or writable.
    guard(|| unsafe {
        let out = cells_out(marks)?;
        let read = read::one(array(text.cast::<u8>(), length)?).and_then(|puzzle| {
            let of_givens = || classic_givens(&puzzle).map(|&grid| grid.into());
            puzzle.board.to_classic_marks().map_or_else(of_givens, Ok)
        });
        out.set(*read.map_err(|found| report(found, error))?.cells());
        Ok(())
    })
}

/// Like sudoku_parse, for a puzzle whose `shape` you know. It stores size * size `cells`. Text that
/// states other boxes, regions or constraints is SUDOKU_BAD_TEXT. To take the rules from the text,
/// use a sudoku_reader.
///
/// `symbols` is a string with a letter or digit for each value from 1 up, such as
/// "0123456789ABCDEF". NULL means 1 to 9 and then A to P, or numbers separated by spaces or commas.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_parse(
    shape: *const sudoku_shape,
    text: *const c_char,
    length: usize,
    symbols: *const c_char,
    cells: *mut u8,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: `shape` is a live handle, `text` has `length` bytes, `symbols` is NULL or a C string,
    // `cells` has the shape's number of cells, and `error` is NULL or writable.
    guard(|| unsafe {
        let shape = read_shape(shape)?;
        Out::required(cells)?;
        let symbols = optional_text(symbols)?.map(memory::string).transpose()?;
        let reader =
            Reader::with(Expect { shape: Some(shape.clone()), symbols, ..Expect::default() })?;
        let read = reader.one(array(text.cast::<u8>(), length)?).and_then(|puzzle| {
            match (puzzle.board.shape() == shape, puzzle.board.marks()) {
                (false, _) => Err(refusal(&puzzle, "the text states another shape")),
                (true, Some(_)) => Err(refusal(&puzzle, NEEDS_GIVENS)),
                (true, None) => Ok(puzzle.board),
            }
        });
        let board = read.map_err(|found| report(found, error))?;
        array_mut(cells, shape.cell_count())?.copy_from_slice(board.cells());
        Ok(())
    })
}

/// Reads a jigsaw's map of regions, written as one line or as a grid of any letters, digits or
/// numbers. It stores the size of the board in `*size`, and the number of each cell's region in the
/// first size * size bytes of `regions`. A '?' gives SUDOKU_NO_REGION. Pass the result to
/// sudoku_shape_from_regions.
/// cbindgen:ptrs-as-arrays=[[regions; 625]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse_regions(
    text: *const c_char,
    length: usize,
    regions: *mut u8,
    size: *mut u32,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: `text` has `length` bytes, `regions` has 625 cells, `size` is writable, and `error`
    // is NULL or writable.
    guard(|| unsafe {
        let size = Out::required(size)?;
        Out::required(regions)?;
        let map = read::regions(array(text.cast::<u8>(), length)?)
            .map_err(|found| report(found, error))?;
        array_mut(regions, map.len())?.copy_from_slice(&map);
        size.set(map.len().isqrt() as u32);
        Ok(())
    })
}

/// Reads a `pattern` for a sudoku_order. It fills size * size `cells` with 1 for a given and 0 for
/// an empty cell. `size` is 9 for the classic board, and at most 16.
///
/// The text is a grid in any form that sudoku_parse accepts. Any digit but 0 marks a given, and the
/// digits may repeat. In a grid without such digits, a sign such as X or # marks a given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse_pattern(
    text: *const c_char,
    length: usize,
    size: u32,
    cells: *mut u8,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: `text` has `length` bytes, `cells` has size * size, and `error` is NULL or writable.
    guard(|| unsafe {
        Out::required(cells)?;
        let pattern = read::pattern(array(text.cast::<u8>(), length)?, size as usize)
            .map_err(|found| report(found, error))?;
        let cells = array_mut(cells, pattern.size().pow(2))?;
        cells.fill(0);
        pattern.cells().for_each(|cell| cells[cell] = 1);
        Ok(())
    })
}
