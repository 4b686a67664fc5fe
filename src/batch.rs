//! Doing one job to many grids, on several threads.

use crate::run::{Job, Watch};
use crate::{Error, Options, Result, memory};

/// How many items a thread takes at a time, which is also the fewest that are worth a thread.
#[derive(Clone, Copy)]
pub(crate) enum Share {
    /// For items that may take long.
    One = 1,
    /// For items of tens of microseconds.
    Few = 8,
    /// For items of a few microseconds.
    Many = 64,
}

/// The job for the item with an index.
type Work<'a, T> = &'a (dyn Fn(usize, &mut T, &mut Watch) -> Result<()> + Sync);

/// Runs `work` on each of `slots`, until it fails or the options stop it. Progress counts slots.
pub(crate) fn in_place<T: Send>(
    slots: &mut [T],
    share: Share,
    options: &Options,
    work: Work<T>,
) -> Result<()> {
    let (job, size) = (Job::new(options, slots.len() as u64), share as usize);
    let mut watch = job.watch(options);
    let parts = slots.chunks_mut(size).enumerate();
    watch.for_each(parts.len(), parts, |(number, part), watch| {
        for (index, slot) in (number * size..).zip(part) {
            watch.check()?;
            work(index, slot, watch)?;
            watch.advance(1);
        }
        Ok(())
    })?;
    watch.finish();
    Ok(())
}

/// What `work` gives for each index below `count`, or [`Error::Cancelled`] where it was not done.
pub(crate) fn collect<T: Clone + Send>(
    count: usize,
    share: Share,
    options: &Options,
    work: &(dyn Fn(usize, &mut Watch) -> Result<T> + Sync),
) -> Result<Vec<Result<T>>> {
    let mut results = memory::filled(Err(Error::Cancelled), count)?;
    // Only a cancel ends this early, and the results show that.
    let _ = in_place(&mut results, share, options, &|index, result, watch| {
        *result = work(index, watch);
        if matches!(result, Err(Error::Cancelled)) { Err(Error::Cancelled) } else { Ok(()) }
    });
    Ok(results)
}

/// The index in a seed's stream of item `item` of a batch that starts at `first`.
pub(crate) fn stream_index(first: u64, item: usize) -> u64 {
    first.wrapping_add(item as u64)
}
