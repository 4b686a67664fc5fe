//! Solving and counting many boards, each with a shape of its own.

use super::guard::{array, array_mut, guard, optional_array_mut};
use super::options::{sudoku_options, with_options};
use super::shape::{read_board, sudoku_shape, write_board};
use super::status::{Failure, SUDOKU_CANCELLED, SUDOKU_OK, status_of, sudoku_status};
use crate::shape::{self, Board};
use crate::{Options, Result, memory};

/// One board of a batch.
#[repr(C)]
pub struct sudoku_board {
    /// Its rules, which must not be NULL. Several boards may share a shape.
    pub shape: *const sudoku_shape,
    /// Its size * size cells.
    pub cells: *mut u8,
}

/// Does `work` to those of `boards` that can be read. `store` gets each board's index, and its
/// result unless it failed.
unsafe fn run<T>(
    boards: &[sudoku_board],
    statuses: *mut sudoku_status,
    options: *const sudoku_options,
    work: impl FnOnce(&[Board], &Options) -> Result<Vec<Result<T>>>,
    mut store: impl FnMut(usize, Option<T>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    // SAFETY: `statuses` is NULL or has an item for each board.
    let statuses = unsafe { optional_array_mut(statuses, boards.len()) }?;
    let mut valid = memory::with_capacity(boards.len())?;
    let mut outcomes = memory::with_capacity(boards.len())?;
    for board in boards {
        // SAFETY: its shape is NULL or a live handle, and its cells are NULL or fit that.
        let read = unsafe { read_board(board.shape, board.cells) };
        outcomes.push(status_of(read.map(|board| valid.push(board))));
    }
    // SAFETY: the header forbids the callback to touch the arrays, which are all that is borrowed.
    let mut results =
        unsafe { with_options(options, |options| work(&valid, options)) }??.into_iter();
    for (index, outcome) in outcomes.iter_mut().enumerate() {
        let mut value = None;
        if *outcome == SUDOKU_OK {
            let result = results.next().expect("each valid board has a result");
            *outcome = status_of(result.map(|found| value = Some(found)));
        }
        store(index, value)?;
    }
    report_statuses(&outcomes, statuses)
}

/// Gives the caller each board's status, and fails as the whole batch does.
pub(super) fn report_statuses(
    outcomes: &[sudoku_status],
    statuses: Option<&mut [sudoku_status]>,
) -> Result<(), Failure> {
    if let Some(statuses) = statuses {
        statuses.copy_from_slice(outcomes);
    }
    if outcomes.contains(&SUDOKU_CANCELLED) {
        return Err(Failure(SUDOKU_CANCELLED));
    }
    outcomes.iter().find(|&&status| status != SUDOKU_OK).map_or(Ok(()), |&s| Err(Failure(s)))
}

/// Solves `count` boards in place, as sudoku_shape_solve does. They may differ in size and rules.
/// `statuses`, `unique` and the result are as for sudoku_solve_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_solve_batch(
    boards: *const sudoku_board,
    count: usize,
    statuses: *mut sudoku_status,
    unique: *mut u8,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let boards = array(boards, count)?;
        let mut unique = optional_array_mut(unique, count)?;
        run(boards, statuses, options, shape::solve_batch, |index, solved| {
            if let Some(unique) = &mut unique {
                unique[index] = solved.as_ref().is_some_and(|solved| solved.is_unique).into();
            }
            solved.map_or(Ok(()), |solved| write_board(&solved.solution, boards[index].cells))
        })
    })
}

/// Counts the solutions of `count` boards as sudoku_shape_count does, and stores the numbers in
/// `counts`. It does not change their cells. A board that fails gets a count of 0. See "Batches"
/// above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_count_batch(
    boards: *const sudoku_board,
    count: usize,
    limit: u64,
    statuses: *mut sudoku_status,
    counts: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let counts = array_mut(counts, count)?;
        let work = |valid: &[Board], options: &Options| shape::count_batch(valid, limit, options);
        run(array(boards, count)?, statuses, options, work, |index, found| {
            counts[index] = found.unwrap_or(0);
            Ok(())
        })
    })
}
