//! The next hint, the mistakes in a position, and all the steps of a puzzle.

use std::ffi::c_char;
use std::ptr::null;

use super::input::{read_position, read_puzzle, read_strategy};
use super::steps::{sudoku_mistake, sudoku_steps};
use crate::ffi::guard::{Out, array_mut, guard};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::shape::sudoku_shape;
use crate::ffi::status::sudoku_status;
use crate::logic::Hint;
use crate::model::Shape;

/// Finds the simplest way on from a player's position.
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
/// It changes none of your arrays: to play a step, apply its `placements` and `eliminations`.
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
    unsafe { sudoku_shape_hint(null(), givens, entries, marks, null(), steps, options) }
}

/// Finds a hint as sudoku_hint does, on any shape and by any strategy.
///
/// A NULL `shape` is the classic one, and a size above 16 is SUDOKU_BAD_ARGUMENT. `givens`, `entries`
/// and `marks` have an item for each of its cells.
///
/// `strategy` names the order in which techniques are tried: "explainer", which ratings use, or
/// "naked-singles-first". NULL is that of sudoku_hint, and any other name SUDOKU_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_hint(
    shape: *const sudoku_shape,
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
    strategy: *const c_char,
    steps: *mut *mut sudoku_steps,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(steps)?;
        let position = read_position(shape, givens, entries, marks)?;
        let strategy = read_strategy(strategy)?;
        let (steps, mistakes) =
            match with_options(options, |options| strategy.hint(&position, options))?? {
                Hint::Steps(steps) => (steps, Vec::new()),
                Hint::Mistakes(mistakes) => (Vec::new(), mistakes),
                Hint::Solved => (Vec::new(), Vec::new()),
            };
        out.set(sudoku_steps::handle(position.givens.shape(), steps, &mistakes)?);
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
        let position = read_position(null(), givens, entries, marks)?;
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
/// SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE). These are the steps that sudoku_rate rates, and they take
/// as long. Progress counts the cells filled.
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
    unsafe { sudoku_shape_explain(null(), grid, null(), steps, options) }
}

/// Finds every step as sudoku_explain does, with a `shape` and a `strategy` as for sudoku_shape_hint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_explain(
    shape: *const sudoku_shape,
    cells: *const u8,
    strategy: *const c_char,
    steps: *mut *mut sudoku_steps,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(steps)?;
        let puzzle = read_puzzle(shape, cells)?;
        let strategy = read_strategy(strategy)?;
        let steps = with_options(options, |options| strategy.steps(&puzzle, options))??;
        out.set(sudoku_steps::handle(puzzle.shape(), steps, &[])?);
        Ok(())
    })
}
