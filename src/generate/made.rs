//! A new puzzle, with what is known of it.

use crate::logic::{Difficulty, Rater, Rating};
use crate::model::{Board, Result};
use crate::run::Watch;

/// Up to this size even a minimal puzzle is quick to rate.
pub(super) const MAX_SMALL_SIZE: usize = 9;

/// A new puzzle. Its shape has all its rules, with any new regions, cages and other clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// Its givens.
    pub puzzle: Board,
    /// Its one solution.
    pub solution: Board,
    /// Its rating. A board above 16×16 has none. Nor has one above 9×9 whose order asks for nothing,
    /// since that is too hard to be rated in good time.
    pub rating: Option<Rating>,
}

impl Made {
    pub(super) fn rated(puzzle: Board, solution: Board, watch: &mut Watch) -> Result<Self> {
        let rating = Rater::default().rate_proper(&puzzle, Difficulty::MAX, watch)?;
        Ok(Self { puzzle, solution, rating })
    }

    pub(super) fn rated_if_small(
        puzzle: Board,
        solution: Board,
        watch: &mut Watch,
    ) -> Result<Self> {
        match puzzle.shape().size() {
            ..=MAX_SMALL_SIZE => Self::rated(puzzle, solution, watch),
            _ => Ok(Self { puzzle, solution, rating: None }),
        }
    }
}
