//! A player's position, and the mistakes in it.

use std::fmt;

use super::Candidate;
use super::board::Board;
use super::layout::bits;
use crate::model::digit_bit;
use crate::{Cell, Grid, Marks, Result, memory, solve};

/// A game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The puzzle.
    pub givens: Grid,
    /// The digits that the player has entered. They may repeat the givens.
    pub entries: Grid,
    /// The player's pencil marks, if they keep them. A cell without any is taken as not marked
    /// yet, so it has all its candidates. Marks in a filled cell are ignored, and so is a mark
    /// whose digit is already in its row, column or box.
    pub marks: Option<Marks>,
}

/// Something in a position that disagrees with the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The player entered this digit, and it is wrong.
    WrongEntry(Candidate),
    /// The cell's pencil marks lack this digit, which is its solution.
    StruckOut(Candidate),
}

impl Position {
    /// The start of a game, without pencil marks.
    pub const fn new(givens: Grid) -> Self {
        Self { givens, entries: Grid::EMPTY, marks: None }
    }

    /// Its mistakes in reading order, at most one a cell.
    pub fn mistakes(&self) -> Result<Vec<Mistake>> {
        let solution = solve::unique(&self.givens)?;
        let mut mistakes = memory::with_capacity(81)?;
        mistakes.extend(Cell::all().filter_map(|cell| self.mistake_in(cell, solution[cell])));
        Ok(mistakes)
    }

    fn mistake_in(&self, cell: Cell, solution: u8) -> Option<Mistake> {
        let entry = self.entries[cell];
        if entry != 0 {
            return (entry != solution)
                .then_some(Mistake::WrongEntry(Candidate { cell, digit: entry }));
        }
        let marks = self.marks.as_ref()?[cell];
        (self.givens[cell] == 0 && marks != 0 && marks & digit_bit(solution) == 0)
            .then_some(Mistake::StruckOut(Candidate { cell, digit: solution }))
    }

    /// The board to reason from, once the position is known to have no mistakes.
    pub(super) fn board(&self) -> Board {
        let digits = std::array::from_fn(|cell| self.givens.0[cell].max(self.entries.0[cell]));
        let mut board = Board::new(&Grid(digits));
        for (cell, &marks) in self.marks.iter().flat_map(|marks| marks.0.iter().enumerate()) {
            if marks != 0 {
                bits(board.digits(cell) & !marks).for_each(|digit| board.remove(cell, digit));
            }
        }
        board
    }
}

impl Mistake {
    /// The cell, with the wrong entry or the missing mark.
    pub const fn candidate(self) -> Candidate {
        let (Self::WrongEntry(candidate) | Self::StruckOut(candidate)) = self;
        candidate
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate();
        match self {
            Self::WrongEntry(_) => write!(f, "The {digit} in {cell} is wrong."),
            Self::StruckOut(_) => write!(f, "{digit} should not be struck out of {cell}."),
        }
    }
}
