//! What a finder reports: a deduction that is cheap enough to make at every step of a rating, and
//! the pattern that it can be described from later.

use std::ops::ControlFlow;

use super::candidates::Candidates;
use super::draft::Draft;
use super::layout::{CellSet, Layout, lowest};
use super::pencil_grid::PencilGrid;
use super::scale::Difficulty;
use super::scope::Scope;
use super::step::Step;
use super::technique::Technique;
use crate::model::{Board, Result};
use crate::run::Watch;

/// Takes each deduction that a search finds, in the order of the scale, and may stop the search.
pub(super) type Sink<'a, L> = &'a mut dyn FnMut(&Deduction<L>, &dyn Pattern<L>) -> ControlFlow<()>;

/// What a search may use, where it has to look, and how long it is to go on.
pub(super) struct Context<'a, 'w> {
    pub(super) watch: &'a mut Watch<'w>,
    pub(super) scope: Scope,
    /// The puzzle's solution, if it is known already.
    pub(super) solution: Option<&'a Board>,
    /// Whether the sink has no use for instances that are larger than those it has had.
    pub(super) is_enough: &'a dyn Fn() -> bool,
}

#[derive(Clone)]
pub(super) struct Deduction<L: Layout> {
    pub(super) technique: Technique,
    pub(super) difficulty: Difficulty,
    pub(super) effect: Effect<L>,
}

#[derive(Clone)]
pub(super) enum Effect<L: Layout> {
    Place { cell: usize, digit: usize },
    Remove(Candidates<L>),
}

impl<L: Layout> Deduction<L> {
    pub(super) fn new(technique: Technique, effect: Effect<L>) -> Self {
        Self { technique, difficulty: technique.difficulty(), effect }
    }

    pub(super) fn placing(technique: Technique, cell: usize, digit: usize) -> Self {
        Self::new(technique, Effect::Place { cell, digit })
    }

    pub(super) fn removing(technique: Technique, removed: Candidates<L>) -> Self {
        Self::new(technique, Effect::Remove(removed))
    }

    pub(super) fn harder_by(self, tenths: usize) -> Self {
        Self { difficulty: self.difficulty.plus(tenths), ..self }
    }

    /// Makes `cost` the rating of its technique's easiest step, and keeps its distance from that.
    pub(super) fn set_cost(&mut self, cost: Difficulty) {
        let above_easiest = self.difficulty.tenths() - self.technique.difficulty().tenths();
        self.difficulty = cost.plus(above_easiest.into());
    }

    /// Whether both have one technique and one result.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.technique == other.technique
            && match (&self.effect, &other.effect) {
                (Effect::Remove(own), Effect::Remove(other)) => own == other,
                (Effect::Place { cell, digit }, Effect::Place { cell: c, digit: d }) => {
                    (cell, digit) == (c, d)
                }
                _ => false,
            }
    }

    /// The cell that it fills, or those that lose candidates.
    pub(super) fn changed_cells(&self) -> L::Cells {
        match &self.effect {
            Effect::Place { cell, .. } => CellSet::only(*cell),
            Effect::Remove(removed) => removed.cells(),
        }
    }

    /// Hands it to `sink`, unless it changes nothing.
    pub(super) fn offer(&self, pattern: &dyn Pattern<L>, sink: Sink<L>) -> ControlFlow<()> {
        match &self.effect {
            Effect::Remove(removed) if removed.is_empty() => ControlFlow::Continue(()),
            _ => sink(self, pattern),
        }
    }

    pub(super) fn is_placement(&self) -> bool {
        matches!(self.effect, Effect::Place { .. })
    }

    /// The candidates that it rules out; for a placement, the other digits of the cell.
    pub(super) fn removed(&self, grid: &PencilGrid<L>) -> Candidates<L> {
        match self.effect {
            Effect::Place { cell, digit } => grid.select(CellSet::only(cell), !(1 << digit)),
            Effect::Remove(removed) => removed,
        }
    }

    /// The same as a placement, if all that it does is leave one cell with one candidate.
    pub(super) fn deciding(self, grid: &PencilGrid<L>) -> Self {
        let Effect::Remove(removed) = &self.effect else { return self };
        let cells = removed.cells();
        let left = grid.digits_in(cells) & !removed.digits();
        if cells.len() != 1 || L::count(left) != 1 {
            return self;
        }
        Self { effect: Effect::Place { cell: cells.first(), digit: lowest(left) }, ..self }
    }

    pub(super) fn apply(&self, grid: &mut PencilGrid<L>) {
        match &self.effect {
            Effect::Place { cell, digit } => grid.place(*cell, *digit),
            Effect::Remove(removed) => grid.remove_all(removed),
        }
    }
}

/// Why a deduction holds.
pub(super) trait Pattern<L: Layout>: BoxedClone<L> {
    /// The candidates whose absence it relies on. It may name more than that, but never fewer.
    fn premises(&self, layout: &L) -> Candidates<L>;

    /// How much a player has to take in. Of two instances, the coach prefers the smaller.
    fn size(&self) -> usize {
        0
    }

    /// Adds its parts, links and messages to a step that has its effect already.
    fn describe(&self, draft: Draft<L>) -> Result<Step>;
}

pub(super) trait BoxedClone<L> {
    fn boxed_clone(&self) -> Box<dyn Pattern<L>>;
}

impl<L: Layout, P: Pattern<L> + Clone + 'static> BoxedClone<L> for P {
    fn boxed_clone(&self) -> Box<dyn Pattern<L>> {
        Box::new(self.clone())
    }
}

/// A deduction that is kept with its pattern.
pub(super) struct Justified<L: Layout> {
    pub(super) deduction: Deduction<L>,
    pub(super) pattern: Box<dyn Pattern<L>>,
}

impl<L: Layout> Justified<L> {
    pub(super) fn new(deduction: &Deduction<L>, pattern: &dyn Pattern<L>) -> Self {
        Self { deduction: deduction.clone(), pattern: pattern.boxed_clone() }
    }

    /// Its step on `grid`, from which all of its premises must be absent.
    pub(super) fn step(&self, grid: &PencilGrid<L>, watch: &mut Watch) -> Result<Step> {
        let Deduction { technique, difficulty, ref effect } = self.deduction;
        let mut draft = Draft::new(grid, technique, difficulty, watch);
        match *effect {
            Effect::Place { cell, digit } => {
                draft.placements.push(grid.layout.candidate(cell, digit))
            }
            Effect::Remove(removed) => draft.removed = removed,
        }
        self.pattern.describe(draft)
    }
}
