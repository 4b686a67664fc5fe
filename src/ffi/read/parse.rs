//! One puzzle from a string.

use std::ffi::c_char;
use std::io::Write;

use crate::Grid;
use crate::ffi::format::optional_text;
use crate::ffi::guard::{Out, array, array_mut, cells_out, guard};
use crate::ffi::shape::{read_shape, sudoku_shape};
use crate::ffi::status::{Failure, SUDOKU_BAD_TEXT, SUDOKU_NO_MEMORY, sudoku_status};
use crate::read::{self, Board, Cause, Puzzle, Reader, Size, TextError};

/// Where and why text is not a puzzle.
#[repr(C)]
pub struct sudoku_text_error {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: u32,
    /// The cause in English, as UTF-8 that ends in a zero byte.
    pub cause: [c_char; 244],
}

/// Gives the caller the details of `found`, if it wants them.
pub(super) unsafe fn report(found: TextError, error: *mut sudoku_text_error) -> Failure {
    if let Some(out) = unsafe { Out::optional(error) } {
        let mut cause = [0_u8; 244];
        // A cause that is too long is cut short, at a whole character, and keeps its last zero.
        let _ = write!(&mut cause[..243], "{}", found.cause);
        let whole = cause.utf8_chunks().next().map_or(0, |chunk| chunk.valid().len());
        cause[whole..].fill(0);
        let (line, column) = (found.line, found.column as u32);
        out.set(sudoku_text_error { line, column, cause: cause.map(|byte| byte as c_char) });
    }
    Failure(if found.cause == Cause::NoMemory { SUDOKU_NO_MEMORY } else { SUDOKU_BAD_TEXT })
}

fn refusal(puzzle: &Puzzle, reason: &'static str) -> TextError {
    TextError { line: puzzle.line, column: 1, cause: Cause::Unclear(reason) }
}

const NEEDS_GIVENS: &str = "pencil marks, where givens are expected";

#[inline]
pub(super) fn classic_givens(puzzle: &Puzzle) -> Result<&Grid, TextError> {
    match &puzzle.board {
        Board::Grid(grid) if puzzle.is_classic() => Ok(grid),
        Board::Marks(_) => Err(refusal(puzzle, NEEDS_GIVENS)),
        _ => Err(refusal(puzzle, "another size or shape, where an ordinary 9x9 is expected")),
    }
}

pub(super) unsafe fn new_reader(size: Size, symbols: *const c_char) -> Result<Reader, Failure> {
    Ok(Reader::with(size, unsafe { optional_text(symbols) }?)?)
}

/// Reads the one 9x9 puzzle in `length` bytes of UTF-8 `text`, which may be a line, a grid with or
/// without a frame, spreadsheet cells, a list or JSON. It does not check whether givens clash.
///
/// No puzzle, a damaged one, a second one and pencil marks are SUDOKU_BAD_TEXT, and `error` (which
/// may be NULL) then says where and why.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse(
    text: *const c_char,
    length: usize,
    grid: *mut u8,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    guard(|| unsafe {
        let out = cells_out(grid)?;
        let read = read::one(array(text.cast::<u8>(), length)?)
            .and_then(|puzzle| classic_givens(&puzzle).copied());
        out.set(*read.map_err(|found| report(found, error))?.cells());
        Ok(())
    })
}

/// Like sudoku_parse, for pencil marks: 729 characters, or a grid of groups of digits. It takes
/// givens too: a given has its own digit, and an empty cell all nine.
/// cbindgen:ptrs-as-arrays=[[marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse_marks(
    text: *const c_char,
    length: usize,
    marks: *mut u16,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    guard(|| unsafe {
        let out = cells_out(marks)?;
        let read =
            read::one(array(text.cast::<u8>(), length)?).and_then(|puzzle| match puzzle.board {
                Board::Marks(marks) => Ok(*marks),
                _ => classic_givens(&puzzle).map(|&grid| grid.into()),
            });
        out.set(*read.map_err(|found| report(found, error))?.cells());
        Ok(())
    })
}

/// Like sudoku_parse, for a puzzle of `shape`, whose size * size `cells` it stores. Text that
/// states other boxes, regions or diagonals is SUDOKU_BAD_TEXT.
///
/// `symbols` is a string with a letter or digit for each value from 1 up, such as
/// "0123456789ABCDEF". NULL means 1 to 9 and then A to P, or numbers parted by spaces or commas.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_parse(
    shape: *const sudoku_shape,
    text: *const c_char,
    length: usize,
    symbols: *const c_char,
    cells: *mut u8,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    guard(|| unsafe {
        let shape = read_shape(shape)?;
        Out::required(cells)?;
        let reader = new_reader(Size::Side(shape.size()), symbols)?;
        let puzzle =
            reader.one(array(text.cast::<u8>(), length)?).map_err(|found| report(found, error))?;
        let refuse = |reason| report(refusal(&puzzle, reason), error);
        if puzzle.diagonals && !shape.has_diagonals()
            || puzzle.shape.as_ref().is_some_and(|stated| stated.regions() != shape.regions())
        {
            return Err(refuse("the text states another shape"));
        }
        let givens = puzzle.board.cells().ok_or_else(|| refuse(NEEDS_GIVENS))?;
        array_mut(cells, givens.len())?.copy_from_slice(givens);
        Ok(())
    })
}

/// Reads a jigsaw's map of regions, written as one line or as a grid of any letters, digits or
/// numbers. It stores the board's `size`, and in the first size * size `regions` the number of each
/// cell's region, ready for sudoku_shape_new_jigsaw.
///
/// On SUDOKU_BAD_TEXT, `error` (which may be NULL) says where and why.
/// cbindgen:ptrs-as-arrays=[[regions; 625]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_parse_regions(
    text: *const c_char,
    length: usize,
    regions: *mut u8,
    size: *mut u32,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    guard(|| unsafe {
        let (size, _) = (Out::required(size)?, Out::required(regions)?);
        let map = read::regions(array(text.cast::<u8>(), length)?)
            .map_err(|found| report(found, error))?;
        array_mut(regions, map.len())?.copy_from_slice(&map);
        size.set(map.len().isqrt() as u32);
        Ok(())
    })
}
