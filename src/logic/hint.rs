//! The next step from a position, and all the steps of a puzzle.

use super::board::Board;
use super::engine::Engine;
use super::{Difficulty, Mistake, Position, Step};
use crate::run::{Job, Watch};
use crate::{Grid, Options, Result, solve};

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// What to do next: one step for a player with pencil marks. A player without them cannot
    /// record an elimination, so gets the steps that lead to a placement, which is the last.
    Steps(Vec<Step>),
    /// What to put right first, since reasoning from a mistake misleads. Never empty.
    Mistakes(Vec<Mistake>),
    /// The board is full and right.
    Solved,
}

/// The simplest way on from `position`, whose givens must have exactly one solution.
pub fn hint(position: &Position, options: &Options) -> Result<Hint> {
    let job = Job::new(options, 0);
    let mistakes = position.mistakes()?;
    if !mistakes.is_empty() {
        return Ok(Hint::Mistakes(mistakes));
    }
    let is_last = |step: &Step| position.marks.is_some() || !step.placements.is_empty();
    let steps = walk(position.board(), &is_last, &mut job.watch(options))?;
    Ok(if steps.is_empty() { Hint::Solved } else { Hint::Steps(steps) })
}

/// Every step from the givens to the solution, which must be the only one. Progress counts the
/// cells filled.
pub fn steps(puzzle: &Grid, options: &Options) -> Result<Vec<Step>> {
    let job = Job::new(options, 81 - puzzle.givens() as u64);
    let mut watch = job.watch(options);
    solve::unique(puzzle)?;
    let steps = walk(Board::new(puzzle), &|_| false, &mut watch)?;
    watch.finish();
    Ok(steps)
}

fn walk(mut board: Board, is_last: &dyn Fn(&Step) -> bool, watch: &mut Watch) -> Result<Vec<Step>> {
    let (mut engine, mut steps) = (Engine::default(), Vec::new());
    while !steps.last().is_some_and(is_last)
        && let Some(deduction) = engine.next(&board, Difficulty::MAX, watch)?
    {
        steps.try_reserve(1)?;
        steps.push(engine.explain(&board, &deduction, watch)?);
        deduction.apply(&mut board);
        watch.advance(deduction.placement().is_some().into());
    }
    Ok(steps)
}
