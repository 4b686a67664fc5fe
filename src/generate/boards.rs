//! Puzzles to order on any shape, with their solutions and ratings.

use super::attempts::Maker;
use super::build::{attempt_cost, construct};
use super::made::Made;
use super::order::Order;
use super::shaped::minimal;
use super::trials::Streams;
use super::variant::with_fixed_rules;
use crate::batch::{self, Share, stream_index};
use crate::model::{Result, Shape};
use crate::random::Random;
use crate::run::{Job, Options, Watch};
use crate::solve;

/// Puzzle `index` of `seed` for this order, under the rules of `shape` and of the order's variants.
/// It has exactly one solution, and meets the order. On the classic shape with no variant it is that
/// of [`puzzle`](super::puzzle).
///
/// An order known to be impossible is [`Error::BadArgument`](crate::Error::BadArgument), and one
/// that no attempt met is [`Error::Limit`](crate::Error::Limit). Rules that no board obeys are
/// [`Error::NoSolution`](crate::Error::NoSolution). Progress counts attempts, out of the most that
/// the order allows.
pub fn board(
    shape: &Shape,
    order: &Order,
    seed: u64,
    index: u64,
    options: &Options,
) -> Result<Made> {
    let maker = BoardMaker::new(shape, order, seed)?;
    maker.make(index, &mut Job::new(options, order.attempts).watch(options))
}

/// Does [`board`] for `count` indices from `first` on. An impossible order fails as a whole.
pub fn board_batch(
    shape: &Shape,
    order: &Order,
    seed: u64,
    first: u64,
    count: usize,
    options: &Options,
) -> Result<Vec<Result<Made>>> {
    let maker = BoardMaker::new(shape, order, seed)?;
    batch::collect(count, Share::One, options, &|item, watch| {
        maker.make(stream_index(first, item), watch)
    })
}

/// Makes the puzzles of one seed, to an order that has been checked.
pub(crate) struct BoardMaker<'a> {
    /// The rules that all the puzzles have.
    rules: Shape,
    order: &'a Order,
    seed: u64,
}

impl<'a> BoardMaker<'a> {
    pub(crate) fn new(shape: &Shape, order: &'a Order, seed: u64) -> Result<Self> {
        order.check_on(shape)?;
        Ok(Self { rules: with_fixed_rules(shape, &order.variants)?, order, seed })
    }

    pub(crate) fn make(&self, index: u64, watch: &mut Watch) -> Result<Made> {
        let Self { rules, order, seed } = self;
        if rules.is_classic() && order.variants.is_empty() {
            let puzzle = Maker::new(order, *seed)?.make(index, watch)?;
            return Made::rated(puzzle.into(), solve::unique(&puzzle)?.into(), watch);
        }
        if order.is_plain() && rules.allows_uniqueness() {
            let random = &mut Random::new(*seed, index);
            let made = watch.for_item(|watch| minimal(rules, random, watch))?;
            return Made::rated_if_small(made.puzzle, made.solution, watch);
        }
        let cost = attempt_cost(rules, order);
        let rounds = order.attempts.div_ceil(cost);
        Streams::new(*seed, index).first_success(rounds, watch, |random, rater, watch| {
            let made = watch.for_item(|watch| construct(rules, order, random, rater, watch))?;
            watch.advance(cost.min(order.attempts));
            Ok(made)
        })
    }
}
