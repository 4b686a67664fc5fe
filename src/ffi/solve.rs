//! Solving and counting one grid.

use super::guard::{Out, cells_out, checked_grid, guard, read_grid};
use super::options::{never_stop, sudoku_options, with_options};
use super::status::sudoku_status;
use crate::solve::{self, MAX_RETRIES, Walked};
use crate::{Error, Options};

/// Solves `grid` in place. If it has several solutions, you get SUDOKU_OK and the smallest one,
/// read as an 81-digit number. Use sudoku_count to learn whether the solution is unique.
///
/// Pass NULL for `retries` unless you need it. Otherwise it receives the count that sudoku_retries
/// describes, which can take thousands of times longer to find than the solution: allow a second
/// for the worst grids. If the count is above 2^32, it receives SUDOKU_RETRIES_TOO_MANY and the
/// grid is still solved. On failure it receives 0.
///
/// Returns SUDOKU_NO_SOLUTION if there is no solution.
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

/// Solves `grid` in place with the first solution that the search finds, or returns
/// SUDOKU_NO_SOLUTION. If there are several, the choice may vary with the CPU and the release.
///
/// It is as fast as sudoku_solve on most puzzles, and up to twice as fast on the hardest.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_any(grid: *mut u8) -> sudoku_status {
    // SAFETY: `grid` is NULL or as the header says.
    guard(|| Ok(solve::classic::fill_any(unsafe { checked_grid(grid)?.as_mut() })?))
}

/// Stores in `*retries` how often simple backtracking takes a digit back before it solves `grid`.
/// That method goes to the first empty cell in reading order, and tries in rising order each digit
/// that its row, column and box do not hold. It finds the same solution as sudoku_solve.
///
/// Returns SUDOKU_LIMIT if the count is above `limit`. For a grid without a solution, it returns
/// SUDOKU_NO_SOLUTION and still stores the count. Progress counts retries, and has no total.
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

/// Counts the solutions of `grid`, stopping at `limit`, and stores the number in `*count`. With a
/// `limit` of 2, a count of 1 means that the solution is unique. `limit` must not be 0.
///
/// A grid with no solution gives SUDOKU_OK and a count of 0. Large counts use threads. Progress
/// counts solutions, and has no total.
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
