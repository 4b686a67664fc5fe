//! Judges the puzzles of one attempt, each of which says less than the one before.

use std::ops::RangeInclusive;

use super::order::Order;
use crate::logic::{Level, Rater, Rating, Strategy};
use crate::model::{Board, Error, Result};
use crate::run::Watch;
use crate::solve::dispatch::unique_watched;

pub(super) struct Grader<'a, 'w> {
    order: &'a Order,
    pub(super) givens: RangeInclusive<usize>,
    rater: &'a mut Rater,
    pub(super) watch: &'a mut Watch<'w>,
    /// The last puzzle that met the order.
    pub(super) met: Option<(Board, Rating)>,
}

impl<'a, 'w> Grader<'a, 'w> {
    pub(super) fn new(
        order: &'a Order,
        givens: RangeInclusive<usize>,
        rater: &'a mut Rater,
        watch: &'a mut Watch<'w>,
    ) -> Self {
        Self { order, givens, rater, watch, met: None }
    }

    /// Whether the attempt may go on from `puzzle`: it has one solution, is not too hard, and meets
    /// the order if an earlier one did.
    pub(super) fn accepts(&mut self, puzzle: &Board) -> Result<bool> {
        self.watch.check()?;
        match unique_watched(puzzle, self.watch) {
            Err(Error::Multiple) => return Ok(false),
            solution => solution?,
        };
        let max = self.order.max_rating_to_try();
        let Some(rating) = self.rater.rate_proper(puzzle, max, self.watch)? else {
            return Ok(false);
        };
        let is_met = self.meets(puzzle, &rating)?;
        if is_met {
            self.met = Some((puzzle.clone(), rating));
        }
        Ok(is_met || self.met.is_none())
    }

    fn meets(&mut self, puzzle: &Board, rating: &Rating) -> Result<bool> {
        let is_rated_so = self.order.ratings().contains(&rating.er);
        let has_its_givens = self.givens.contains(&puzzle.givens())
            && (!self.order.is_beginner || has_no_empty_house(puzzle));
        if !(is_rated_so && has_its_givens) {
            return Ok(false);
        }
        Ok(match self.order.technique {
            Some(technique) if Strategy::EXPLAINER.cost(technique).is_none() => {
                Strategy::COACH.is_hardest(technique, puzzle, self.watch)?
            }
            Some(technique) if !rating.techniques.contains(technique) => false,
            // Up to the hard level, the coach has every technique of the rating.
            _ => rating.level() <= Level::Hard || Strategy::COACH.finishes(puzzle, self.watch)?,
        })
    }
}

pub(super) fn has_no_empty_house(puzzle: &Board) -> bool {
    let is_given = |&cell: &u16| puzzle.cells()[usize::from(cell)] != 0;
    puzzle.shape().primitives().houses.iter().all(|house| house.cells.iter().any(is_given))
}
