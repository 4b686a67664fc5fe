//! Rating a puzzle by the steps that solve it.

use super::engine::Engine;
use super::layout::{Classic, General, Layout};
use super::pencil_grid::PencilGrid;
use super::scale::{Difficulty, Level};
use super::solution::solution_of;
use super::strategy::Strategy;
use super::technique::Technique;
use super::techniques::Techniques;
use crate::batch::{self, Share};
use crate::model::{Board, Result};
use crate::run::{Job, Options, Watch};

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

/// Rates a puzzle, which must have exactly one solution. On any shape but the classic one, the
/// scale is this library's extension of Sudoku Explainer's.
pub fn rate(puzzle: impl Into<Board>, options: &Options) -> Result<Rating> {
    Rater::default().rate(&puzzle.into(), &mut Job::new(options, 0).watch(options))
}

/// The level of [`rate`]. It is far quicker on the hardest puzzles, since it stops at the first step
/// that only the last level has.
pub fn level(puzzle: impl Into<Board>, options: &Options) -> Result<Level> {
    let puzzle = puzzle.into();
    let job = Job::new(options, 0);
    let watch = &mut job.watch(options);
    solution_of(&puzzle, watch)?;
    let rating = Rater::default().rate_proper(&puzzle, *Level::Expert.bounds().end(), watch)?;
    Ok(rating.map_or(Level::Extreme, |rating| rating.level()))
}

/// Rates each puzzle, on as many threads as the options allow. Progress counts puzzles.
///
/// One bad puzzle does not disturb the others. After a cancel, those not yet rated have
/// [`Error::Cancelled`](crate::Error::Cancelled).
pub fn rate_batch<'a, P: Sync>(puzzles: &'a [P], options: &Options) -> Result<Vec<Result<Rating>>>
where
    &'a P: Into<Board>,
{
    batch::collect(puzzles.len(), Share::One, options, &|item, watch| {
        Rater::default().rate(&(&puzzles[item]).into(), watch)
    })
}

/// Rates one puzzle after another, keeping its scratch memory between them.
pub(crate) struct Rater {
    classic: Engine<Classic>,
}

impl Default for Rater {
    fn default() -> Self {
        Self { classic: Engine::new(Strategy::EXPLAINER) }
    }
}

impl Rater {
    pub(crate) fn rate(&mut self, puzzle: &Board, watch: &mut Watch) -> Result<Rating> {
        solution_of(puzzle, watch)?;
        Ok(self.rate_proper(puzzle, Difficulty::MAX, watch)?.expect("no step passes the maximum"))
    }

    /// Rates a puzzle of up to 16×16 that is known to have exactly one solution, or gives `None` as
    /// soon as it is clear that a step rates above `cap`.
    pub(crate) fn rate_proper(
        &mut self,
        puzzle: &Board,
        cap: Difficulty,
        watch: &mut Watch,
    ) -> Result<Option<Rating>> {
        match puzzle.shape() {
            shape if shape.is_classic() => rate_on(&Classic, &mut self.classic, puzzle, cap, watch),
            shape => rate_on(
                &General::new(shape),
                &mut Engine::new(Strategy::EXPLAINER),
                puzzle,
                cap,
                watch,
            ),
        }
    }
}

fn rate_on<L: Layout>(
    layout: &L,
    engine: &mut Engine<L>,
    puzzle: &Board,
    cap: Difficulty,
    watch: &mut Watch,
) -> Result<Option<Rating>> {
    let mut grid = PencilGrid::of(layout, puzzle);
    let mut rating = Rating::default();
    let mut has_placed = false;
    while let Some(deduction) = engine.next(&grid, cap, watch)? {
        if rating.hardest.is_none() {
            rating.ed = deduction.difficulty;
        }
        if deduction.difficulty > rating.er {
            rating.er = deduction.difficulty;
            rating.hardest = Some(deduction.technique);
        }
        if !has_placed {
            rating.ep = rating.er;
            has_placed = deduction.is_placement();
        }
        rating.techniques.insert(deduction.technique);
        deduction.apply(&mut grid);
    }
    Ok(grid.is_full().then_some(rating))
}
