//! The next hint, the mistakes in a position, and all the steps of a puzzle.

use super::steps::{sudoku_mistake, sudoku_steps};
use crate::Grid;
use crate::ffi::guard::{Out, array_mut, guard, read_grid, read_marks};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::status::{Failure, sudoku_status};
use crate::logic::{self, Hint, Position};

unsafe fn read_position(
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
) -> Result<Position, Failure> {
    unsafe {
        Ok(Position {
            givens: read_grid(givens)?,
            entries: if entries.is_null() { Grid::EMPTY } else { read_grid(entries)? },
            marks: if marks.is_null() { None } else { Some(read_marks(marks)?) },
        })
    }
}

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
    guard(|| unsafe {
        let (out, position) = (Out::required(steps)?, read_position(givens, entries, marks)?);
        let (steps, mistakes) =
            match with_options(options, |options| logic::hint(&position, options))?? {
                Hint::Steps(steps) => (steps, Vec::new()),
                Hint::Mistakes(mistakes) => (Vec::new(), mistakes),
                Hint::Solved => (Vec::new(), Vec::new()),
            };
        out.set(sudoku_steps::handle(steps, mistakes)?);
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
    guard(|| unsafe {
        let position = read_position(givens, entries, marks)?;
        let (places, count) = (array_mut(mistakes, 81)?, Out::required(count)?);
        let found = position.mistakes()?;
        count.set(found.len());
        places.iter_mut().zip(found).for_each(|(place, mistake)| *place = mistake.into());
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
    guard(|| unsafe {
        let (out, puzzle) = (Out::required(steps)?, read_grid(grid)?);
        let steps = with_options(options, |options| logic::steps(&puzzle, options))??;
        out.set(sudoku_steps::handle(steps, Vec::new())?);
        Ok(())
    })
}
