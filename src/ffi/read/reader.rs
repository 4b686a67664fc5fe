//! Many puzzles from a stream.

use std::ffi::{CStr, CString, c_char};
use std::ptr;

use libc::FILE;

use super::file::{feed_line, has_more_at_hand};
use super::parse::{classic_givens, report, sudoku_text_error};
use crate::ffi::cancellation::without_cancellation;
use crate::ffi::guard::{BAD_ARGUMENT, Out, array, array_mut, guard};
use crate::ffi::logic::request::{SUDOKU_NOTES_FULL, SUDOKU_NOTES_PARTIAL};
use crate::ffi::shape::{new_handle, sudoku_shape, sudoku_shape_free};
use crate::ffi::status::{Failure, sudoku_status};
use crate::ffi::text::optional_text;
use crate::memory;
use crate::model::{Constraint, Notes, Position};
use crate::read::{Expect, Puzzle, Reader};

/// Tells sudoku_reader_new to find the size itself: 9x9, or 4x4, 16x16 or 25x25 if the text fits
/// only that. The first puzzle sets the size of the whole input.
pub const SUDOKU_ANY_SIZE: u32 = 0;

/// A puzzle that a reader found. It and all that it points to belong to the reader, and are valid
/// until the next call on that reader.
#[repr(C)]
pub struct sudoku_puzzle {
    /// The line where its cells start, from 1.
    pub line: u64,
    /// The number of rows, of columns and of symbols.
    pub size: u32,
    /// Whether the text says that both long diagonals hold each symbol once.
    pub diagonals: bool,
    /// The size * size givens, which may break a rule. NULL if the puzzle is given as pencil marks.
    pub cells: *const u8,
    /// 81 pencil marks. If `cells` is NULL, they are the puzzle. Otherwise they are the player's
    /// marks in a saved 9x9 game with full notes, or NULL. To restore a game on any board, use
    /// `entries` and `player_marks`.
    pub marks: *const u16,
    /// The same as `entries` on a 9x9 board, and otherwise NULL.
    pub position: *const u8,
    /// Its title, or NULL.
    pub title: *const c_char,
    /// All its rules, if the text states boxes, regions or any constraint but the diagonals.
    /// Otherwise it is NULL, and you can make the shape from `size` and `diagonals`.
    pub shape: *const sudoku_shape,
    /// The symbols that it is written in, if the text or sudoku_reader_new states them. Otherwise
    /// NULL.
    pub symbols: *const c_char,
    /// In a saved game, the size * size cells with the givens and the player's entries. Otherwise
    /// NULL.
    pub entries: *const u8,
    /// In a saved game, the player's size * size pencil marks, if there are any. Otherwise NULL.
    pub player_marks: *const u16,
    /// What `player_marks` mean, as in a sudoku_request: 0 for full notes, or 1 for partial ones.
    pub notes: u32,
}

/// Reads the puzzles of one input, with their rules. Only one thread at a time may use it.
pub struct sudoku_reader {
    reader: Reader,
    expects_more: bool,
    /// What the reader gave last, and the view of it that the caller has.
    last: Option<crate::Result<Puzzle>>,
    view: Option<sudoku_puzzle>,
    /// What else the view points to.
    title: Option<CString>,
    symbols: Option<CString>,
    shape: Option<OwnedShape>,
}

struct OwnedShape(*mut sudoku_shape);

impl Drop for OwnedShape {
    fn drop(&mut self) {
        // SAFETY: the handle came from `new_handle`, and is freed only here.
        unsafe { sudoku_shape_free(self.0) };
    }
}

impl sudoku_reader {
    /// A view of the last puzzle, or NULL if there is none.
    fn show(&mut self) -> Result<*const sudoku_puzzle, Failure> {
        let Some(Ok(puzzle)) = &self.last else { return Ok(ptr::null()) };
        let shape = puzzle.board.shape();
        let has_shape = self.reader.has_read_regions()
            || shape.constraints().iter().any(|constraint| *constraint != Constraint::Diagonals);
        self.shape = if has_shape { Some(OwnedShape(new_handle(shape.clone())?)) } else { None };
        self.title = puzzle.title.as_deref().and_then(|title| CString::new(title).ok());
        self.symbols = puzzle.symbols.as_deref().and_then(|symbols| CString::new(symbols).ok());
        let game = puzzle.position.as_deref();
        let position = game.filter(|_| shape.size() == 9);
        let own_marks = puzzle.board.marks();
        let marks = own_marks.or(position.and_then(Position::full_marks));
        Ok(self.view.insert(sudoku_puzzle {
            line: puzzle.line,
            size: shape.size() as u32,
            diagonals: shape.has_diagonals(),
            cells: if own_marks.is_none() { puzzle.board.cells().as_ptr() } else { ptr::null() },
            marks: marks.map_or(ptr::null(), <[u16]>::as_ptr),
            position: position.map_or(ptr::null(), |game| game.entries.as_ptr()),
            title: self.title.as_deref().map_or(ptr::null(), CStr::as_ptr),
            shape: self.shape.as_ref().map_or(ptr::null(), |shape| shape.0),
            symbols: self.symbols.as_deref().map_or(ptr::null(), CStr::as_ptr),
            entries: game.map_or(ptr::null(), |game| game.entries.as_ptr()),
            player_marks: game
                .and_then(|game| game.marks.as_deref())
                .map_or(ptr::null(), <[u16]>::as_ptr),
            notes: match game.map(|game| game.notes).unwrap_or_default() {
                Notes::Full => SUDOKU_NOTES_FULL,
                Notes::Partial => SUDOKU_NOTES_PARTIAL,
            },
        }))
    }
}

/// Makes a reader for one input, which may hold any number of puzzles. It reads the forms of
/// sudoku_parse, tables, the formats of sudoku_shape_export, and other programs' saved games and
/// killers. Free `*reader` with sudoku_reader_free.
///
/// `size` is the size of the boards, from 1 to 25, or SUDOKU_ANY_SIZE. `symbols` may be NULL.
/// Otherwise it is as for sudoku_shape_parse, and its length sets the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_new(
    size: u32,
    symbols: *const c_char,
    reader: *mut *mut sudoku_reader,
) -> sudoku_status {
    // SAFETY: `symbols` is NULL or a C string, and `reader` is writable.
    guard(|| unsafe {
        let out = Out::required(reader)?;
        let size = (size != SUDOKU_ANY_SIZE).then_some(size as usize);
        let symbols = optional_text(symbols)?.map(memory::string).transpose()?;
        let reader = Reader::of_cells(Expect { size, symbols, ..Expect::default() })?;
        let handle = sudoku_reader {
            reader,
            expects_more: false,
            last: None,
            view: None,
            title: None,
            symbols: None,
            shape: None,
        };
        out.set(Box::into_raw(Box::new(handle)));
        Ok(())
    })
}

/// Frees a reader. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_free(reader: *mut sudoku_reader) {
    if !reader.is_null() {
        // SAFETY: it came from sudoku_reader_new, and the caller frees it once.
        drop(unsafe { Box::from_raw(reader) });
    }
}

/// Copies the next `length` bytes of the input into the reader. You may split the input anywhere.
/// If you take the puzzles out after each piece, memory does not grow with the input. To feed a
/// file in pieces, call sudoku_reader_expect_more first.
///
/// Returns SUDOKU_BAD_ARGUMENT after sudoku_reader_finish.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_feed(
    reader: *mut sudoku_reader,
    text: *const c_char,
    length: usize,
) -> sudoku_status {
    // SAFETY: `reader` is NULL or a live handle, and `text` has `length` bytes.
    guard(|| unsafe {
        Ok(reader.as_mut().ok_or(BAD_ARGUMENT)?.reader.feed(array(text.cast(), length)?)?)
    })
}

/// Says whether you can feed more of the input, or finish it, without waiting for an answer. That is
/// true of a file, but not of a person who types. It starts as false.
///
/// Where nothing separates grids of rows, only the text below a grid shows that it has lost a row.
/// While `expects_more` is true, a grid that ends a piece waits for that text. Otherwise it is
/// returned at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_expect_more(
    reader: *mut sudoku_reader,
    expects_more: bool,
) -> sudoku_status {
    guard(|| {
        // SAFETY: `reader` is NULL or a live handle.
        unsafe { reader.as_mut() }.ok_or(BAD_ARGUMENT)?.expects_more = expects_more;
        Ok(())
    })
}

/// Tells the reader that the input has ended, so that you can take out its last puzzles. If the
/// input held no puzzle, the next attempt to take one gives SUDOKU_BAD_TEXT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_finish(reader: *mut sudoku_reader) -> sudoku_status {
    guard(|| {
        // SAFETY: `reader` is NULL or a live handle.
        unsafe { reader.as_mut() }.ok_or(BAD_ARGUMENT)?.reader.finish();
        Ok(())
    })
}

/// Takes out the next puzzle and points `*puzzle` at it. SUDOKU_OK with a NULL `*puzzle` means that
/// the reader needs more input or, after sudoku_reader_finish, that there are no more puzzles.
///
/// SUDOKU_BAD_TEXT means that one puzzle could not be read. `*puzzle` is then NULL, and the next
/// call goes on with the puzzle after it. After SUDOKU_NO_MEMORY, the rest of the input may be
/// lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_next(
    reader: *mut sudoku_reader,
    puzzle: *mut *const sudoku_puzzle,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: the caller promises what `take_next` needs.
    guard(|| unsafe { take_next(reader, None, puzzle, error) })
}

/// Like sudoku_reader_next, but it feeds the reader from `file` and finishes it at the end of the
/// file. So SUDOKU_OK with a NULL `*puzzle` means that there are no more puzzles. It reads a line
/// at a time, no further than it must, and never closes the file. After a grid of rows, it reads on
/// until the text below shows that the grid has lost no row, or until a pipe has paused for 10 ms.
///
/// Returns SUDOKU_IO if reading fails. Nothing is lost, so you may call it again after clearerr.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_next_from(
    reader: *mut sudoku_reader,
    file: *mut FILE,
    puzzle: *mut *const sudoku_puzzle,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: the caller promises what `take_next` needs.
    guard(|| unsafe {
        let file = ptr::NonNull::new(file).ok_or(BAD_ARGUMENT)?;
        without_cancellation(|| take_next(reader, Some(file), puzzle, error))
    })
}

/// # Safety
/// `reader` is NULL or a live handle, `file` is open, and `puzzle` and `error` are NULL or writable.
unsafe fn take_next(
    reader: *mut sudoku_reader,
    file: Option<ptr::NonNull<FILE>>,
    puzzle: *mut *const sudoku_puzzle,
    error: *mut sudoku_text_error,
) -> Result<(), Failure> {
    // SAFETY: as the caller promises.
    let handle = unsafe { reader.as_mut() }.ok_or(BAD_ARGUMENT)?;
    // SAFETY: as the caller promises.
    let out = unsafe { Out::required(puzzle) }?;
    out.set(ptr::null());
    loop {
        handle.last = handle.reader.next_confirmed(|| {
            // SAFETY: as the caller promises.
            handle.expects_more
                || file.is_some_and(|file| unsafe { has_more_at_hand(file.as_ptr()) })
        });
        match (&handle.last, file.filter(|_| !handle.reader.is_finished())) {
            // SAFETY: as the caller promises.
            (Some(Err(found)), _) => return Err(unsafe { report(found.clone(), error) }),
            // SAFETY: as the caller promises.
            (None, Some(file)) => unsafe { feed_line(&mut handle.reader, file.as_ptr()) }?,
            _ => return handle.show().map(|view| out.set(view)),
        }
    }
}

/// Takes out up to `capacity` classic 9x9 puzzles, ready for sudoku_solve_batch. It stores 81 bytes
/// for each in `grids`, and their number in `*count`. SUDOKU_OK with fewer than `capacity` means
/// that the reader needs more input, or that there are no more puzzles.
///
/// It stops with SUDOKU_BAD_TEXT at a puzzle that cannot be read, is given as pencil marks or has
/// other rules. `grids` and `*count` then hold the puzzles before it, and the next call goes on
/// with the puzzle after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_reader_next_grids(
    reader: *mut sudoku_reader,
    grids: *mut u8,
    capacity: usize,
    count: *mut usize,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: `reader` is NULL or a live handle, `grids` has room for `capacity` grids, and `count`
    // and `error` are NULL or writable.
    guard(|| unsafe {
        let handle = reader.as_mut().ok_or(BAD_ARGUMENT)?;
        let count = Out::required(count)?;
        let grids = array_mut(grids.cast::<[u8; 81]>(), capacity)?;
        count.set(0);
        for (index, grid) in grids.iter_mut().enumerate() {
            // A reference spares moving the puzzle, which would take as long as reading it.
            let Some(read) = &handle.reader.next_confirmed(|| handle.expects_more) else { break };
            let givens = read.as_ref().map_err(Clone::clone).and_then(classic_givens);
            *grid = *givens.map_err(|found| report(found, error))?.cells();
            count.set(index + 1);
        }
        Ok(())
    })
}
