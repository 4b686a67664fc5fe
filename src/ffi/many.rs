//! Grids with many solutions, and pencil marks.

use std::ffi::c_void;

use super::guard::{BAD_ARGUMENT, Out, array_mut, cells_out, guard, read_grid, read_marks};
use super::options::{sudoku_options, with_options};
use super::status::{Failure, sudoku_status};
use crate::solve::{self, Clues};
use crate::{Error, Grid};

/// Is shown one solution or puzzle: 81 bytes that last until it returns. Return false to stop.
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

/// Calls `visit` on the calling thread with each solution of `grid`, exactly once, in an order that
/// may vary with the CPU and the release. Progress is in solutions, with no total.
///
/// Returns SUDOKU_OK when there are no more, even if there were none, and when `visit` stops it.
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

/// As sudoku_enumerate, but into `solutions`, which has room for `capacity` grids of 81 bytes.
///
/// Returns SUDOKU_OK if all the solutions fit, and SUDOKU_LIMIT, with the buffer full, if there are
/// more. With either, and with SUDOKU_CANCELLED, `count` gets the number stored.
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

/// Stores the *true* candidates of `grid`: each cell's digits that are in at least one solution.
/// Returns SUDOKU_NO_SOLUTION if there is none. Progress is in cells.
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

/// Stores in `solution` the smallest solution in which each cell holds one of its `marks`.
///
/// Pencil marks hold no givens, so marks that cannot be met are SUDOKU_NO_SOLUTION, never
/// SUDOKU_CONFLICT. They can be far harder than any grid of givens, hence the options.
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

/// As sudoku_count, for the solutions in which each cell holds one of its `marks`.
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

/// As sudoku_enumerate, for the solutions in which each cell holds one of its `marks`.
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
