//! `sudoku_request`: a puzzle, a player's position in it, and what is asked about that.

use std::ffi::c_char;
use std::mem::offset_of;

use super::language::{read_language, sudoku_language};
use crate::ffi::guard::{array, guard, read_sized};
use crate::ffi::shape::{read_shape, sudoku_shape};
use crate::ffi::status::sudoku_status;
use crate::ffi::text::{optional_text, store_cause};
use crate::logic::{Notes, Position, Question, Strategy};
use crate::model::{Board, Error, Result, Shape};
use crate::words::Language;

/// What a player's pencil marks mean: SUDOKU_NOTES_FULL or SUDOKU_NOTES_PARTIAL.
pub type sudoku_notes = u32;
/// A cell that has marks lists all its candidates, so the player has ruled out any other digit.
pub const SUDOKU_NOTES_FULL: sudoku_notes = 0;
/// The player notes only some candidates, so a missing mark means nothing.
pub const SUDOKU_NOTES_PARTIAL: sudoku_notes = 1;

/// Flags for a sudoku_request: 0, or SUDOKU_REQUEST constants joined with `|`.
pub type sudoku_request_flags = u32;
/// The hint lists every step that is available now, simplest first. There are often hundreds.
pub const SUDOKU_REQUEST_ALL: sudoku_request_flags = 1;
/// Each step also has its `nudge_message` and `explanation_message`.
pub const SUDOKU_REQUEST_MESSAGES: sudoku_request_flags = 2;

/// A puzzle up to 16x16, a player's progress in it, and the kind of hint that you want. Start from
/// SUDOKU_REQUEST_INIT, and set either `givens` or `candidates`. All other fields are optional.
/// Each array has an item for each cell of the shape.
#[repr(C)]
pub struct sudoku_request {
    /// SUDOKU_REQUEST_INIT sets this.
    pub struct_size: usize,
    /// The rules. NULL means the classic 9x9.
    pub shape: *const sudoku_shape,
    /// The puzzle, which must have exactly one solution.
    pub givens: *const u8,
    /// The puzzle as pencil marks, instead of `givens`. They also count as the player's marks,
    /// unless `marks` is set.
    pub candidates: *const u16,
    /// The player's digits, which may repeat the givens. NULL means none yet.
    pub entries: *const u8,
    /// The player's pencil marks, or NULL if they keep none. A cell without any counts as not
    /// marked yet. Marks in a filled cell are ignored, and so is a mark whose digit is already in a
    /// cell that it sees.
    pub marks: *const u16,
    /// "coach" or "explainer". NULL means "coach".
    pub strategy: *const c_char,
    /// Techniques and families not to use, separated by commas, such as "uniqueness, x-wing". NULL
    /// leaves none out. sudoku_techniques_new lists the names.
    pub without: *const c_char,
    /// The hint must use one of these techniques or families, written as for `without`. NULL means
    /// any.
    pub technique: *const c_char,
    /// Points to the index of a cell that the hint must fill or remove a candidate from. NULL means
    /// any cell.
    pub cell: *const u8,
    /// The language of the sentences. NULL means English.
    pub language: *const sudoku_language,
    /// What `marks` mean. The default is SUDOKU_NOTES_FULL.
    pub notes: sudoku_notes,
    /// 0, or SUDOKU_REQUEST constants joined with `|`.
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
        position.check_fit()?;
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

/// Returns SUDOKU_OK if a request is well formed. It does not solve the puzzle. On failure, `cause`
/// receives the reason as a string of at most `size` bytes. `cause` may be NULL if `size` is 0.
///
/// Every call refuses a request that fails this check, even for a field that it does not use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_check(
    request: *const sudoku_request,
    cause: *mut c_char,
    size: usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let checked = read_request(request).map(drop);
        if let Err(error) = &checked {
            store_cause(error, cause, size);
        }
        Ok(checked?)
    })
}
