//! The proper puzzles near a grid.

use std::ffi::c_void;

use crate::ffi::guard::{BAD_ARGUMENT, guard, read_grid};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::solutions::sudoku_visitor;
use crate::ffi::status::sudoku_status;
use crate::generate::{Neighborhood, neighbors};

/// Finds every puzzle with exactly one solution that results from removing `remove` givens from
/// `grid` (at most 2) and then adding `add` givens (at most 3). A new given may go in a cell that
/// was just emptied. With `only_minimal`, it keeps only minimal puzzles. `grid` must break no rule,
/// but may have any number of solutions.
///
/// Once it has found them all, it calls `visit` with each, in rising order as 81-digit numbers. Of
/// puzzles that are isomorphs, only the first is kept. `grid` itself and its isomorphs are left
/// out. Progress counts parts of the search.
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
