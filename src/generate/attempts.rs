//! Trying puzzles until one meets the order.

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::fill::fill;
use super::grid_givens::GridGivens;
use super::order::Order;
use super::thin::thin;
use super::together::{Start, thin_together};
use crate::batch::{self, Share, stream_index};
use crate::logic::{Difficulty, Rater};
use crate::random::Random;
use crate::run::{Job, Watch};
use crate::{Error, Grid, Options, Result};

/// A thread repays its start over this many attempts.
const ATTEMPTS_PER_THREAD: u64 = 16;

/// Puzzle `index` of `seed` for this order. It has exactly one solution, and meets the order.
///
/// An order known to be impossible is [`Error::BadArgument`], and one that no attempt met is
/// [`Error::Limit`]. Progress counts attempts, out of the most that the order allows.
pub fn puzzle(order: &Order, seed: u64, index: u64, options: &Options) -> Result<Grid> {
    let maker = Maker { counts_attempts: true, ..Maker::new(order, seed)? };
    maker.make(index, &mut Job::new(options, order.attempts).watch(options))
}

/// Does [`puzzle`] for `count` indices from `first` on. An impossible order fails as a whole.
pub fn puzzle_batch(
    order: &Order,
    seed: u64,
    first: u64,
    count: usize,
    options: &Options,
) -> Result<Vec<Result<Grid>>> {
    let maker = Maker::new(order, seed)?;
    let together = |start, count| maker.first_attempts(stream_index(first, start), count);
    batch::collect_together(count, maker.share(), options, &together, &|item, watch| {
        maker.make(stream_index(first, item), watch)
    })
}

/// Full grid `index` of `seed`, all grids being equally likely. It is the solution of the
/// [`puzzle`] with the same seed and index and the default order.
pub fn full_grid(seed: u64, index: u64) -> Grid {
    fill(&mut Streams::new(seed, index).of_attempt(0))
}

/// A stream of random numbers for each attempt at one puzzle. So an attempt can be dropped early,
/// or run on another thread, without changing the rest.
#[derive(Clone, Copy)]
struct Streams(u64, u64);

impl Streams {
    fn new(seed: u64, index: u64) -> Self {
        let mut random = Random::new(seed, index);
        Self(random.next_u64(), random.next_u64())
    }

    fn of_attempt(self, attempt: u64) -> Random {
        Random::new(self.0, self.1.wrapping_add(attempt))
    }
}

/// Makes the puzzles of one seed, to an order that has been checked.
pub(crate) struct Maker<'a> {
    order: &'a Order,
    seed: u64,
    counts_attempts: bool,
}

impl<'a> Maker<'a> {
    pub(crate) fn new(order: &'a Order, seed: u64) -> Result<Self> {
        order.check().map(|()| Self { order, seed, counts_attempts: false })
    }

    /// How a batch of these puzzles is shared among threads.
    pub(crate) fn share(&self) -> Share {
        match (self.order.givens.start(), self.order.givens.end()) {
            (81, _) => Share::Many,
            (_, 81) if !self.order.is_rated() => Share::Together,
            _ => Share::One,
        }
    }

    /// What the first attempt makes at each of `count` indices from `first` on. The order must
    /// need no rating.
    pub(crate) fn first_attempts(&self, first: u64, count: usize) -> Result<Vec<Option<Grid>>> {
        let starts = (0..count).map(|item| {
            let mut random = Streams::new(self.seed, stream_index(first, item)).of_attempt(0);
            let solution = self.order.solution.unwrap_or_else(|| fill(&mut random));
            Some(Start { puzzle: solution, solution, random })
        });
        thin_together(starts, self.order.symmetry, self.wanted_givens())
    }

    fn wanted_givens(&self) -> RangeInclusive<usize> {
        usize::from(*self.order.givens.start())..=usize::from(*self.order.givens.end())
    }

    /// The puzzle of the first attempt that meets the order.
    pub(crate) fn make(&self, index: u64, watch: &mut Watch) -> Result<Grid> {
        let streams = Streams::new(self.seed, index);
        let (next, end) = (AtomicU64::new(0), AtomicU64::new(self.order.attempts));
        let found = Mutex::new(None);
        let try_until = |pause: u64, watch: &mut Watch| {
            let mut rater = Rater::default();
            while next.load(Relaxed) < pause {
                let attempt = next.fetch_add(1, Relaxed);
                if attempt >= end.load(Relaxed) {
                    break;
                }
                watch.check()?;
                if let Some(puzzle) =
                    self.attempt(&mut streams.of_attempt(attempt), &mut rater, watch)?
                {
                    // An earlier attempt may still succeed on another thread, and then wins.
                    let mut found = found.lock().expect("nothing panics under this lock");
                    if attempt < end.fetch_min(attempt, Relaxed) {
                        *found = Some(puzzle);
                    }
                }
                if self.counts_attempts {
                    watch.advance(1);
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
        found.into_inner().ok().flatten().ok_or(Error::Limit)
    }

    fn attempt(
        &self,
        random: &mut Random,
        rater: &mut Rater,
        watch: &mut Watch,
    ) -> Result<Option<Grid>> {
        let order = self.order;
        let solution = order.solution.unwrap_or_else(|| fill(random));
        let wanted = self.wanted_givens();
        if *wanted.start() == 81 {
            return Ok(Some(solution));
        }
        let mut givens = GridGivens::new(&solution, &solution);
        if !thin(&mut givens, order.symmetry, wanted, random)? {
            return Ok(None);
        }
        let puzzle = *givens.grid();
        Ok((!order.is_rated() || self.rates_as_ordered(&puzzle, rater, watch)?).then_some(puzzle))
    }

    fn rates_as_ordered(
        &self,
        puzzle: &Grid,
        rater: &mut Rater,
        watch: &mut Watch,
    ) -> Result<bool> {
        let (ratings, technique) = (self.order.ratings(), self.order.technique);
        if *ratings.end() == Difficulty::MAX && technique.is_none() {
            // It is enough that the easier steps get stuck, which spares the costly ones.
            let too_easy = Difficulty::from_tenths(ratings.start().tenths().saturating_sub(1));
            return Ok(rater.rate_proper(&puzzle.into(), too_easy, watch)?.is_none());
        }
        Ok(rater.rate_proper(&puzzle.into(), *ratings.end(), watch)?.is_some_and(|rating| {
            ratings.contains(&rating.er)
                && technique.is_none_or(|needed| rating.techniques.contains(needed))
        }))
    }
}
