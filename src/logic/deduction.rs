//! What a technique finds: small enough to make at every step of a rating, and enough to explain
//! from later.

use std::ops::ControlFlow;

use super::board::{Board, Candidates, in_reading_order};
use super::chains::Proof;
use super::layout::{Cells, Nine, each, public_candidate, public_cell, public_house};
use super::patterns::{Shape, aligned, bug, fish, intersections, loops, sets, singles, wings};
use super::{Candidate, Difficulty, Step, Technique};

/// Takes each deduction that a search finds, in the order of the scale, and may stop the search.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&Deduction) -> ControlFlow<()>;

#[derive(Clone, Copy)]
pub(super) struct Deduction {
    pub(super) technique: Technique,
    pub(super) difficulty: Difficulty,
    pub(super) effect: Effect,
    pub(super) pattern: Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Place { cell: usize, digit: usize },
    Remove(Candidates),
}

/// Why a deduction holds.
#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Single(singles::Single),
    Intersection(intersections::Intersection),
    Set(sets::Set),
    Fish(fish::Fish),
    Wing(wings::Wing),
    Loop(loops::Loop),
    Bug(bug::Bug),
    Aligned(aligned::Aligned),
    Chain(Proof),
}

impl Pattern {
    /// The pattern, or the proof of a chain, which takes a search to retrace.
    pub(super) fn shape(&self) -> Result<&dyn Shape, Proof> {
        Ok(match self {
            Self::Single(single) => single,
            Self::Intersection(intersection) => intersection,
            Self::Set(set) => set,
            Self::Fish(fish) => fish,
            Self::Wing(wing) => wing,
            Self::Loop(found) => found,
            Self::Bug(bug) => bug,
            Self::Aligned(aligned) => aligned,
            Self::Chain(proof) => return Err(*proof),
        })
    }
}

impl Effect {
    /// The candidates that it rules out; for a placement, the other digits of the cell.
    #[inline(never)]
    pub(super) fn removed(&self, board: &Board) -> Candidates {
        match *self {
            Self::Place { cell, digit } => board.select(1 << cell, !(1 << digit)),
            Self::Remove(removed) => removed,
        }
    }
}

impl Deduction {
    #[inline]
    pub(super) fn new(technique: Technique, effect: Effect, pattern: Pattern) -> Self {
        Self { technique, difficulty: technique.difficulty(), effect, pattern }
    }

    #[inline]
    pub(super) fn harder_by(self, tenths: usize) -> Self {
        Self { difficulty: self.difficulty.plus(tenths), ..self }
    }

    /// Hands it to `sink`, unless it changes nothing.
    #[inline]
    pub(super) fn offer(&self, sink: Sink) -> ControlFlow<()> {
        match &self.effect {
            Effect::Remove(removed) if removed.iter().all(|&cells| cells == 0) => {
                ControlFlow::Continue(())
            }
            _ => sink(self),
        }
    }

    pub(super) fn placement(&self) -> Option<Candidate> {
        match self.effect {
            Effect::Place { cell, digit } => Some(public_candidate(cell, digit)),
            Effect::Remove(_) => None,
        }
    }

    #[inline(never)]
    pub(super) fn apply(&self, board: &mut Board) {
        match &self.effect {
            Effect::Place { cell, digit } => board.place(*cell, *digit),
            Effect::Remove(removed) => {
                for (digit, &cells) in removed.iter().enumerate() {
                    each(cells).for_each(|cell| board.remove(cell, digit));
                }
            }
        }
    }

    /// Its step, still without the pattern and the words.
    #[inline(never)]
    pub(super) fn bare_step(&self, board: &Board) -> Step {
        Step {
            technique: self.technique,
            rating: self.difficulty,
            grid: *board.grid(),
            marks: board.marks(),
            placements: self.placement().into_iter().collect(),
            eliminations: match self.effect {
                Effect::Place { .. } => Vec::new(),
                Effect::Remove(removed) => listed(removed),
            },
            cells: Vec::new(),
            houses: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            nudge: String::new(),
            explanation: String::new(),
        }
    }
}

impl Step {
    /// Adds `cells`, their candidates among `digits`, and `houses` to the pattern.
    pub(super) fn mark(
        &mut self,
        board: &Board,
        cells: Cells,
        digits: Nine,
        houses: impl IntoIterator<Item = usize>,
    ) {
        self.mark_cells(board, cells, digits);
        houses.into_iter().for_each(|house| self.houses.push(public_house(house)));
    }

    #[inline(never)]
    fn mark_cells(&mut self, board: &Board, cells: Cells, digits: Nine) {
        self.cells.extend(each(cells).map(public_cell));
        self.candidates.extend(listed(board.select(cells, digits)));
    }
}

#[inline(never)]
pub(super) fn listed(candidates: Candidates) -> Vec<Candidate> {
    in_reading_order(candidates).map(|(cell, digit)| public_candidate(cell, digit)).collect()
}
