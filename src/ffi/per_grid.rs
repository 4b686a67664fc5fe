//! What the calls that do one job to each item of a batch share.

use std::slice;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::guard::{array_mut, cells_out, optional_array_mut, read_grid};
use super::options::{sudoku_options, with_options};
use super::status::{Failure, SUDOKU_CANCELLED, status_of, sudoku_status};
use crate::batch::{self, Share, Together};
use crate::run::Watch;
use crate::{Error, Grid, Result};

/// The failure of an item that lacks one of its pointers.
pub(super) const NULL_ITEM: Error = Error::BadArgument("an item of the batch has a NULL pointer");

/// Replaces the caller's grid with what `change` makes of it.
pub(super) unsafe fn change_one(
    grid: *mut u8,
    change: impl FnOnce(&Grid) -> Result<Grid>,
) -> Result<(), Failure> {
    // SAFETY: `grid` is NULL or has 81 bytes.
    let changed = change(&unsafe { read_grid(grid) }?)?;
    // SAFETY: those bytes can be written too.
    unsafe { cells_out(grid) }?.set(*changed.cells());
    Ok(())
}

/// The arguments that every batch call has.
pub(super) struct Batch {
    pub(super) count: usize,
    pub(super) statuses: *mut sudoku_status,
    pub(super) options: *const sudoku_options,
    pub(super) share: Share,
}

impl Batch {
    /// Replaces each of the caller's grids with what `change` makes of it.
    pub(super) unsafe fn change_each(
        self,
        grids: *mut u8,
        change: &(dyn Fn(usize, &Grid) -> Result<Grid> + Sync),
    ) -> Result<(), Failure> {
        // SAFETY: `grids` is NULL or has `self.count` grids.
        unsafe {
            self.store(grids.cast::<[u8; 81]>(), &|item, cells, _| {
                Ok(change(item, &Grid::new(*cells)?)?.0)
            })
        }
    }

    /// Stores over each of `outputs` what `work` gives for its index and its old value.
    pub(super) unsafe fn store<T: Send>(
        self,
        outputs: *mut T,
        work: &(dyn Fn(usize, &T, &mut Watch) -> Result<T> + Sync),
    ) -> Result<(), Failure> {
        // SAFETY: `outputs` is NULL or has `self.count` items.
        unsafe { self.store_together(outputs, None, work) }
    }

    /// As `store`, where most outputs can be made `together`.
    pub(super) unsafe fn store_together<T: Send>(
        self,
        outputs: *mut T,
        together: Option<Together<T>>,
        work: &(dyn Fn(usize, &T, &mut Watch) -> Result<T> + Sync),
    ) -> Result<(), Failure> {
        // SAFETY: `outputs` is NULL or has `self.count` items.
        let outputs = unsafe { array_mut(outputs, self.count) }?;
        // SAFETY: so has `statuses`, and the two do not overlap.
        let statuses =
            unsafe { optional_array_mut(self.statuses, self.count) }?.unwrap_or_default();
        let first_failure = Mutex::new((usize::MAX, Ok(())));
        let run = |options: &crate::Options| {
            statuses.fill(SUDOKU_CANCELLED);
            // SAFETY: the two types have one layout, and the slice is ours alone.
            let statuses = unsafe {
                slice::from_raw_parts(statuses.as_mut_ptr().cast::<AtomicI32>(), statuses.len())
            };
            batch::in_place(outputs, self.share, options, together, &|item, output, made, watch| {
                let made = made.map_or_else(|| work(item, output, watch), Ok);
                let result = made.map(|value| *output = value);
                if let Some(status) = statuses.get(item) {
                    status.store(status_of(result.clone()), Relaxed);
                }
                if result.is_err()
                    && let Ok(mut first) = first_failure.lock()
                    && item < first.0
                {
                    *first = (item, result.clone());
                }
                if result == Err(Error::Cancelled) { result } else { Ok(()) }
            })
        };
        // SAFETY: the header forbids the callback to touch the arrays, which are all that `run` borrows.
        unsafe { with_options(self.options, run) }??;
        Ok(first_failure.into_inner().expect("nothing panics under this lock").1?)
    }
}

/// The cells of each of `grids` that is there.
pub(super) fn cells_of_each(grids: Vec<Option<Grid>>) -> Vec<Option<[u8; 81]>> {
    grids.into_iter().map(|grid| Some(grid?.0)).collect()
}
