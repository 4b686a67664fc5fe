//! The mistakes in a player's position.

use super::message::{Argument, Message, message};
use super::solution::solution_of;
use super::statement::Candidate;
use crate::model::{Board, Position, Result, digit_bit};
use crate::run::Watch;

/// Something in a position that disagrees with the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The player entered this digit, and it is wrong.
    WrongEntry(Candidate),
    /// The cell's pencil marks lack this digit, which is its solution.
    StruckOut(Candidate),
}

impl Mistake {
    /// The cell, with the wrong entry or the missing mark.
    pub const fn candidate(self) -> Candidate {
        let (Self::WrongEntry(candidate) | Self::StruckOut(candidate)) = self;
        candidate
    }

    /// What to tell the player.
    pub fn message(self) -> Message {
        let key = match self {
            Self::WrongEntry(_) => "mistake.wrong-entry",
            Self::StruckOut(_) => "mistake.struck-out",
        };
        let Candidate { cell, digit } = self.candidate();
        message!(key, cell, digit = Argument::Digit(digit))
    }
}

impl Position {
    /// Its mistakes in reading order, at most one a cell.
    pub fn mistakes(&self) -> Result<Vec<Mistake>> {
        self.check_fit()?;
        Ok(self.mistakes_against(&solution_of(&self.givens, &mut Watch::never())?))
    }

    /// Its entries and marks must fit its shape.
    pub(super) fn mistakes_against(&self, solution: &Board) -> Vec<Mistake> {
        let cells = solution.cells().iter().enumerate();
        cells.filter_map(|(index, &digit)| self.mistake_in(index, digit)).collect()
    }

    fn mistake_in(&self, index: usize, solution: u8) -> Option<Mistake> {
        let at = |digit| Candidate { cell: self.givens.shape().cell(index), digit };
        let entry = self.entries[index];
        if entry != 0 {
            return (entry != solution).then(|| Mistake::WrongEntry(at(entry)));
        }
        let marks = self.full_marks()?[index];
        (self.givens.cells()[index] == 0 && marks != 0 && marks & digit_bit(solution) == 0)
            .then(|| Mistake::StruckOut(at(solution)))
    }
}
