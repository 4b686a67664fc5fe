//! New puzzles and full grids.

use super::order::{read_order, sudoku_order};
use crate::batch::stream_index;
use crate::ffi::guard::{cells_out, guard};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::per_grid::{Batch, cells_of_each};
use crate::ffi::status::sudoku_status;
use crate::generate::{self, Maker};

/// Stores in `grid` a new classic puzzle that meets `order`. If that is NULL, the puzzle is minimal
/// and of any difficulty. sudoku_solve gives its solution.
///
/// The same `order`, `seed` and `index` give the same puzzle in every release. Only a correction to
/// the rating, which the changelog would name, can change a puzzle that was chosen by level, rating
/// or technique.
///
/// Returns SUDOKU_LIMIT if no attempt met the requirements. On SUDOKU_BAD_ARGUMENT,
/// sudoku_check_order says why. Progress counts attempts.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate(
    grid: *mut u8,
    order: *const sudoku_order,
    seed: u64,
    index: u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (grid, order) = (cells_out(grid)?, read_order(order)?);
        grid.set(
            with_options(options, |options| generate::puzzle(&order, seed, index, options))??.0,
        );
        Ok(())
    })
}

/// Fills `count` grids as sudoku_generate does, with the indices from `first` on. If `order` is
/// refused, nothing is written. See "Batches" above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_batch(
    grids: *mut u8,
    count: usize,
    order: *const sudoku_order,
    seed: u64,
    first: u64,
    statuses: *mut sudoku_status,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let order = read_order(order)?;
        let maker = Maker::new(&order, seed)?;
        let together = |start, part: &[[u8; 81]]| {
            maker.first_attempts(stream_index(first, start), part.len()).map(cells_of_each)
        };
        Batch { count, statuses, options, share: maker.share() }.store_together(
            grids.cast::<[u8; 81]>(),
            Some(&together),
            &|item, _, watch| Ok(maker.make(stream_index(first, item), watch)?.0),
        )
    })
}

/// Stores a random full grid in `grid`, with all grids equally likely. It is the solution of the
/// puzzle that sudoku_generate makes from the same `seed` and `index` with a NULL `order`, and is
/// the same in every release. For a batch of full grids, set `min_givens` to 81.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_full(
    grid: *mut u8,
    seed: u64,
    index: u64,
) -> sudoku_status {
    // SAFETY: `grid` is NULL or as the header says.
    guard(|| unsafe {
        cells_out(grid)?.set(generate::full_grid(seed, index).0);
        Ok(())
    })
}
