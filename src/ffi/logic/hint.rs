//! The next hint, the mistakes in a position, all the steps of a puzzle, and playing a step.

use std::ptr::null;

use super::game::play;
use super::request::{notes_of, read_request, sudoku_notes, sudoku_request};
use super::step::{step_of, sudoku_step};
use super::steps::{sudoku_mistake, sudoku_steps};
use crate::ffi::guard::{Out, array_mut, guard};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::status::sudoku_status;
use crate::logic::{Hint, Position};
use crate::model::Shape;

/// A short form of sudoku_request_hint for the classic 9x9, with the default choices. `entries` and
/// `marks` may be NULL. Free `*steps` with sudoku_steps_free.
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

/// Finds the player's mistakes, or else the simplest way forward. It changes none of your arrays.
/// Free `*steps` with sudoku_steps_free. It holds one of these:
///
/// - Mistakes and no steps, if an entry is wrong or a cell's marks rule out its solution.
/// - One step, if the player has marked every empty cell.
/// - Otherwise, the first step that places a digit or removes one of the player's marks. It comes
///   last, after the steps that it depends on.
/// - Nothing, if the puzzle is solved, or if no step fits the request's `cell`, `technique` and
///   `without`. sudoku_steps_solved tells which.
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

/// Plays a `step` from sudoku_steps_get on a player's `entries` and `marks`, which have an item for
/// each cell. A digit that it places is also erased from the marks of the cells that see it. If you
/// apply all the steps of each hint in turn, the game always ends.
///
/// `marks` is NULL if the player keeps none, and `notes` is as in the request. If the puzzle was
/// given as `candidates`, start `marks` as a copy of those.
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
        let position = Position { notes: notes_of(notes)?, ..Position::new(&step.grid) };
        play(position, entries, marks, |position| position.apply(step))
    })
}

/// Finds the mistakes in a classic 9x9 game, without looking for a step. It stores them in
/// `mistakes` in reading order, at most one for each cell, and their number in `*count`. `entries`
/// and `marks` may be NULL. On other shapes, sudoku_request_hint finds the mistakes.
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

/// A short form of sudoku_request_explain for the classic 9x9, with the default choices. Free
/// `*steps` with sudoku_steps_free.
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

/// Finds every step from the givens to the solution. It ignores the request's `entries`, `marks`,
/// `technique`, `cell` and SUDOKU_REQUEST_ALL. With the strategy "explainer", these are the steps
/// behind the puzzle's rating. Progress counts the cells filled. Free `*steps` with
/// sudoku_steps_free.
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
