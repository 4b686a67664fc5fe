//! A game in progress.

use std::str::FromStr;

use super::board::Board;
use super::conflict::Conflict;
use super::digits::{Digits, digit_bit};
use super::error::{Error, Result};

/// A puzzle, and how far a player has come in it. Each list has an item for each cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The puzzle, as givens or as a grid of candidates.
    pub givens: Board,
    /// The digits that the player has entered, or 0. They may repeat the givens.
    pub entries: Vec<u8>,
    /// The player's pencil marks, if they keep them. A cell without any is taken as not marked
    /// yet, so it has all its candidates. Marks in a filled cell are ignored, and so is a mark
    /// whose digit is already in one of the cell's houses.
    pub marks: Option<Vec<Digits>>,
    /// What it means that a cell's marks lack a digit.
    pub notes: Notes,
}

/// How a player keeps pencil marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notes {
    /// A marked cell lists all of its candidates, so a digit that it lacks is ruled out.
    #[default]
    Full,
    /// Only some candidates are noted, so marks say nothing of the digits that they omit.
    Partial,
}

impl FromStr for Notes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "full" => Ok(Self::Full),
            "partial" => Ok(Self::Partial),
            _ => Err(Error::BadArgument("notes are full or partial")),
        }
    }
}

impl Position {
    /// The start of a game, without pencil marks.
    pub fn new(givens: impl Into<Board>) -> Self {
        let givens = givens.into();
        Self { entries: vec![0; givens.cells().len()], givens, marks: None, notes: Notes::Full }
    }

    /// Whether each cell has an entry, a given or, in a grid of candidates, only one candidate.
    pub fn is_full(&self) -> bool {
        let is_given = |cell: usize| match self.givens.marks() {
            Some(candidates) => candidates[cell].is_power_of_two(),
            None => self.givens.cells()[cell] != 0,
        };
        let mut cells = self.entries.iter().zip(0..self.givens.cells().len());
        cells.all(|(&entry, cell)| entry != 0 || is_given(cell))
    }

    /// The marks, if the digits that they lack are ruled out.
    pub(crate) fn full_marks(&self) -> Option<&[Digits]> {
        self.marks.as_deref().filter(|_| self.notes == Notes::Full)
    }

    /// Fails unless the entries and marks fit the puzzle's shape. They may still be wrong.
    pub fn check_fit(&self) -> Result<()> {
        let shape = self.givens.shape();
        Board::new(shape, &self.entries)?;
        self.marks.as_ref().map_or(Ok(()), |marks| Board::from_marks(shape, marks).map(drop))
    }

    /// The [conflicts](Board::conflicts) among the givens and the entries, for an app to paint. In
    /// a puzzle of pencil marks, an entry that they do not allow is one too. An entry that breaks
    /// no rule may still be wrong: [`Position::mistakes`] finds those.
    pub fn conflicts(&self) -> Result<Vec<Conflict>> {
        self.check_fit()?;
        let shape = self.givens.shape();
        let filled: Vec<u8> = (self.givens.cells().iter().zip(&self.entries))
            .map(|(&given, &entry)| if given == 0 { entry } else { given })
            .collect();
        let mut conflicts = Board::new(shape, &filled)?.conflicts();
        for (index, &allowed) in self.givens.marks().unwrap_or_default().iter().enumerate() {
            if digit_bit(filled[index]) & !allowed != 0 {
                let cells = vec![shape.cell(index)];
                conflicts.push(Conflict::in_constraint("pencil-marks", None, cells, filled[index]));
            }
        }
        conflicts.sort_by_key(|conflict| conflict.second);
        Ok(conflicts)
    }
}
