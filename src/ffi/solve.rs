//! Solving and counting one grid.

use super::guard::{Out, cells_out, checked_grid, guard, read_grid};
use super::options::{never_stop, sudoku_options, with_options};
use super::status::sudoku_status;
use crate::solve::{self, Walked};
use crate::{Error, Options};

/// Past this, `sudoku_solve` stops counting, which bounds its work.
const MAX_RETRIES: u64 = 1 << 32;

/// Solves `grid` in place.
///
/// The result is that of the *plain walk*, which takes the first empty cell in reading order, tries
/// 1 to 9 in turn, places a digit that its row, column and box do not hold, and goes on; when that
/// leads nowhere it takes the digit back and counts one *retry*. So a grid with several solutions
/// gives SUDOKU_OK and always the same one: the smallest, read as an 81-digit number.
///
/// Pass NULL for `retries` unless you need it: that is the fast path. Otherwise it gets the plain
/// walk's exact retry count, which can take thousands of times longer to find than the solution.
/// Past 2^32 it gets SUDOKU_RETRIES_TOO_MANY, and the grid is still solved. On failure it gets 0.
///
/// Returns SUDOKU_OK, SUDOKU_NO_SOLUTION, SUDOKU_CONFLICT, SUDOKU_BAD_CELL or SUDOKU_BAD_ARGUMENT;
/// with `retries`, also SUDOKU_NO_MEMORY.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve(grid: *mut u8, retries: *mut u64) -> sudoku_status {
    // SAFETY: `grid` is NULL or has 81 bytes, and `retries` is NULL or can be written.
    guard(|| unsafe {
        let Some(retries) = Out::optional(retries) else {
            return Ok(solve::classic::fill_smallest(checked_grid(grid)?.as_mut())?);
        };
        retries.set(0);
        let (solution, count) = solve::smallest_with_retries(&read_grid(grid)?, MAX_RETRIES)?;
        retries.set(count.unwrap_or(u64::MAX));
        cells_out(grid)?.set(*solution.cells());
        Ok(())
    })
}

/// Solves `grid` in place, with the first solution that the search meets. That takes about half as
/// long as sudoku_solve on a hard puzzle. For a puzzle with one solution the result is the same;
/// for a grid with several, it may vary with the CPU and the release.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_any(grid: *mut u8) -> sudoku_status {
    // SAFETY: `grid` is NULL or as the header says.
    guard(|| Ok(solve::classic::fill_any(unsafe { checked_grid(grid)?.as_mut() })?))
}

/// Stores the exact retry count of the plain walk (see sudoku_solve), or returns SUDOKU_LIMIT if it
/// is above `limit`. For a grid without a solution it returns SUDOKU_NO_SOLUTION, and stores the
/// count too. Progress is in retries, with no total.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_retries(
    grid: *const u8,
    limit: u64,
    retries: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (out, grid) = (Out::required(retries)?, read_grid(grid)?);
        let Walked { solution, retries } =
            with_options(options, |options| solve::plain_walk(&grid, limit, options))??;
        out.set(retries);
        solution.map(drop).ok_or(Error::NoSolution.into())
    })
}

/// Stores the smaller of the number of solutions and `limit`, and returns SUDOKU_OK, also when there
/// is none. A `limit` of 2 tells whether a puzzle is proper; one of 0 is SUDOKU_BAD_ARGUMENT.
/// Large counts use threads. Progress is in solutions, with no total.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_count(
    grid: *const u8,
    limit: u64,
    count: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says. The caller's grid is borrowed only where
    // no callback can change it.
    guard(|| unsafe {
        let out = Out::required(count)?;
        if limit <= solve::classic::FEW_SOLUTIONS && never_stop(options) {
            // With no callback and no threads, a quick count needs neither a copy nor a guard.
            out.set(solve::count(checked_grid(grid)?.as_ref(), limit, &Options::default())?);
        } else {
            let grid = read_grid(grid)?;
            out.set(with_options(options, |options| solve::count(&grid, limit, options))??);
        }
        Ok(())
    })
}
