//! Solving, counting, listing and generating for other sizes and shapes.

use std::ffi::c_void;

use super::guard::{BAD_ARGUMENT, Out, array_mut, guard};
use super::many::sudoku_visitor;
use super::options::{sudoku_options, with_options};
use super::shape::{read_board, read_shape, sudoku_shape, write_board};
use super::status::sudoku_status;
use crate::shape::{self, Board};

/// Fills in `cells` with a solution, or returns SUDOKU_NO_SOLUTION.
///
/// A board with several solutions gives SUDOKU_OK, and the same one on every run and CPU. It need
/// not be the smallest, and may change between releases. A plain 9x9 shape gives what sudoku_solve
/// does, as fast. A large board, or one with constraints, has no useful bound on its time,
/// so set a timeout for those that you did not make.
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

/// Stores in `count` the smaller of the number of solutions and `limit`, and returns SUDOKU_OK,
/// also for 0 solutions. A `limit` of 2 tells whether a puzzle is proper; 0 is SUDOKU_BAD_ARGUMENT.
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

/// Calls `visit` on your thread with each solution once, until it returns false. Either way the
/// result is SUDOKU_OK, also for 0 solutions. The size * size bytes of `solution` last until
/// `visit` returns. Memory does not grow with the number of solutions.
///
/// The order may change between releases and, for a plain 9x9 shape alone, with the CPU.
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

/// Stores the *true* candidates of a board up to 16x16 in its size * size `marks`: each cell's
/// digits that are in at least one solution. Returns SUDOKU_NO_SOLUTION if there is none.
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

/// Stores puzzle number `index` of `seed` in `puzzle`, and its one solution in `solution`, which
/// may be NULL. Each takes size * size bytes. The puzzle is the same on every run and CPU, but may
/// change between releases.
///
/// Up to 9x9 the puzzle is minimal. On a larger board a given also stays where it is too hard to
/// prove that it can go, so the solution is always unique. A shape that cannot be filled is
/// SUDOKU_NO_SOLUTION, and one that defeats a fixed amount of search is SUDOKU_LIMIT. Progress is
/// the number of cells tried.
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
