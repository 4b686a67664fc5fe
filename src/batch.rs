//! Doing one job to many grids, on several threads.

use crate::run::{Job, Watch};
use crate::{Error, Options, Result, memory};

/// How many items a thread takes at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Share {
    /// For items that may take long.
    One = 1,
    /// For items of tens of microseconds.
    Few = 8,
    /// For items of a few microseconds.
    Many = 64,
    /// For items of tens of microseconds that take less together. Threads share a small batch in
    /// smaller parts.
    Together = 512,
}

/// Fewer items than this gain nothing from being done together.
const MIN_TOGETHER: usize = 32;

/// Does a part of a batch at once, given its first index and its slots. What it leaves out, such as
/// the items that fail, is then done one by one.
pub(crate) type Together<'a, T> = &'a (dyn Fn(usize, &[T]) -> Result<Vec<Option<T>>> + Sync);

/// The job for the item with an index. It is given the result, if that has been made already.
type Work<'a, T> = &'a (dyn Fn(usize, &mut T, Option<T>, &mut Watch) -> Result<()> + Sync);

/// Runs `work` on each of `slots`, until it fails or the options stop it. Progress counts slots.
pub(crate) fn in_place<T: Send>(
    slots: &mut [T],
    share: Share,
    options: &Options,
    together: Option<Together<T>>,
    work: Work<T>,
) -> Result<()> {
    let job = Job::new(options, slots.len() as u64);
    let mut watch = job.watch(options);
    let mut size = share as usize;
    if share == Share::Together {
        let threads = watch.threads_for(slots.len().div_ceil(Share::Few as usize));
        // Equal parts, and as many for each thread.
        let parts = slots.len().div_ceil(size).next_multiple_of(threads);
        size = slots.len().div_ceil(parts.max(1)).max(1);
    }
    let parts = slots.chunks_mut(size).enumerate();
    watch.for_each(parts.len(), parts, |(number, part), watch| {
        let first = number * size;
        let together = together.filter(|_| share == Share::Together && part.len() >= MIN_TOGETHER);
        let made = together.and_then(|together| together(first, part).ok());
        let mut made = made.unwrap_or_default().into_iter();
        for (index, slot) in (first..).zip(part) {
            watch.check()?;
            watch.for_item(|watch| work(index, slot, made.next().flatten(), watch))?;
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
    collect_together(count, share, options, &|_, _| Ok(Vec::new()), work)
}

/// As [`collect`], where `together` does a part at once, given its first index and its length.
pub(crate) fn collect_together<T: Clone + Send>(
    count: usize,
    share: Share,
    options: &Options,
    together: &(dyn Fn(usize, usize) -> Result<Vec<Option<T>>> + Sync),
    work: &(dyn Fn(usize, &mut Watch) -> Result<T> + Sync),
) -> Result<Vec<Result<T>>> {
    let mut results = memory::filled(Err(Error::Cancelled), count)?;
    let together = |first, part: &[Result<T>]| {
        Ok(together(first, part.len())?.into_iter().map(|made| made.map(Ok)).collect())
    };
    let ended =
        in_place(&mut results, share, options, Some(&together), &|index, result, made, watch| {
            *result = made.unwrap_or_else(|| work(index, watch));
            if matches!(result, Err(Error::Cancelled)) { Err(Error::Cancelled) } else { Ok(()) }
        });
    match ended {
        // The results show where a cancel struck.
        Ok(()) | Err(Error::Cancelled) => Ok(results),
        Err(error) => Err(error),
    }
}

/// The index in a seed's stream of item `item` of a batch that starts at `first`.
pub(crate) fn stream_index(first: u64, item: usize) -> u64 {
    first.wrapping_add(item as u64)
}
