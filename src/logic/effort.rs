//! How much work a puzzle is, as against how hard its hardest step is.

use super::engine::Engine;
use super::layout::{Layout, on_layout};
use super::pencil_grid::PencilGrid;
use super::scale::Difficulty;
use super::solution::solution_of;
use super::strategy::Strategy;
use crate::batch::{self, Share};
use crate::model::{Board, Result};
use crate::run::{Job, Options, Watch};

/// How much work a puzzle is, for sorting those of one level and one shape: the sum of the squares
/// of the costs of the coach's steps, rounded. The puzzle must have exactly one solution.
pub fn effort(puzzle: impl Into<Board>, options: &Options) -> Result<u32> {
    effort_watched(&puzzle.into(), &mut Job::new(options, 0).watch(options))
}

/// The [`effort`] of each puzzle. Threads, progress and errors work as in
/// [`rate_batch`](super::rate_batch).
pub fn effort_batch<'a, P: Sync>(puzzles: &'a [P], options: &Options) -> Result<Vec<Result<u32>>>
where
    &'a P: Into<Board>,
{
    batch::collect(puzzles.len(), Share::One, options, &|item, watch| {
        effort_watched(&(&puzzles[item]).into(), watch)
    })
}

/// [`effort`], as part of a larger job.
pub(crate) fn effort_watched(puzzle: &Board, watch: &mut Watch) -> Result<u32> {
    let solution = solution_of(puzzle, watch)?;
    let hundredths =
        on_layout!(puzzle.shape(), layout => sum_of_squares(layout, puzzle, solution, watch)?);
    Ok((hundredths + 50) / 100)
}

fn sum_of_squares(
    layout: &impl Layout,
    puzzle: &Board,
    solution: Board,
    watch: &mut Watch,
) -> Result<u32> {
    let mut engine = Engine::knowing(Strategy::COACH, solution);
    let mut grid = PencilGrid::of(layout, puzzle);
    let mut sum = 0;
    while let Some(deduction) = engine.next(&grid, Difficulty::MAX, watch)? {
        sum += u32::from(deduction.difficulty.tenths()).pow(2);
        deduction.apply(&mut grid);
    }
    Ok(sum)
}
