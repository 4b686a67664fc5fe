//! Solving, counting, listing and generating for other sizes and shapes.

use std::ffi::c_void;

use super::guard::{BAD_ARGUMENT, Out, array_mut, guard};
use super::options::{sudoku_options, with_options};
use super::shape::{read_board, read_shape, sudoku_shape, write_board};
use super::solutions::sudoku_visitor;
use super::status::sudoku_status;
use crate::shape::{self, Board};

/// Solves the `cells` of a `shape` in place, or returns SUDOKU_NO_SOLUTION.
///
/// If there are several solutions, you get SUDOKU_OK and the same one on every run and CPU. It need
/// not be the smallest, and may change between releases. On the classic shape, the result and the
/// speed are those of sudoku_solve. Large boards and boards with constraints can take very long, so
/// set a timeout for those that you did not make.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_solve(
    shape: *const sudoku_shape,
    cells: *mut u8,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let board = read_board(shape, cells)?;
        write_board(&with_options(options, |options| shape::solve(&board, options))??, cells)
    })
}

/// Like sudoku_count, for the `cells` of a `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_count(
    shape: *const sudoku_shape,
    cells: *const u8,
    limit: u64,
    count: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (count, board) = (Out::required(count)?, read_board(shape, cells)?);
        count.set(with_options(options, |options| shape::count(&board, limit, options))??);
        Ok(())
    })
}

/// Like sudoku_enumerate, for the `cells` of a `shape`. `visit` receives size * size bytes. The
/// order may change between releases, and on the classic shape also with the CPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_enumerate(
    shape: *const sudoku_shape,
    cells: *const u8,
    visit: sudoku_visitor,
    user_data: *mut c_void,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says, and the callbacks get copies.
    guard(|| unsafe {
        let (visit, board) = (visit.ok_or(BAD_ARGUMENT)?, read_board(shape, cells)?);
        let visit = |solution: &Board| visit(user_data, solution.cells().as_ptr());
        with_options(options, |options| shape::enumerate(&board, options, visit))??;
        Ok(())
    })
}

/// Like sudoku_true_candidates, for the `cells` of a `shape` up to 16x16. `marks` has room for
/// size * size items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_true_candidates(
    shape: *const sudoku_shape,
    cells: *const u8,
    marks: *mut u16,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let board = read_board(shape, cells)?;
        // The progress callback may look at the marks, so no reference to them is kept.
        array_mut(marks, board.cells().len())?;
        let found = with_options(options, |options| shape::candidates(&board, options))??;
        array_mut(marks, found.len())?.copy_from_slice(&found);
        Ok(())
    })
}

/// Makes a puzzle of `shape` with as few givens as it can, which may be very hard. To choose the
/// difficulty, use sudoku_generate_board. It stores the givens in `puzzle` and their only solution
/// in `solution`, which may be NULL. The same `seed` and `index` give the same puzzle on every run
/// and CPU, but that may change between releases.
///
/// Up to 9x9 the puzzle is minimal. On a larger board, a given also stays if proving it redundant
/// would take too long. Progress counts the cells tried.
///
/// Returns SUDOKU_NO_SOLUTION if no grid obeys the rules, and SUDOKU_LIMIT if a fixed amount of
/// search finds none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_generate(
    shape: *const sudoku_shape,
    puzzle: *mut u8,
    solution: *mut u8,
    seed: u64,
    index: u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        // A copy, since the progress callback may free the handle.
        let shape = &read_shape(shape)?.clone();
        if puzzle.is_null() {
            return Err(BAD_ARGUMENT);
        }
        let made = with_options(options, |options| shape::generate(shape, seed, index, options))??;
        if !solution.is_null() {
            write_board(&made.solution, solution)?;
        }
        write_board(&made.puzzle, puzzle)
    })
}
