//! Trying puzzles until one meets the order.

use std::ops::RangeInclusive;

use super::annealing::{attempts_per_walk, walk_on_pattern};
use super::build::construct;
use super::fill::fill;
use super::grid_givens::GridGivens;
use super::order::Order;
use super::thin::thin;
use super::together::{Start, thin_together};
use super::trials::Streams;
use crate::batch::{self, Share, stream_index};
use crate::logic::{Difficulty, Rater, Strategy};
use crate::model::Shape;
use crate::random::Random;
use crate::run::{Job, Watch};
use crate::{Grid, Options, Result};

/// Puzzle `index` of `seed` for this order. It has exactly one solution, and meets the order.
///
/// An order known to be impossible is [`Error::BadArgument`](crate::Error::BadArgument), and
/// one that no attempt met is [`Error::Limit`](crate::Error::Limit).
/// Progress counts attempts, out of the most that the order allows.
pub fn puzzle(order: &Order, seed: u64, index: u64, options: &Options) -> Result<Grid> {
    let maker = Maker::new(order, seed)?;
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

/// Makes the puzzles of one seed, to an order that has been checked.
pub(crate) struct Maker<'a> {
    order: &'a Order,
    seed: u64,
}

impl<'a> Maker<'a> {
    pub(crate) fn new(order: &'a Order, seed: u64) -> Result<Self> {
        order.check().map(|()| Self { order, seed })
    }

    /// How a batch of these puzzles is shared among threads.
    pub(crate) fn share(&self) -> Share {
        match self.wanted_givens().into_inner() {
            _ if self.order.pattern.is_some() => Share::One,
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
        self.order.givens_on(&Shape::CLASSIC)
    }

    /// The puzzle of the first attempt that meets the order. Progress counts attempts.
    pub(crate) fn make(&self, index: u64, watch: &mut Watch) -> Result<Grid> {
        let streams = Streams::new(self.seed, index);
        let cost =
            if self.order.pattern.is_some() { attempts_per_walk(&Shape::CLASSIC) } else { 1 };
        streams.first_success(self.order.attempts.div_ceil(cost), watch, |random, rater, watch| {
            let puzzle = self.attempt(random, rater, watch)?;
            watch.advance(cost.min(self.order.attempts));
            Ok(puzzle)
        })
    }

    fn attempt(
        &self,
        random: &mut Random,
        rater: &mut Rater,
        watch: &mut Watch,
    ) -> Result<Option<Grid>> {
        let order = self.order;
        if order.is_beginner {
            let made = construct(&Shape::CLASSIC, order, random, rater, watch)?;
            return Ok(made.and_then(|made| made.puzzle.as_grid().copied()));
        }
        let solution = order.solution.unwrap_or_else(|| fill(random));
        if let Some(pattern) = &order.pattern {
            let puzzle =
                walk_on_pattern(&solution.into(), pattern, random, watch, |puzzle, watch| {
                    let puzzle = puzzle.as_grid().expect("the walk keeps the shape");
                    Ok(!order.is_rated() || self.rates_as_ordered(puzzle, rater, watch)?)
                })?;
            return Ok(puzzle.and_then(|puzzle| puzzle.as_grid().copied()));
        }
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
        let ratings = self.order.ratings();
        let technique = match self.order.technique {
            Some(technique) if !technique.is_on_scale() => {
                if !Strategy::COACH.is_hardest(technique, &puzzle.into(), watch)? {
                    return Ok(false);
                }
                None
            }
            on_scale => on_scale,
        };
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
