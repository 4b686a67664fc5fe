//! The proper puzzles near a grid.

use std::ffi::c_void;

use crate::ffi::guard::{BAD_ARGUMENT, guard, read_grid};
use crate::ffi::many::sudoku_visitor;
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::status::sudoku_status;
use crate::generate::{Neighborhood, neighbors};

/// Finds every proper puzzle that results when `remove` givens are taken from `grid` (at most 2) and
/// `add` are then put in (at most 3). An added given may go in a cell just emptied, with any digit.
/// With `only_minimal`, a puzzle that has a given to spare is left out. `grid` must obey the rules,
/// but may have any number of solutions.
///
/// Once all are found, it calls `visit` with each on the calling thread, until that returns false.
/// They come in rising order, read as 81-digit numbers. Of those that are isomorphs only the first is
/// kept, and `grid` itself and its isomorphs are left out. Progress is in parts of the search.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_neighbors(
    grid: *const u8,
    remove: u32,
    add: u32,
    only_minimal: bool,
    visit: sudoku_visitor,
    user_data: *mut c_void,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says, and the callback gets copies.
    guard(|| unsafe {
        let (grid, visit) = (read_grid(grid)?, visit.ok_or(BAD_ARGUMENT)?);
        let near =
            Neighborhood { remove: remove as usize, add: add as usize, is_minimal: only_minimal };
        let show = |puzzle: &crate::Grid| visit(user_data, puzzle.cells().as_ptr());
        with_options(options, |options| {
            neighbors(&grid, near, options).map(|puzzles| puzzles.iter().all(show))
        })??;
        Ok(())
    })
}
