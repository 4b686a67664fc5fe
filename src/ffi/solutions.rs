//! Listing solutions, and solving pencil marks.

use std::ffi::c_void;

use super::guard::{BAD_ARGUMENT, Out, array_mut, cells_out, guard, read_grid, read_marks};
use super::options::{sudoku_options, with_options};
use super::status::{Failure, sudoku_status};
use crate::solve::{self, Clues};
use crate::{Error, Grid};

/// A callback that receives the cells of one solution or puzzle, on the calling thread. The cells
/// are valid only until it returns. Return true to go on, or false to stop.
pub type sudoku_visitor =
    Option<unsafe extern "C" fn(user_data: *mut c_void, solution: *const u8) -> bool>;

unsafe fn enumerate(
    puzzle: Clues,
    visit: sudoku_visitor,
    user_data: *mut c_void,
    options: *const sudoku_options,
) -> Result<(), Failure> {
    let visit = visit.ok_or(BAD_ARGUMENT)?;
    // SAFETY: the caller gave this callback for this `user_data`, and the solution outlasts it.
    let visit = |solution: &Grid| unsafe { visit(user_data, solution.cells().as_ptr()) };
    // SAFETY: `options` is the caller's, and the clues are a copy.
    unsafe { with_options(options, |options| solve::enumerate(puzzle, options, visit)) }??;
    Ok(())
}

/// Calls `visit` once with each solution of `grid`, and passes `user_data` on to it. The order may
/// vary with the CPU and the release. Progress counts solutions, and has no total.
///
/// Returns SUDOKU_OK even if there was no solution, or if `visit` stopped the search.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_enumerate(
    grid: *const u8,
    visit: sudoku_visitor,
    user_data: *mut c_void,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says, and the callbacks get copies.
    guard(|| unsafe { enumerate((&read_grid(grid)?).into(), visit, user_data, options) })
}

/// Stores the solutions of `grid` in `solutions`, which has room for `capacity` grids of 81 bytes.
/// Their order may vary, as for sudoku_enumerate.
///
/// Returns SUDOKU_OK if they all fit, and SUDOKU_LIMIT if the array is full and there are more. In
/// both cases, and with SUDOKU_CANCELLED, `*count` receives the number that were stored.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solutions(
    grid: *const u8,
    solutions: *mut u8,
    capacity: usize,
    count: *mut usize,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (out, grid) = (Out::required(count)?, read_grid(grid)?);
        // The progress callback may look at the buffer, so no reference to it is kept.
        let solutions = solutions.cast::<[u8; 81]>();
        array_mut(solutions, capacity)?;
        let mut free = 0..capacity;
        let store = |solution: &Grid| {
            free.next().map(|index| solutions.add(index).write(*solution.cells())).is_some()
        };
        let met = with_options(options, |options| solve::enumerate(&grid, options, store))?;
        if matches!(met, Ok(_) | Err(Error::Cancelled)) {
            out.set(capacity - free.len());
        }
        if met? > capacity as u64 { Err(Error::Limit.into()) } else { Ok(()) }
    })
}

/// Stores in `marks` the digits that each cell of `grid` holds in at least one solution. Returns
/// SUDOKU_NO_SOLUTION if there is none. Progress counts cells.
/// cbindgen:ptrs-as-arrays=[[grid; 81], [marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_true_candidates(
    grid: *const u8,
    marks: *mut u16,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (out, grid) = (cells_out(marks)?, read_grid(grid)?);
        out.set(*with_options(options, |options| solve::true_candidates(&grid, options))??.cells());
        Ok(())
    })
}

/// Solves a puzzle that is given as pencil marks. It stores in `solution` the smallest solution in
/// which each cell holds one of its `marks`.
///
/// Returns SUDOKU_NO_SOLUTION if there is none, and never SUDOKU_CONFLICT. Such puzzles can be far
/// harder than any grid of givens, so set a timeout for those that you did not make.
/// cbindgen:ptrs-as-arrays=[[marks; 81], [solution; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_marks(
    marks: *const u16,
    solution: *mut u8,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (out, marks) = (cells_out(solution)?, read_marks(marks)?);
        out.set(
            *with_options(options, |options| solve::smallest_within(&marks, options))??.cells(),
        );
        Ok(())
    })
}

/// Like sudoku_count, for the solutions in which each cell holds one of its `marks`.
/// cbindgen:ptrs-as-arrays=[[marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_count_marks(
    marks: *const u16,
    limit: u64,
    count: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (out, marks) = (Out::required(count)?, read_marks(marks)?);
        out.set(with_options(options, |options| solve::count(&marks, limit, options))??);
        Ok(())
    })
}

/// Like sudoku_enumerate, for the solutions in which each cell holds one of its `marks`.
/// cbindgen:ptrs-as-arrays=[[marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_enumerate_marks(
    marks: *const u16,
    visit: sudoku_visitor,
    user_data: *mut c_void,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says, and the callbacks get copies.
    guard(|| unsafe { enumerate((&read_marks(marks)?).into(), visit, user_data, options) })
}
