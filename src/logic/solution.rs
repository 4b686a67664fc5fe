//! Which puzzles the techniques can be used on.

use crate::model::{Board, Error, MAX_MARKED_SIZE, Result, Shape};
use crate::run::Watch;
use crate::solve::dispatch::unique_watched;

/// The one solution of a puzzle, or why it has no hints, steps or rating.
pub(super) fn solution_of(puzzle: &Board, watch: &mut Watch) -> Result<Board> {
    check_size(puzzle.shape())?;
    watch.for_item(|watch| unique_watched(puzzle, watch))
}

pub(super) fn check_size(shape: &Shape) -> Result<()> {
    if shape.size() > MAX_MARKED_SIZE {
        return Err(Error::BadArgument("hints and ratings are for boards of up to 16x16"));
    }
    Ok(())
}
