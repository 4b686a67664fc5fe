//! `sudoku_request`: a puzzle, a player's position in it, and what is asked about that.

use std::ffi::c_char;
use std::mem::offset_of;

use super::language::{read_language, sudoku_language};
use crate::ffi::format::{optional_text, store_text};
use crate::ffi::guard::{array, guard, read_sized};
use crate::ffi::shape::{read_shape, sudoku_shape};
use crate::ffi::status::sudoku_status;
use crate::logic::{Notes, Position, Question, Strategy};
use crate::model::{Board, Error, Result, Shape};
use crate::words::Language;

/// How a player keeps pencil marks: SUDOKU_NOTES_FULL or SUDOKU_NOTES_PARTIAL.
pub type sudoku_notes = u32;
/// A cell with marks has all its candidates, so a digit that they omit is ruled out.
pub const SUDOKU_NOTES_FULL: sudoku_notes = 0;
/// Marks say nothing of the digits that they omit.
pub const SUDOKU_NOTES_PARTIAL: sudoku_notes = 1;

/// What else a request asks for: 0, or SUDOKU_REQUEST_ALL and the like, joined by `|`.
pub type sudoku_request_flags = u32;
/// The hint lists every step that is available, simplest first.
pub const SUDOKU_REQUEST_ALL: sudoku_request_flags = 1;
/// Each step also has its sentences as keys with typed arguments.
pub const SUDOKU_REQUEST_MESSAGES: sudoku_request_flags = 2;

/// A puzzle of any shape up to 16x16, and what you ask about it. Set `givens` or `candidates`;
/// any other field may stay zero. Start from SUDOKU_REQUEST_INIT:
///
/// ```c
/// sudoku_request request = SUDOKU_REQUEST_INIT;
/// request.givens = givens;
/// request.without = "uniqueness";
/// ```
///
/// Each array has an item for each cell of the shape, row by row.
#[repr(C)]
pub struct sudoku_request {
    /// The size of this struct as you compiled it, so that it can grow. Too small a size, or a
    /// non-zero byte past the fields that the library knows, is SUDOKU_BAD_ARGUMENT.
    pub struct_size: usize,
    /// The rules. NULL: the classic ones.
    pub shape: *const sudoku_shape,
    /// The puzzle, which must have exactly one solution.
    pub givens: *const u8,
    /// The puzzle as a grid of candidates, in the place of `givens`. They are also the player's
    /// marks, unless `marks` is set.
    pub candidates: *const u16,
    /// The player's digits, which may repeat the givens. NULL: none yet.
    pub entries: *const u8,
    /// The player's pencil marks. NULL: they keep none.
    pub marks: *const u16,
    /// The order in which techniques are tried: "coach", or "explainer", which ratings use. NULL:
    /// "coach".
    pub strategy: *const c_char,
    /// Techniques and families to leave out, with commas between them: "uniqueness, x-wing".
    pub without: *const c_char,
    /// The techniques and families that a hint is to use, written likewise. NULL: any.
    pub technique: *const c_char,
    /// Points to the index of the cell that a hint is to be about. NULL: any.
    pub cell: *const u8,
    /// The language of the sentences. NULL: English.
    pub language: *const sudoku_language,
    /// What `marks` mean.
    pub notes: sudoku_notes,
    /// What else is asked for.
    pub flags: sudoku_request_flags,
}

/// The size of `sudoku_request` in its first release.
const FIRST_SIZE: usize = offset_of!(sudoku_request, flags) + size_of::<u32>();

impl sudoku_request {
    /// The request of the calls that take a classic position alone.
    pub(super) fn classic(givens: *const u8, entries: *const u8, marks: *const u16) -> Self {
        // SAFETY: all zeroes are a valid request.
        let blank = unsafe { std::mem::zeroed() };
        Self { struct_size: size_of::<Self>(), givens, entries, marks, ..blank }
    }
}

/// A request in its Rust form, which borrows nothing of the caller's.
pub(super) struct Request {
    pub(super) position: Position,
    pub(super) strategy: Strategy,
    pub(super) question: Question,
    pub(super) language: Language,
    pub(super) wants_messages: bool,
}

pub(super) fn notes_of(code: sudoku_notes) -> Result<Notes> {
    match code {
        SUDOKU_NOTES_FULL => Ok(Notes::Full),
        SUDOKU_NOTES_PARTIAL => Ok(Notes::Partial),
        _ => Err(Error::BadArgument("the notes are not one of the SUDOKU_NOTES constants")),
    }
}

/// The caller's array with an item for each cell, or nothing for NULL.
unsafe fn optional_cells<'a, T>(shape: &Shape, start: *const T) -> Result<Option<&'a [T]>> {
    // SAFETY: `start` has an item for each cell.
    let cells = (!start.is_null()).then(|| unsafe { array(start, shape.cell_count()) });
    cells.transpose().or(Err(Error::BadArgument("an array of marks is not aligned")))
}

/// What the caller's string names, or nothing for NULL.
unsafe fn named<T: std::str::FromStr<Err = Error>>(name: *const c_char) -> Result<Option<T>> {
    // SAFETY: `name` is NULL or a C string.
    let name = unsafe { optional_text(name) }.or(Err(Error::BadArgument("a name is not UTF-8")))?;
    name.map(str::parse).transpose()
}

unsafe fn read_position(given: &sudoku_request) -> Result<Position> {
    // SAFETY: the shape is NULL or a live handle, and each array is NULL or fits it.
    unsafe {
        let shape = read_shape(given.shape).unwrap_or(&Shape::CLASSIC);
        let givens = optional_cells(shape, given.givens)?;
        let mut position =
            Position::new(match (givens, optional_cells(shape, given.candidates)?) {
                (Some(givens), None) => Board::new(shape, givens)?,
                (None, Some(candidates)) => Board::from_marks(shape, candidates)?,
                _ => return Err(Error::BadArgument("a request has either givens or candidates")),
            });
        if let Some(entries) = optional_cells(shape, given.entries)? {
            position.entries.copy_from_slice(entries);
        }
        position.marks = optional_cells(shape, given.marks)?.map(Vec::from);
        position.notes = notes_of(given.notes)?;
        Ok(position)
    }
}

pub(super) unsafe fn read_request(request: *const sudoku_request) -> Result<Request> {
    // SAFETY: `request` is NULL or as large as it says, all zeroes are a valid request, and each of
    // its pointers is NULL or as the header says.
    unsafe {
        let known_flags = SUDOKU_REQUEST_ALL | SUDOKU_REQUEST_MESSAGES;
        let given = read_sized(request, FIRST_SIZE).ok();
        let given = given.filter(|given| given.flags & !known_flags == 0).ok_or(Error::BadArgument(
            "the request did not start from SUDOKU_REQUEST_INIT, or sets what this library lacks",
        ))?;
        let position = read_position(&given)?;
        let shape = position.givens.shape();
        let cell = given.cell.as_ref().map(|&index| usize::from(index));
        if cell.is_some_and(|index| index >= shape.cell_count()) {
            return Err(Error::BadArgument("the cell is not on the board"));
        }
        let strategy: Strategy = named(given.strategy)?.unwrap_or_default();
        Ok(Request {
            strategy: named(given.without)?.map_or(strategy, |unwanted| strategy.without(unwanted)),
            question: Question {
                all: given.flags & SUDOKU_REQUEST_ALL != 0,
                cell: cell.map(|index| shape.cell(index)),
                techniques: named(given.technique)?,
            },
            language: read_language(given.language).clone(),
            wants_messages: given.flags & SUDOKU_REQUEST_MESSAGES != 0,
            position,
        })
    }
}

/// Says whether a request is well formed, without solving its puzzle. If it is not, `cause` gets
/// why, in English, and cut short to `size` bytes with its NUL. `cause` may be NULL if `size` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_check(
    request: *const sudoku_request,
    cause: *mut c_char,
    size: usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let checked = read_request(request).and_then(|request| request.position.check_fit());
        if let Err(error) = &checked {
            // A cause that is cut short does not change the status.
            let _ = store_text(error, cause, size, std::ptr::null_mut());
        }
        Ok(checked?)
    })
}
