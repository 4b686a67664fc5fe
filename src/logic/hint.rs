//! The next step from a position, and all the steps of a puzzle.

use super::board::Board;
use super::deduction::{Deduction, Effect};
use super::engine::Engine;
use super::{Difficulty, Mistake, Position, Step};
use crate::run::Job;
use crate::{Grid, Options, Result, memory, solve};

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
    let (mut engine, mut watch) = (Engine::default(), job.watch(options));
    let (start, mut deductions) = (position.board(), Vec::new());
    let mut board = start.clone();
    while let Some(&deduction) = engine.next(&board, Difficulty::MAX, &mut watch)? {
        deductions.try_reserve(1)?;
        deductions.push(deduction);
        if position.marks.is_some() || deduction.placement().is_some() {
            break;
        }
        deduction.apply(&mut board);
    }
    keep_what_the_last_needs(&mut deductions);
    board = start;
    let mut steps = memory::with_capacity(deductions.len())?;
    for deduction in &deductions {
        steps.push(engine.take(&mut board, deduction, &mut watch)?);
    }
    Ok(if steps.is_empty() { Hint::Solved } else { Hint::Steps(steps) })
}

/// Every step from the givens to the solution, which must be the only one. Progress counts the
/// cells filled.
pub fn steps(puzzle: &Grid, options: &Options) -> Result<Vec<Step>> {
    let job = Job::new(options, 81 - puzzle.givens() as u64);
    let mut watch = job.watch(options);
    solve::unique(puzzle)?;
    let (mut engine, mut board, mut steps) = (Engine::default(), Board::new(puzzle), Vec::new());
    while let Some(&deduction) = engine.next(&board, Difficulty::MAX, &mut watch)? {
        steps.try_reserve(1)?;
        steps.push(engine.take(&mut board, &deduction, &mut watch)?);
        watch.advance(deduction.placement().is_some().into());
    }
    watch.finish();
    Ok(steps)
}

/// Drops the eliminations that were met on the way to the last deduction but do not lead to it.
fn keep_what_the_last_needs(deductions: &mut Vec<Deduction>) {
    let mut needed = [0; 9];
    for index in (0..deductions.len()).rev() {
        let Deduction { effect, pattern, .. } = deductions[index];
        let is_needed = index + 1 == deductions.len()
            || matches!(effect, Effect::Remove(gone) if (0..9).any(|d| gone[d] & needed[d] != 0));
        if is_needed {
            // A chain is retraced on the very board where it was found.
            let premises = pattern.shape().map_or([!0; 9], |shape| shape.premises());
            needed = std::array::from_fn(|digit| needed[digit] | premises[digit]);
        } else {
            deductions.remove(index);
        }
    }
}
