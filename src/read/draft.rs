//! A puzzle as its text gives it, before the caller's rules make a board of it.

use super::line::Place;
use super::rules::Rules;
use crate::model::{
    ALL_DIGITS, Cause, Constraint, Digits, MAX_SIZE, Notes, Shape, TextError, digit_bit,
};

/// What one puzzle's text comes to.
pub(super) type Outcome = Result<Draft, TextError>;

#[derive(Default)]
pub(super) struct Draft {
    pub place: Place,
    /// The givens, row by row. They are all 0 if the puzzle is pencil marks.
    pub cells: Vec<u8>,
    /// The candidates that the puzzle itself allows, if it limits them.
    pub candidates: Option<Vec<Digits>>,
    /// What a player has entered, or 0, in each cell.
    pub entries: Option<Box<[u8]>>,
    /// The player's pencil marks, with 0 for a cell that has none.
    pub marks: Option<Box<[Digits]>>,
    /// What the marks mean, if they are exactly as a program of ours saved them.
    pub notes: Option<Notes>,
    /// The solution that the text states, which must obey its rules. It may have blanks.
    pub solution: Option<Box<[u8]>>,
    pub title: Option<Box<str>>,
    pub rules: Rules,
}

impl Draft {
    pub fn new(place: Place, cells: Vec<u8>) -> Self {
        Self { place, cells, ..Self::default() }
    }

    pub fn of_candidates(place: Place, candidates: Vec<Digits>) -> Self {
        Self { candidates: Some(candidates), ..Self::new(place, vec![0; 81]) }
    }

    /// A variant that has no place yet.
    pub fn of_rules(cells: Vec<u8>, regions: Shape, constraints: Vec<Constraint>) -> Self {
        let rules =
            Rules { regions: Some(regions), constraints, has_own_size: true, ..Rules::default() };
        Self { cells, rules, ..Self::default() }
    }

    /// Gives a draft, or its error, a place.
    pub fn at(place: Place, draft: Result<Self, Cause>) -> Outcome {
        draft.map(|draft| Self { place, ..draft }).map_err(|cause| place.error(cause))
    }

    /// Notes what a player has entered in a cell.
    pub fn enter(&mut self, cell: usize, value: u8) {
        self.entries.get_or_insert_with(|| vec![0; self.cells.len()].into())[cell] = value;
    }

    /// Fails if it has entries but no clue of any kind, since its givens are then not marked.
    pub fn check_has_givens(&self) -> Result<(), Cause> {
        let has_clues = !self.rules.constraints.is_empty() || self.cells.iter().any(|&c| c != 0);
        match self.entries.is_some() && !has_clues {
            true => Err(Cause::Unclear("no value here is marked as a given")),
            false => Ok(()),
        }
    }

    pub fn size(&self) -> usize {
        self.cells.len().isqrt()
    }

    pub fn is_full(&self) -> bool {
        !self.cells.contains(&0)
    }

    pub fn has_clash_in_column(&self) -> bool {
        let mut seen = [0_u32; MAX_SIZE];
        let mut repeated = 0;
        for row in self.cells.chunks(self.size()) {
            for (&value, seen) in row.iter().zip(&mut seen) {
                repeated |= *seen & 1 << value;
                *seen |= 1 << value;
            }
        }
        // Bit 0 stands for the blanks.
        repeated > 1
    }

    /// Whether it fills the blanks of `givens`, which has some.
    pub fn completes(&self, givens: &[u8]) -> bool {
        self.is_full()
            && givens.contains(&0)
            && givens.iter().zip(&self.cells).all(|(&given, &value)| given == 0 || given == value)
    }
}

pub(super) fn is_full(outcome: &Outcome) -> bool {
    outcome.as_ref().is_ok_and(Draft::is_full)
}

/// Whether `full` is a solution of `puzzle`, as far as its givens show.
pub(super) fn completes(full: &Outcome, puzzle: &Outcome) -> bool {
    matches!((full, puzzle), (Ok(full), Ok(puzzle)) if full.completes(&puzzle.cells))
}

/// The digits that a cell of the 9×9 board may take, if it holds `value` or is blank.
pub(super) fn allowed_by(value: u8) -> Digits {
    if value == 0 { ALL_DIGITS } else { digit_bit(value) }
}
