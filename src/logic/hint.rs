//! The next step from a position, and all the steps of a puzzle.

use super::candidates::Candidates;
use super::deduction::{Effect, Justified};
use super::engine::Engine;
use super::layout::{Classic, General, Layout};
use super::mistake::Mistake;
use super::pencil_grid::PencilGrid;
use super::solution::solution_of;
use super::step::Step;
use super::strategy::Strategy;
use crate::memory;
use crate::model::sets::bits;
use crate::model::{Board, Position, Result};
use crate::run::{Job, Options, Watch};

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

/// [`Strategy::hint`] by the default strategy.
pub fn hint(position: &Position, options: &Options) -> Result<Hint> {
    Strategy::default().hint(position, options)
}

/// [`Strategy::steps`] by the default strategy.
pub fn steps(puzzle: impl Into<Board>, options: &Options) -> Result<Vec<Step>> {
    Strategy::default().steps(puzzle, options)
}

impl Strategy {
    /// The simplest way on from `position`, whose givens must have exactly one solution.
    pub fn hint(self, position: &Position, options: &Options) -> Result<Hint> {
        let job = Job::new(options, 0);
        let watch = &mut job.watch(options);
        let mistakes = position.mistakes_watched(watch)?;
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        let steps = match position.givens.shape() {
            shape if shape.is_classic() => self.next_steps(&Classic, position, watch)?,
            shape => self.next_steps(&General::new(shape)?, position, watch)?,
        };
        Ok(if steps.is_empty() { Hint::Solved } else { Hint::Steps(steps) })
    }

    /// Every step from the givens to the solution, which must be the only one. Progress counts the
    /// cells filled.
    pub fn steps(self, puzzle: impl Into<Board>, options: &Options) -> Result<Vec<Step>> {
        let puzzle = puzzle.into();
        let job = Job::new(options, (puzzle.cells().len() - puzzle.givens()) as u64);
        let watch = &mut job.watch(options);
        solution_of(&puzzle, watch)?;
        let steps = match puzzle.shape() {
            shape if shape.is_classic() => self.all_steps(&Classic, puzzle.cells(), watch)?,
            shape => self.all_steps(&General::new(shape)?, puzzle.cells(), watch)?,
        };
        watch.finish();
        Ok(steps)
    }

    fn next_steps(
        self,
        layout: &impl Layout,
        position: &Position,
        watch: &mut Watch,
    ) -> Result<Vec<Step>> {
        let mut engine = Engine::new(self);
        let mut grid = grid_of(layout, position);
        let start = grid.clone();
        let mut met = Vec::new();
        while let Some(found) = engine.next_justified(&grid, watch)? {
            let is_last = position.marks.is_some() || found.deduction.is_placement();
            found.deduction.apply(&mut grid);
            met.try_reserve(1)?;
            met.push(found);
            if is_last {
                break;
            }
        }
        keep_what_the_last_needs(layout, &mut met);
        grid = start;
        let mut steps = memory::with_capacity(met.len())?;
        for found in met {
            steps.push(found.step(&grid, watch)?);
            found.deduction.apply(&mut grid);
        }
        Ok(steps)
    }

    pub(super) fn all_steps(
        self,
        layout: &impl Layout,
        givens: &[u8],
        watch: &mut Watch,
    ) -> Result<Vec<Step>> {
        let mut engine = Engine::new(self);
        let mut grid = PencilGrid::new(layout, givens);
        let mut steps = Vec::new();
        while let Some(found) = engine.next_justified(&grid, watch)? {
            steps.try_reserve(1)?;
            steps.push(found.step(&grid, watch)?);
            found.deduction.apply(&mut grid);
            watch.advance(found.deduction.is_placement().into());
        }
        Ok(steps)
    }
}

/// The grid to reason from, for a position that has no mistakes.
fn grid_of<L: Layout>(layout: &L, position: &Position) -> PencilGrid<L> {
    let cells = position.givens.cells().iter().zip(&position.entries);
    let values: Vec<u8> = cells.map(|(&given, &entry)| given.max(entry)).collect();
    let mut grid = PencilGrid::new(layout, &values);
    for (cell, &marks) in position.marks.iter().flatten().enumerate() {
        if marks != 0 {
            bits(grid.digits(cell) & !marks).for_each(|digit| grid.remove(cell, digit));
        }
    }
    grid
}

/// Drops the eliminations that were met on the way to the last deduction but do not lead to it.
fn keep_what_the_last_needs<L: Layout>(layout: &L, met: &mut Vec<Justified<L>>) {
    let mut needed = Candidates::none();
    for index in (0..met.len()).rev() {
        let Justified { deduction, pattern } = &met[index];
        let is_needed = index + 1 == met.len()
            || matches!(deduction.effect, Effect::Remove(gone) if !(gone & needed).is_empty());
        if is_needed {
            needed = needed | pattern.premises(layout);
        } else {
            met.remove(index);
        }
    }
}
