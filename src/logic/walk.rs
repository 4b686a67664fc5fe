//! A puzzle's steps from its givens to its solution.

use super::engine::Engine;
use super::layout::{Layout, on_layout};
use super::pencil_grid::PencilGrid;
use super::solution::{check_size, solution_of};
use super::step::Step;
use super::strategy::Strategy;
use crate::model::{Board, Result};
use crate::run::{Job, Options, Watch};

/// Every step from the givens to the solution. This is [`Strategy::steps`] for the coach.
pub fn steps(puzzle: impl Into<Board>, options: &Options) -> Result<Vec<Step>> {
    Strategy::default().steps(puzzle, options)
}

impl Strategy {
    /// Every step from the givens to the solution, which must be the only one. Progress counts the
    /// cells filled.
    pub fn steps(self, puzzle: impl Into<Board>, options: &Options) -> Result<Vec<Step>> {
        let puzzle = puzzle.into();
        let job = Job::new(options, (puzzle.cells().len() - puzzle.givens()) as u64);
        let watch = &mut job.watch(options);
        check_size(puzzle.shape())?;
        let steps = on_layout!(puzzle.shape(), layout => self.all_steps(layout, &puzzle, watch)?);
        watch.finish();
        Ok(steps)
    }

    pub(super) fn all_steps(
        self,
        layout: &impl Layout,
        puzzle: &Board,
        watch: &mut Watch,
    ) -> Result<Vec<Step>> {
        let mut engine = Engine::knowing(self, solution_of(puzzle, watch)?);
        let mut grid = PencilGrid::of(layout, puzzle);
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
