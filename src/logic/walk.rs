//! A puzzle's steps from its givens to its solution.

use super::engine::Engine;
use super::layout::{Layout, on_layout};
use super::pencil_grid::PencilGrid;
use super::scale::Difficulty;
use super::solution::solution_of;
use super::step::Step;
use super::strategy::Strategy;
use super::technique::Technique;
use crate::model::{Board, Position, Result};
use crate::run::{Job, Options, Watch};

/// [`Strategy::steps`] by the default strategy.
pub fn steps(puzzle: impl Into<Board>, options: &Options) -> Result<Vec<Step>> {
    Strategy::default().steps(puzzle, options)
}

/// Where a technique comes in a puzzle's steps.
pub(crate) struct Use {
    /// The first position whose next step has it, with full marks.
    pub(crate) position: Position,
    /// Whether the steps reach the solution.
    pub(crate) is_finished: bool,
}

impl Strategy {
    /// Every step from the givens to the solution, which must be the only one. Progress counts the
    /// cells filled.
    pub fn steps(self, puzzle: impl Into<Board>, options: &Options) -> Result<Vec<Step>> {
        let puzzle = puzzle.into();
        let job = Job::new(options, (puzzle.cells().len() - puzzle.givens()) as u64);
        let watch = &mut job.watch(options);
        solution_of(&puzzle, watch)?;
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
        let mut engine = Engine::new(self);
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

    /// Where `technique` first comes in the steps of a proper puzzle of up to 16×16, which stop
    /// before the first that rates above `cap`.
    pub(crate) fn first_use(
        self,
        puzzle: &Board,
        technique: Technique,
        cap: Difficulty,
        watch: &mut Watch,
    ) -> Result<Option<Use>> {
        on_layout!(puzzle.shape(), layout => {
            let mut engine = Engine::new(self);
            let mut grid = PencilGrid::of(layout, puzzle);
            let mut position = None;
            while let Some(deduction) = engine.next(&grid, cap, watch, |_| {})? {
                if deduction.technique == technique {
                    position.get_or_insert_with(|| position_of(&grid, puzzle));
                }
                deduction.apply(&mut grid);
            }
            Ok(position.map(|position| Use { position, is_finished: grid.is_full() }))
        })
    }
}

fn position_of(grid: &PencilGrid<impl Layout>, puzzle: &Board) -> Position {
    let cells = 0..puzzle.cells().len();
    let entry = |cell: usize| if puzzle.cells()[cell] == 0 { grid.values()[cell] } else { 0 };
    Position {
        entries: cells.map(entry).collect(),
        marks: Some(grid.marks()),
        ..Position::new(puzzle)
    }
}
