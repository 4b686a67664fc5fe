//! Many puzzles in one call: cutting them into chunks, and sharing those among threads.

use std::sync::Mutex;
use std::time::Duration;

use super::chunk;
use super::grids::{Grids, MAX_CHUNK, Record, UNKNOWN};
use super::many::{FEW_SOLUTIONS, ZERO_LIMIT};
use crate::clock::Stopwatch;
use crate::run::{Job, Watch};
use crate::{Error, Options, Result};

/// The size of the first few chunks, which are timed to tell how many threads the rest is worth.
const SAMPLE: usize = 256;
/// The work that repays starting a thread.
const WORTH_A_THREAD: Duration = Duration::from_micros(200);

/// Does to each grid what [`smallest`](super::smallest()) does, in place, and stores in `unique`
/// whether it had just one solution, or why it failed. A grid that fails is untouched.
///
/// The grids are plain bytes, so that a bad value spoils only its own grid. The call itself fails
/// when it is stopped: each grid not yet solved is then untouched, and has that error too. Progress
/// is in grids.
pub fn smallest_batch(
    grids: &mut [[u8; 81]],
    unique: &mut [Result<bool>],
    options: &Options,
) -> Result<()> {
    run_into(Grids::Solve(grids), unique, |count| count == 1, options)
}

/// Does to each grid what [`count`](super::count) does, and stores the results in `counts`.
/// Otherwise as [`smallest_batch`].
pub fn count_batch(
    grids: &[[u8; 81]],
    limit: u64,
    counts: &mut [Result<u64>],
    options: &Options,
) -> Result<()> {
    run_into(Grids::Count(grids, limit), counts, |count| count, options)
}

fn run_into<T: Send>(
    grids: Grids,
    results: &mut [Result<T>],
    convert: impl Fn(u64) -> T + Sync,
    options: &Options,
) -> Result<()> {
    if results.len() != grids.cells().len() {
        return Err(Error::BadArgument("a batch needs room for one result for each grid"));
    }
    run(grids, &Results(Mutex::new(results), convert), options)
}

/// The caller's results, and what turns a count into one.
struct Results<'a, T, F>(Mutex<&'a mut [Result<T>]>, F);

impl<T: Send, F: Fn(u64) -> T + Sync> Record for Results<'_, T, F> {
    fn counts(&self, first: usize, counts: &[u8]) {
        let mut results = self.0.lock().expect("no thread panics while it records");
        for (result, &count) in results[first..].iter_mut().zip(counts) {
            if count != UNKNOWN {
                *result = Ok(self.1(count.into()));
            }
        }
    }

    fn result(&self, index: usize, result: Result<u64>) {
        self.0.lock().expect("no thread panics while it records")[index] = result.map(&self.1);
    }
}

/// Records a result for every grid, even if it is stopped.
pub(crate) fn run(grids: Grids, record: &dyn Record, options: &Options) -> Result<()> {
    if grids.limit() == 0 {
        return Err(ZERO_LIMIT);
    }
    let job = Job::new(options, grids.cells().len() as u64);
    let watch = &mut job.watch(options);
    let mut chunks = Chunks { rest: grids, first: 0, size: SAMPLE };
    let result = share(&mut chunks, record, watch);
    match &result {
        Ok(()) => watch.finish(),
        Err(error) => {
            let undone = chunks.first..chunks.first + chunks.rest.cells().len();
            undone.for_each(|index| record.result(index, Err(error.clone())));
        }
    }
    result
}

fn share(chunks: &mut Chunks, record: &dyn Record, watch: &mut Watch) -> Result<()> {
    let total = chunks.rest.cells().len();
    let work =
        |(first, grids): (usize, Grids), watch: &mut Watch| chunk::run(grids, first, record, watch);
    // With a high limit, any one grid may take long.
    chunks.size = if chunks.rest.limit() > FEW_SOLUTIONS { 1 } else { SAMPLE };
    if (1..=chunks.size).contains(&total) {
        watch.check()?;
        return chunks.next().map_or(Ok(()), |all| work(all, watch));
    }
    let mut threads = 1;
    if !watch.is_alone()
        && let Some(start) = Stopwatch::start(None)
    {
        while start.elapsed() < WORTH_A_THREAD / 2
            && let Some(sample) = chunks.next()
        {
            work(sample, watch)?;
        }
        let left = total - chunks.first;
        let rest = start.elapsed().mul_f64(left as f64 / chunks.first.max(1) as f64);
        threads = watch.threads_for(left.min(rest.div_duration_f64(WORTH_A_THREAD) as usize));
    }
    // Several chunks for each thread, so that they finish together.
    chunks.size =
        if threads == 1 { MAX_CHUNK } else { (total / (8 * threads)).clamp(1, MAX_CHUNK) };
    watch.for_each(threads, chunks, work)
}

/// What is left of a batch, as chunks with the index of their first grid.
struct Chunks<'a> {
    rest: Grids<'a>,
    first: usize,
    size: usize,
}

impl<'a> Iterator for Chunks<'a> {
    type Item = (usize, Grids<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let size = self.size.min(self.rest.cells().len());
        let chunk = match &mut self.rest {
            _ if size == 0 => return None,
            Grids::Solve(grids) => Grids::Solve(grids.split_off_mut(..size)?),
            Grids::Count(grids, limit) => Grids::Count(grids.split_off(..size)?, *limit),
        };
        self.first += size;
        Some((self.first - size, chunk))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.cells().len().div_ceil(self.size);
        (len, Some(len))
    }
}

impl ExactSizeIterator for Chunks<'_> {}
