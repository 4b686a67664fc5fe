//! Judges the proper puzzles of one attempt.

use std::ops::RangeInclusive;

use crate::generate::order::Order;
use crate::logic::{Level, Rater, Rating, Strategy};
use crate::model::{Board, Result};
use crate::run::Watch;

pub(super) struct Grader<'a> {
    pub(super) order: &'a Order,
    /// The numbers of givens that this attempt aims for.
    pub(super) givens: RangeInclusive<usize>,
    pub(super) rater: &'a mut Rater,
    /// The last puzzle that met the order.
    pub(super) met: Option<(Board, Rating)>,
}

impl Grader<'_> {
    /// Whether the attempt may go on from `puzzle`, which has one solution: it is not too hard, and it
    /// meets the order if an earlier one did.
    pub(super) fn accepts(&mut self, puzzle: &Board, watch: &mut Watch) -> Result<bool> {
        watch.check()?;
        let max = self.order.max_rating_to_try();
        let Some(rating) = self.rater.rate_proper(puzzle, max, watch)? else { return Ok(false) };
        let is_met = self.meets(puzzle, &rating, watch)?;
        if is_met {
            self.met = Some((puzzle.clone(), rating));
        }
        Ok(is_met || self.met.is_none())
    }

    fn meets(&self, puzzle: &Board, rating: &Rating, watch: &mut Watch) -> Result<bool> {
        if !(self.order.ratings().contains(&rating.er) && self.givens.contains(&puzzle.givens())) {
            return Ok(false);
        }
        Ok(match self.order.technique {
            Some(technique) if Strategy::EXPLAINER.cost(technique).is_none() => {
                Strategy::COACH.is_hardest(technique, puzzle, watch)?
            }
            Some(technique) if !rating.techniques.contains(technique) => false,
            // Up to the hard level, the coach has every technique of the rating.
            _ => rating.level() <= Level::Hard || Strategy::COACH.finishes(puzzle, watch)?,
        })
    }
}
