//! A random isomorph, the canonical form, and the count of automorphisms.

use crate::batch::{Share, stream_index};
use crate::ffi::guard::{Out, guard, read_grid};
use crate::ffi::options::sudoku_options;
use crate::ffi::per_grid::{Batch, change_one};
use crate::ffi::status::sudoku_status;
use crate::symmetry::{automorphisms, canonical, shuffle};

/// Replaces `grid` with a random isomorph. It need not have a solution.
///
/// The transformation depends only on `seed` and `index`, so you can apply the same one to a puzzle
/// and to its solution. It is the same in every release.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shuffle(grid: *mut u8, seed: u64, index: u64) -> sudoku_status {
    // SAFETY: `grid` is NULL or as the header says.
    guard(|| unsafe { change_one(grid, |grid| shuffle(grid, seed, index)) })
}

/// Applies sudoku_shuffle to `count` grids, with the indices from `first` on. See "Batches" above
/// for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shuffle_batch(
    grids: *mut u8,
    count: usize,
    seed: u64,
    first: u64,
    statuses: *mut sudoku_status,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        Batch { count, statuses, options, share: Share::Many }
            .change_each(grids, &|item, grid| shuffle(grid, seed, stream_index(first, item)))
    })
}

/// Replaces `grid` with its canonical form, which is its smallest isomorph when read as an 81-digit
/// number (the row-minlex form). Two grids are isomorphs exactly if their canonical forms are
/// equal. It accepts any grid that breaks no rule, from empty to full.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_canonical(grid: *mut u8) -> sudoku_status {
    // SAFETY: `grid` is NULL or as the header says.
    guard(|| unsafe { change_one(grid, canonical) })
}

/// Applies sudoku_canonical to `count` grids. See "Batches" above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_canonical_batch(
    grids: *mut u8,
    count: usize,
    statuses: *mut sudoku_status,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        Batch { count, statuses, options, share: Share::Many }
            .change_each(grids, &|_, grid| canonical(grid))
    })
}

/// Stores in `*count` how many of the 1,218,998,108,160 transformations of sudoku_shuffle leave
/// `grid` unchanged. That is 1 for most puzzles, and at most 648 for a full grid. It accepts any
/// grid that breaks no rule.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_automorphisms(grid: *const u8, count: *mut u64) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        Out::required(count)?.set(automorphisms(&read_grid(grid)?)?);
        Ok(())
    })
}
