//! Making attempt after attempt, on more and more threads, until one succeeds.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::random::Random;
use crate::run::Watch;
use crate::{Error, Result};

/// A thread repays its start over this many attempts.
const ATTEMPTS_PER_THREAD: u64 = 16;

/// A stream of random numbers for each attempt at one puzzle. So an attempt can be dropped early,
/// or run on another thread, without changing the rest.
#[derive(Clone, Copy)]
pub(super) struct Streams(u64, u64);

impl Streams {
    pub(super) fn new(seed: u64, index: u64) -> Self {
        let mut random = Random::new(seed, index);
        Self(random.next_u64(), random.next_u64())
    }

    pub(super) fn of_attempt(self, attempt: u64) -> Random {
        Random::new(self.0, self.1.wrapping_add(attempt))
    }

    /// The result of the first of `attempts` that succeeds or fails, or [`Error::Limit`] if they all
    /// give `None`. Each thread has a `Scratch` of its own.
    pub(super) fn first_success<Scratch: Default, T: Send>(
        self,
        attempts: u64,
        watch: &mut Watch,
        attempt: impl Fn(&mut Random, &mut Scratch, &mut Watch) -> Result<Option<T>> + Sync,
    ) -> Result<T> {
        let next = AtomicU64::new(0);
        let end = AtomicU64::new(attempts);
        let found = Mutex::new(None);
        let try_until = |pause: u64, watch: &mut Watch| {
            let mut scratch = Scratch::default();
            while next.load(Relaxed) < pause {
                let number = next.fetch_add(1, Relaxed);
                if number >= end.load(Relaxed) {
                    break;
                }
                watch.check()?;
                let ended = attempt(&mut self.of_attempt(number), &mut scratch, watch);
                if let Some(result) = ended.transpose() {
                    // An earlier attempt may still end on another thread, and then wins.
                    let mut found = found.lock().expect("nothing panics under this lock");
                    if number < end.fetch_min(number, Relaxed) {
                        *found = Some(result);
                    }
                }
            }
            Ok(())
        };
        // Most orders are met at once, so threads join in only as the attempts mount up.
        let mut threads = 1_usize;
        while next.load(Relaxed) < end.load(Relaxed) {
            let pause = next
                .load(Relaxed)
                .saturating_add(ATTEMPTS_PER_THREAD.saturating_mul(threads as u64));
            watch.on_threads(threads, &|watch| try_until(pause, watch))?;
            threads = threads.saturating_mul(4);
        }
        found.into_inner().ok().flatten().unwrap_or(Err(Error::Limit))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::run::{Job, Options};

    #[test]
    #[cfg_attr(target_family = "wasm", ignore = "WebAssembly has no threads")]
    fn a_later_failure_on_another_thread_does_not_hide_a_success() {
        let streams = Streams::new(1, 0);
        let [success, failure] = [20, 21].map(|attempt| streams.of_attempt(attempt).next_u64());
        let has_failed = AtomicBool::new(false);
        let options = Options { threads: 2, ..Options::default() };
        let job = Job::new(&options, 0);
        let result = streams.first_success(100, &mut job.watch(&options), |random, (), _| {
            match random.next_u64() {
                drawn if drawn == success => {
                    while !has_failed.load(Relaxed) {
                        std::thread::yield_now();
                    }
                    Ok(Some(20))
                }
                drawn if drawn == failure => {
                    has_failed.store(true, Relaxed);
                    Err(Error::NoSolution)
                }
                _ => Ok(None),
            }
        });
        assert_eq!(result, Ok(20));
    }
}
