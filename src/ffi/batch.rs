//! Solving and counting many grids in one call.

use std::sync::Mutex;

use super::guard::{array, array_mut, guard, optional_array_mut};
use super::options::{sudoku_options, with_options};
use super::status::{Failure, SUDOKU_OK, status_of, sudoku_status};
use crate::Error;
use crate::solve::classic::batch;
use crate::solve::classic::grids::{Grids, Record, UNKNOWN};

/// The caller's arrays, and the first grid that has failed so far.
struct Results<'a, T, F> {
    statuses: Option<&'a mut [sudoku_status]>,
    values: Option<&'a mut [T]>,
    /// Turns a count into a value.
    convert: F,
    first_failure: Option<(usize, Error)>,
}

impl<T: Send + Copy, F: Fn(u64) -> T + Send> Record for Mutex<Results<'_, T, F>> {
    fn counts(&self, first: usize, counts: &[u8]) {
        let results = &mut *self.lock().expect("no thread panics while it records");
        // Written so, without a branch, the loops are done in vectors.
        if let Some(statuses) = &mut results.statuses {
            for (status, &count) in statuses[first..].iter_mut().zip(counts) {
                *status = if count == UNKNOWN { *status } else { SUDOKU_OK };
            }
        }
        if let Some(values) = &mut results.values {
            for (value, &count) in values[first..].iter_mut().zip(counts) {
                *value = if count == UNKNOWN { *value } else { (results.convert)(count.into()) };
            }
        }
    }

    fn result(&self, index: usize, result: crate::Result<u64>) {
        let results = &mut *self.lock().expect("no thread panics while it records");
        if let Some(values) = &mut results.values {
            values[index] = (results.convert)(*result.as_ref().unwrap_or(&0));
        }
        if let Some(statuses) = &mut results.statuses {
            statuses[index] = status_of(result.clone());
        }
        if let Err(error) = result
            && results.first_failure.as_ref().is_none_or(|(earliest, _)| index < *earliest)
        {
            results.first_failure = Some((index, error));
        }
    }
}

unsafe fn run<T: Send + Copy>(
    grids: Grids,
    statuses: *mut sudoku_status,
    values: Option<&mut [T]>,
    convert: impl Fn(u64) -> T + Send,
    options: *const sudoku_options,
) -> Result<(), Failure> {
    // SAFETY: `statuses` is NULL or has an item for each grid.
    let statuses = unsafe { optional_array_mut(statuses, grids.cells().len()) }?;
    let results = Mutex::new(Results { statuses, values, convert, first_failure: None });
    // SAFETY: the header forbids the callback to touch the arrays, which are all that is borrowed.
    unsafe { with_options(options, |options| batch::run(grids, &results, options)) }??;
    let results = results.into_inner().expect("no thread panics while it records");
    results.first_failure.map_or(Ok(()), |(_, error)| Err(error.into()))
}

/// Solves `count` grids in place, with the same solutions as sudoku_solve. From about thirty grids
/// on, it is faster than a loop, even on one thread. See "Batches" above for `statuses` and the
/// result.
///
/// `unique` may be NULL. Otherwise it receives 1 for each grid that had exactly one solution, and 0
/// for every other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_solve_batch(
    grids: *mut u8,
    count: usize,
    statuses: *mut sudoku_status,
    unique: *mut u8,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let grids = Grids::Solve(array_mut(grids.cast(), count)?);
        run(
            grids,
            statuses,
            optional_array_mut(unique, count)?,
            |count| (count == 1).into(),
            options,
        )
    })
}

/// Counts the solutions of `count` grids as sudoku_count does, and stores the numbers in `counts`.
/// A grid that fails gets a count of 0. See "Batches" above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_count_batch(
    grids: *const u8,
    count: usize,
    limit: u64,
    statuses: *mut sudoku_status,
    counts: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let grids = Grids::Count(array(grids.cast(), count)?, limit);
        run(grids, statuses, Some(array_mut(counts, count)?), |count| count, options)
    })
}
