//! Minimising, and asking whether a puzzle is minimal.

use super::order::{sudoku_symmetry, symmetry_of};
use crate::Grid;
use crate::batch::{Share, stream_index};
use crate::ffi::guard::{Out, array, guard, read_grid};
use crate::ffi::options::sudoku_options;
use crate::ffi::per_grid::{Batch, cells_of_each, change_one};
use crate::ffi::status::sudoku_status;
use crate::generate::{is_minimal, minimize, minimize_together};

/// Removes givens from `grid` until it is minimal. With a `symmetry`, givens that map onto each
/// other are removed together. `seed` and `index` choose among the many possible results, in the
/// same way in every release.
///
/// Returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE unless the grid has exactly one solution.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_minimize(
    grid: *mut u8,
    symmetry: sudoku_symmetry,
    seed: u64,
    index: u64,
) -> sudoku_status {
    // SAFETY: `grid` is NULL or as the header says.
    guard(|| unsafe {
        let symmetry = symmetry_of(symmetry)?;
        change_one(grid, |puzzle| minimize(puzzle, symmetry, seed, index))
    })
}

/// Applies sudoku_minimize to `count` grids, with the indices from `first` on. See "Batches" above
/// for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_minimize_batch(
    grids: *mut u8,
    count: usize,
    symmetry: sudoku_symmetry,
    seed: u64,
    first: u64,
    statuses: *mut sudoku_status,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let symmetry = symmetry_of(symmetry)?;
        let together = |start, part: &[[u8; 81]]| {
            let puzzles = part.iter().map(|&cells| Grid::new(cells).ok());
            minimize_together(puzzles, symmetry, seed, stream_index(first, start))
                .map(cells_of_each)
        };
        let batch = Batch { count, statuses, options, share: Share::Together };
        batch.store_together(grids.cast::<[u8; 81]>(), Some(&together), &|item, &cells, _| {
            Ok(minimize(&Grid::new(cells)?, symmetry, seed, stream_index(first, item))?.0)
        })
    })
}

/// Stores in `*minimal` whether the puzzle needs every one of its givens. With a `symmetry`, givens
/// that map onto each other count as one.
///
/// Returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE unless the grid has exactly one solution.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_minimal(
    grid: *const u8,
    symmetry: sudoku_symmetry,
    minimal: *mut bool,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (minimal, symmetry) = (Out::required(minimal)?, symmetry_of(symmetry)?);
        minimal.set(is_minimal(&read_grid(grid)?, symmetry)?);
        Ok(())
    })
}

/// Applies sudoku_is_minimal to `count` grids, and stores 1 or 0 for each in `minimal`. See
/// "Batches" above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_is_minimal_batch(
    grids: *const u8,
    count: usize,
    symmetry: sudoku_symmetry,
    statuses: *mut sudoku_status,
    minimal: *mut u8,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let (grids, symmetry) = (array(grids.cast::<[u8; 81]>(), count)?, symmetry_of(symmetry)?);
        Batch { count, statuses, options, share: Share::Few }.store(minimal, &|item, _, _| {
            Ok(is_minimal(&Grid::new(grids[item])?, symmetry)?.into())
        })
    })
}
