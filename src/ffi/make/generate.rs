//! New puzzles and full grids.

use super::order::{read_order, sudoku_order};
use crate::batch::stream_index;
use crate::ffi::guard::{cells_out, guard};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::per_grid::{Batch, cells_of_each};
use crate::ffi::status::sudoku_status;
use crate::generate::{self, Maker};

/// Makes puzzle `index` of `seed` to an order, which may be NULL. The puzzle has exactly one
/// solution, which sudoku_solve gives, and meets the order. Any `seed` will do, such as the time:
/// each has its own stream of puzzles, and `index` counts along that from 0.
///
/// The same order, seed and index give the same puzzle in every release. (An order with a level, a
/// rating or a technique may change with a correction to the rating, which the changelog names.)
///
/// SUDOKU_BAD_ARGUMENT: the order is refused, and sudoku_check_order says why. SUDOKU_LIMIT: none
/// of its attempts met it. Progress counts attempts, out of the most that the order allows.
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

/// Fills `count` grids of 81 bytes each as sudoku_generate does, with the indices from `first` on,
/// on several threads. Progress counts grids. A refused order changes nothing.
///
/// `statuses` has room for `count`, or is NULL. A grid that fails gets its status, is untouched and
/// does not disturb the others. After a cancel, each grid not yet done is marked SUDOKU_CANCELLED.
/// The call returns SUDOKU_OK only if every grid did; else SUDOKU_CANCELLED if it was, else the
/// first failed grid's status.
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

/// Makes full grid `index` of `seed`, all grids being equally likely. It is the solution of the
/// puzzle that sudoku_generate makes with no order, and the same in every release. For a batch of
/// them, order 81 givens.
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
