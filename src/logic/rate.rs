//! Rating a puzzle by the steps that solve it.

use super::board::Board;
use super::engine::Engine;
use super::{Difficulty, Level, Technique, Techniques};
use crate::batch::{self, Share};
use crate::run::{Job, Watch};
use crate::{Grid, Options, Result, solve};

/// How hard a puzzle is. A full grid takes no steps, so its numbers are 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The hardest step. This is the number that people quote.
    pub er: Difficulty,
    /// The hardest step up to and including the first placement.
    pub ep: Difficulty,
    /// The first step.
    pub ed: Difficulty,
    /// The technique of the first step that rates `er`; none for a full grid.
    pub hardest: Option<Technique>,
    /// The techniques of all the steps.
    pub techniques: Techniques,
}

impl Rating {
    /// The level that `er` falls in.
    pub fn level(&self) -> Level {
        self.er.level()
    }
}

/// Rates a puzzle, which must have exactly one solution.
pub fn rate(puzzle: &Grid, options: &Options) -> Result<Rating> {
    Rater::default().rate(puzzle, &mut Job::new(options, 0).watch(options))
}

/// Rates each puzzle, on as many threads as the options allow. Progress counts puzzles.
///
/// One bad puzzle does not disturb the others. After a cancel, those not yet rated have
/// [`Error::Cancelled`](crate::Error::Cancelled).
pub fn rate_batch(puzzles: &[Grid], options: &Options) -> Result<Vec<Result<Rating>>> {
    batch::collect(puzzles.len(), Share::One, options, &|item, watch| {
        Rater::default().rate(&puzzles[item], watch)
    })
}

/// Rates one puzzle after another, keeping its scratch memory between them.
#[derive(Default)]
pub(crate) struct Rater {
    engine: Engine,
}

impl Rater {
    pub(crate) fn rate(&mut self, puzzle: &Grid, watch: &mut Watch) -> Result<Rating> {
        solve::unique(puzzle)?;
        Ok(self.rate_proper(puzzle, Difficulty::MAX, watch)?.expect("no step passes the maximum"))
    }

    /// Rates a puzzle that is known to have exactly one solution, or gives `None` as soon as it is
    /// clear that a step rates above `cap`.
    pub(crate) fn rate_proper(
        &mut self,
        puzzle: &Grid,
        cap: Difficulty,
        watch: &mut Watch,
    ) -> Result<Option<Rating>> {
        let (mut board, mut rating, mut placed) = (Board::new(puzzle), Rating::default(), false);
        while let Some(deduction) = self.engine.next(&board, cap, watch)? {
            if rating.hardest.is_none() {
                rating.ed = deduction.difficulty;
            }
            if deduction.difficulty > rating.er {
                (rating.er, rating.hardest) = (deduction.difficulty, Some(deduction.technique));
            }
            if !placed {
                (rating.ep, placed) = (rating.er, deduction.placement().is_some());
            }
            rating.techniques.insert(deduction.technique);
            deduction.apply(&mut board);
        }
        Ok(board.is_full().then_some(rating))
    }
}
