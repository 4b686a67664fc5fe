//! Options at work: threads, progress, timeout and cancel.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use crate::clock::{Clock, Stopwatch};
use crate::model::{Error, Result};
use crate::threads;

/// The pause between two calls of the progress callback.
const REPORT_INTERVAL: Duration = Duration::from_millis(2);

/// More threads than this are never started, whatever the options ask.
const MAX_THREADS: usize = 256;

/// How a long job runs. The default uses every core, and never stops early.
///
/// ```
/// use std::time::Duration;
/// use sudoku::{Error, Grid, Options, solve};
///
/// let options = Options { timeout: Some(Duration::from_millis(10)), ..Options::default() };
/// assert_eq!(solve::count(&Grid::EMPTY, u64::MAX, &options), Err(Error::Cancelled));
/// ```
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// The most threads to use, the caller's included. 0 is one per core. A job too small to gain
    /// uses fewer.
    pub threads: usize,
    /// Give up with [`Error::Cancelled`] after this long.
    pub timeout: Option<Duration>,
    /// Called on the calling thread every few milliseconds with the work done and the total, which
    /// is 0 where it is not known. Returning `false` cancels.
    pub progress: Option<&'a dyn Fn(u64, u64) -> bool>,
    /// The clock for the timeout and the progress, if it is not the system's. WebAssembly has no
    /// other: without one, a timeout is [`Error::BadArgument`] there, and progress is not paced.
    pub clock: Option<Clock>,
}

/// What the threads of one call share.
pub(crate) struct Job {
    /// Nothing unless the job has a timeout or a callback.
    stopwatch: Option<Stopwatch>,
    timeout: Option<Duration>,
    total: u64,
    done: AtomicU64,
    /// Why the work stopped early, once it has.
    stopped: OnceLock<Error>,
}

impl Job {
    /// A job of `total` units of work (0 if not known), whose clock starts now.
    #[inline]
    pub(crate) fn new(options: &Options, total: u64) -> Self {
        let Options { timeout, progress, clock, .. } = *options;
        let is_timed = timeout.is_some() || progress.is_some();
        let stopwatch = if is_timed { Stopwatch::start(clock) } else { None };
        let stopped = match (timeout, stopwatch) {
            (Some(_), None) => Error::BadArgument("a timeout needs a clock").into(),
            _ => OnceLock::new(),
        };
        Self { stopwatch, timeout, total, done: AtomicU64::new(0), stopped }
    }

    /// Counts `units` of work as done.
    pub(crate) fn advance(&self, units: u64) {
        self.done.fetch_add(units, Relaxed);
    }

    /// The calling thread's watch, which is the one that reports progress.
    #[inline]
    pub(crate) fn watch<'a>(&'a self, options: &Options<'a>) -> Watch<'a> {
        Watch {
            job: self,
            threads: options.threads,
            progress: options.progress,
            counts: true,
            next_report: Duration::ZERO,
        }
    }
}

/// Stops a job when its thread panics, as the caller's callback may. The panic reaches the caller only
/// once the other threads have ended, and their work may be endless.
struct StopOnPanic<'a>(&'a Job);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stopped.get_or_init(|| Error::Cancelled);
        }
    }
}

/// One thread's view of a [`Job`].
pub(crate) struct Watch<'a> {
    job: &'a Job,
    threads: usize,
    /// Whether `advance` adds to the job's progress.
    counts: bool,
    progress: Option<&'a dyn Fn(u64, u64) -> bool>,
    next_report: Duration,
}

impl Watch<'_> {
    /// The watch for work that takes no options: it is never stopped, and stays on its thread.
    #[inline]
    pub(crate) fn never() -> Watch<'static> {
        static JOB: Job = Job {
            stopwatch: None,
            timeout: None,
            total: 0,
            done: AtomicU64::new(0),
            stopped: OnceLock::new(),
        };
        Watch { job: &JOB, threads: 1, progress: None, counts: true, next_report: Duration::ZERO }
    }

    /// Fails once the job should stop, and reports progress when that is due. It may read the
    /// clock, so call it every 10 µs to 5 ms of work.
    pub(crate) fn check(&mut self) -> Result<()> {
        if self.job.stopped.get().is_none() && !self.may_go_on() {
            self.job.stopped.get_or_init(|| Error::Cancelled);
        }
        self.job.stopped.get().map_or(Ok(()), |error| Err(error.clone()))
    }

    fn may_go_on(&mut self) -> bool {
        let elapsed = || self.job.stopwatch.map(|stopwatch| stopwatch.elapsed());
        let now = elapsed();
        if self.job.timeout.is_some() && now >= self.job.timeout {
            return false;
        }
        let Some(progress) = self.progress else { return true };
        if now.is_some_and(|now| now < self.next_report) {
            return true;
        }
        let go_on = progress(self.job.done.load(Relaxed), self.job.total);
        self.next_report = elapsed().unwrap_or_default() + REPORT_INTERVAL;
        go_on
    }

    /// Runs one item of a batch: it stops when the batch does, but its own units of work are not
    /// reported.
    pub(crate) fn for_item<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let counts = std::mem::replace(&mut self.counts, false);
        let result = work(self);
        self.counts = counts;
        result
    }

    /// Whether the job has a timeout or a callback.
    pub(crate) fn can_stop(&self) -> bool {
        self.job.timeout.is_some() || self.progress.is_some()
    }

    /// Whether the job is held to this thread.
    pub(crate) fn is_alone(&self) -> bool {
        self.threads == 1
    }

    /// As [`Job::advance`].
    pub(crate) fn advance(&self, units: u64) {
        if self.counts {
            self.job.advance(units);
        }
    }

    /// Reports the end of a job that ran whole, so that a progress bar is left full.
    pub(crate) fn finish(&self) {
        if let Some(progress) = self.progress {
            progress(self.job.done.load(Relaxed), self.job.total);
        }
    }

    /// Runs `work` on each of `items`, on as many threads as the options allow and at most
    /// `useful_threads`. The first error stops the job.
    pub(crate) fn for_each<I: ExactSizeIterator + Send>(
        &mut self,
        useful_threads: usize,
        items: I,
        work: impl Fn(I::Item, &mut Watch) -> Result<()> + Sync,
    ) -> Result<()> {
        let items = Mutex::new(items);
        let lock = || items.lock().unwrap_or_else(PoisonError::into_inner);
        self.on_threads(useful_threads, &|watch| {
            // No item is taken and then dropped, and a job with none left is not cancelled.
            while lock().len() > 0 {
                watch.check()?;
                let Some(item) = lock().next() else { break };
                work(item, watch)?;
            }
            Ok(())
        })
    }

    /// Runs `work` once on this thread, and once on each further thread that the options allow, up
    /// to `useful_threads` in all. The runs share out the job themselves, since a thread may fail
    /// to start. The first error stops the job.
    pub(crate) fn on_threads(
        &mut self,
        useful_threads: usize,
        work: &(dyn Fn(&mut Watch) -> Result<()> + Sync),
    ) -> Result<()> {
        let threads = self.threads_for(useful_threads);
        if threads <= 1 {
            return work(self);
        }
        // Otherwise the helpers might finish a job that was to be stopped from the start.
        self.check()?;
        let Self { job, counts, .. } = *self;
        let run = |watch: &mut Watch| {
            work(watch).map_err(|error| job.stopped.get_or_init(|| error).clone())
        };
        // How many helpers have finished, and the worst way in which one did.
        let finished = Mutex::new((0, Ok(Ok(()))));
        let lock = || finished.lock().unwrap_or_else(PoisonError::into_inner);
        let has_finished = Condvar::new();
        let help = || {
            let mut watch =
                Watch { job, threads: 1, progress: None, counts, next_report: Duration::ZERO };
            let ended = catch_unwind(AssertUnwindSafe(|| {
                let _stop = StopOnPanic(job);
                run(&mut watch)
            }));
            let (count, worst) = &mut *lock();
            *count += 1;
            if worst.is_ok() && !matches!(ended, Ok(Ok(()))) {
                *worst = ended;
            }
            has_finished.notify_one();
        };
        let allowed = std::mem::replace(&mut self.threads, 1);
        let mut own = Ok(());
        threads::with_helpers(threads - 1, &help, &mut |helpers| {
            let _stop = StopOnPanic(job);
            own = run(self);
            // Only this thread may call the callback, so it keeps doing so while it waits.
            while self.progress.is_some() && lock().0 < helpers && self.check().is_ok() {
                drop(has_finished.wait_timeout_while(lock(), REPORT_INTERVAL, |f| f.0 < helpers));
            }
        });
        self.threads = allowed;
        let (_, worst) = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        own.and(worst.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// How many threads the options allow for work that `useful_threads` could share.
    pub(crate) fn threads_for(&self, useful_threads: usize) -> usize {
        // Counting cores and starting threads allocate, and take longer than a small job does.
        if useful_threads <= 1 || self.is_alone() {
            return 1;
        }
        let allowed = match self.threads {
            0 => thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads,
        };
        allowed.min(useful_threads).min(MAX_THREADS)
    }
}
