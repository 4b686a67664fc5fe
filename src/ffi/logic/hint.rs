//! The next hint, the mistakes in a position, all the steps of a puzzle, and playing a step.

use std::ptr::null;

use super::request::{notes_of, read_request, sudoku_notes, sudoku_request};
use super::step::{step_of, sudoku_step};
use super::steps::{sudoku_mistake, sudoku_steps};
use crate::ffi::guard::{Out, array_mut, guard, optional_array_mut};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::status::sudoku_status;
use crate::logic::{Hint, Position};
use crate::model::Shape;

/// Finds the simplest way on from a player's position, by the coach strategy.
///
/// `givens` is the puzzle, which must have exactly one solution (else SUDOKU_NO_SOLUTION or
/// SUDOKU_MULTIPLE). `entries` holds the player's digits, and may repeat the givens; NULL means none
/// yet. `marks` holds their pencil marks, or is NULL if they keep none. A cell without any marks is
/// taken as not marked yet. Marks in a filled cell are ignored, and so is a mark whose digit is
/// already in its row, column or box.
///
/// On SUDOKU_OK, `*steps` is yours to release with sudoku_steps_free. It holds one of:
///
/// - mistakes (see sudoku_steps_mistake) and no steps, if an entry is wrong or a cell's solution was
///   struck out of its marks;
/// - one step, for a player with pencil marks;
/// - the steps that lead to a placement, which is the last, for a player without them;
/// - nothing, if the board is full and right.
///
/// It changes none of your arrays: sudoku_step_apply plays a step.
/// cbindgen:ptrs-as-arrays=[[givens; 81], [entries; 81], [marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_hint(
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
    steps: *mut *mut sudoku_steps,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    unsafe { sudoku_request_hint(&sudoku_request::classic(givens, entries, marks), steps, options) }
}

/// Finds a hint as sudoku_hint does, for any request. If that names a cell or a technique, or
/// leaves techniques out, no step may answer it: sudoku_steps_solved tells that from a full board.
///
/// On SUDOKU_BAD_ARGUMENT, sudoku_request_check says what is wrong with the request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_hint(
    request: *const sudoku_request,
    steps: *mut *mut sudoku_steps,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(steps)?;
        let request = read_request(request)?;
        let hint = with_options(options, |options| {
            request.strategy.ask(&request.position, &request.question, options)
        })??;
        out.set(sudoku_steps::handle(hint, request)?);
        Ok(())
    })
}

/// Plays `step`, from sudoku_steps_get, on a player's `entries` and `marks`, which have an item for
/// each cell of its shape and are changed in place. `marks` is NULL if the player keeps none, and
/// `notes` says what they mean. Playing each step of a hint in turn always makes progress. If the
/// puzzle is a grid of candidates, the player keeps marks: start `marks` as a copy of that grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_apply(
    step: *const sudoku_step,
    entries: *mut u8,
    marks: *mut u16,
    notes: sudoku_notes,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (step, _) = step_of(step)?;
        let mut position = Position::new(&step.grid);
        let entries = array_mut(entries, position.entries.len())?;
        let marks = optional_array_mut(marks, entries.len())?;
        position.entries.copy_from_slice(entries);
        position.marks = marks.as_deref().map(Vec::from);
        position.notes = notes_of(notes)?;
        position.apply(step)?;
        entries.copy_from_slice(&position.entries);
        if let (Some(marks), Some(changed)) = (marks, position.marks) {
            marks.copy_from_slice(&changed);
        }
        Ok(())
    })
}

/// Stores the mistakes in a player's position in reading order, at most one a cell, and their
/// number in `count`. The position is as for sudoku_hint, and no step is looked for.
/// cbindgen:ptrs-as-arrays=[[givens; 81], [entries; 81], [marks; 81], [mistakes; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_mistakes(
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
    mistakes: *mut sudoku_mistake,
    count: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let position = read_request(&sudoku_request::classic(givens, entries, marks))?.position;
        let places = array_mut(mistakes, 81)?;
        let count = Out::required(count)?;
        let found = position.mistakes()?;
        count.set(found.len());
        for (place, mistake) in places.iter_mut().zip(found) {
            *place = sudoku_mistake::new(&Shape::CLASSIC, mistake);
        }
        Ok(())
    })
}

/// Finds every step from the givens to the solution, which must be the only one (else
/// SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE). The steps are the coach's, and the hardest puzzles take
/// a second. Progress counts the cells filled.
///
/// On SUDOKU_OK, `*steps` is yours to release with sudoku_steps_free.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_explain(
    grid: *const u8,
    steps: *mut *mut sudoku_steps,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    unsafe {
        sudoku_request_explain(&sudoku_request::classic(grid, null(), null()), steps, options)
    }
}

/// Finds every step as sudoku_explain does, for any request. It starts from the puzzle, and so
/// ignores the player's position, `technique`, `cell` and SUDOKU_REQUEST_ALL. With the strategy
/// "explainer", these are the steps that sudoku_rate rates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_explain(
    request: *const sudoku_request,
    steps: *mut *mut sudoku_steps,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(steps)?;
        let request = read_request(request)?;
        let puzzle = &request.position.givens;
        let steps = with_options(options, |options| request.strategy.steps(puzzle, options))??;
        out.set(sudoku_steps::handle(Hint::Steps(steps), request)?);
        Ok(())
    })
}
