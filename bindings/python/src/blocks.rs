//! Running a batch block by block, so that the library's full results need little memory.

use std::cell::Cell;
use std::num::NonZero;
use std::ops::Range;
use std::thread::available_parallelism;
use std::time::Instant;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use sudoku::{Error, Grid, Options};

use crate::error::{Result, exception, status};
use crate::job::Keywords;

/// Each thread's share of a block: enough that starting the thread costs next to nothing.
const ITEMS_PER_THREAD: usize = 8192;

/// A result for each item of a block, unless the block failed as a whole.
pub type Results<T> = sudoku::Result<Vec<sudoku::Result<T>>>;

/// Each item's status, and the exception for a cancel or else for the first item that failed.
pub type Report<'py> = (Bound<'py, PyArray1<i32>>, Option<Bound<'py, PyAny>>);

/// What `work` gives for `count` items, with the default for each that failed.
pub fn run<'py, T: Default + Copy + Send>(
    py: Python<'py>,
    count: usize,
    options: &Keywords,
    mut work: impl FnMut(Range<usize>, &Options) -> Results<T> + Send,
) -> Result<(Vec<T>, Report<'py>)> {
    let mut values = Vec::new();
    let mut statuses = Vec::new();
    let mut failure = None;
    options.run(py, |options| {
        values.try_reserve_exact(count)?;
        statuses.try_reserve_exact(count)?;
        let started = options.timeout.map(|timeout| (Instant::now(), timeout));
        let goes_on = Cell::new(true);
        let block = block_size(count, options.threads);
        for first in (0..count).step_by(block) {
            let progress = |done: u64, _| {
                let report = |report: &dyn Fn(_, _) -> _| report(first as u64 + done, count as u64);
                goes_on.set(goes_on.get() && options.progress.is_none_or(report));
                goes_on.get()
            };
            let timeout = started.map(|(start, timeout)| timeout.saturating_sub(start.elapsed()));
            let options = Options { timeout, progress: Some(&progress), ..*options };
            let results = work(first..count.min(first + block), &options)?;
            values.extend(results.iter().map(|result| *result.as_ref().unwrap_or(&T::default())));
            statuses
                .extend(results.iter().map(|result| result.as_ref().map_or_else(status, |_| 0)));
            for error in results.into_iter().filter_map(sudoku::Result::err) {
                goes_on.set(goes_on.get() && error != Error::Cancelled);
                failure.get_or_insert(error);
            }
            if !goes_on.get() {
                break;
            }
        }
        Ok(())
    })?;
    values.resize(count, T::default());
    statuses.resize(count, status(&Error::Cancelled));
    if statuses.contains(&status(&Error::Cancelled)) {
        failure = Some(Error::Cancelled);
    }
    let failure = failure.map(|error| exception(py, &error)).transpose()?;
    Ok((values, (statuses.into_pyarray(py), failure)))
}

fn block_size(count: usize, threads: usize) -> usize {
    // Counting the cores takes longer than a small batch does.
    let threads = match threads {
        0 if count > ITEMS_PER_THREAD => available_parallelism().map_or(1, NonZero::get),
        _ => threads.max(1),
    };
    threads.saturating_mul(ITEMS_PER_THREAD)
}

/// Gives `rows` to a call that takes only valid grids. A row with a bad cell fails alone.
pub fn on_grids<T>(rows: &[[u8; 81]], work: impl FnOnce(&[Grid]) -> Results<T>) -> Results<T> {
    // Every call refuses this at once, and the other rows keep their indices.
    let clashing = Grid::new([1; 81])?;
    let grids: Vec<_> = rows.iter().map(|&row| Grid::new(row).unwrap_or(clashing)).collect();
    let mut results = work(&grids)?;
    for (result, &row) in results.iter_mut().zip(rows).filter(|(result, _)| result.is_err()) {
        if let Err(bad_cell) = Grid::new(row) {
            *result = Err(bad_cell);
        }
    }
    Ok(results)
}
