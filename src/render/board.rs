//! What is drawn: a board of any shape, and what its cells hold.

use crate::shape::{self, Shape};
use crate::{Digits, Error, Grid, Marks, Result};

/// A board to draw.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    pub(super) size: usize,
    pub(super) shape: &'a Shape,
    symbols: &'a [u8],
    givens: &'a [u8],
    entries: Option<&'a [u8]>,
    pub(super) marks: Option<&'a [Digits]>,
    pub(super) title: Option<&'a str>,
    pub(super) flagged: &'a [usize],
}

/// What one cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Given(char),
    Entry(char),
    Candidates(Digits),
}

impl<'a> Board<'a> {
    /// A 9×9 board with these givens.
    pub fn new(givens: &'a Grid) -> Self {
        Self {
            size: 9,
            shape: &Shape::CLASSIC,
            symbols: shape::SYMBOLS.as_bytes(),
            givens: givens.cells(),
            entries: None,
            marks: None,
            title: None,
            flagged: &[],
        }
    }

    /// A 9×9 board in play: givens, the entries in other cells, and pencil marks in those left.
    pub fn in_play(givens: &'a Grid, entries: Option<&'a Grid>, marks: Option<&'a Marks>) -> Self {
        Self {
            entries: entries.map(|entries| &entries.cells()[..]),
            marks: marks.map(|marks| &marks.cells()[..]),
            ..Self::new(givens)
        }
    }

    /// Any board: its givens, or its pencil marks.
    pub fn of(board: &'a shape::Board) -> Self {
        Self {
            size: board.shape().size(),
            shape: board.shape(),
            givens: board.cells(),
            marks: board.marks(),
            ..Self::new(&Grid::EMPTY)
        }
    }

    /// The same board with the digits of `entries`, such as its solution, in its empty cells.
    ///
    /// # Panics
    /// If the two differ in size.
    pub fn with_entries(self, entries: &'a shape::Board) -> Self {
        assert_eq!(entries.shape().size(), self.size);
        Self { entries: Some(entries.cells()), marks: None, ..self }
    }

    /// The same board written in `symbols`: a different ASCII letter or digit for each value.
    pub fn with_symbols(self, symbols: &'a str) -> Result<Self> {
        let symbols = symbols.as_bytes();
        let is_new = |at: usize| !symbols[..at].contains(&symbols[at]);
        if symbols.len() != self.size {
            return Err(Error::BadArgument("there must be as many symbols as a row has cells"));
        }
        if !(0..self.size).all(|at| symbols[at].is_ascii_alphanumeric() && is_new(at)) {
            return Err(Error::BadArgument(
                "each symbol must be a different ASCII letter or digit",
            ));
        }
        Ok(Self { symbols, ..self })
    }

    /// The same board with a title, which only pictures show. Any text is safe.
    pub fn titled(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// The same board with these cells shown as wrong, in a picture or on a terminal.
    pub fn flagging(self, cells: &'a [usize]) -> Self {
        Self { flagged: cells, ..self }
    }

    pub(super) fn cells(&self) -> std::ops::Range<usize> {
        0..self.size * self.size
    }

    pub(super) fn content(&self, cell: usize) -> Content {
        let symbol = |value: u8| char::from(self.symbols[usize::from(value) - 1]);
        match (self.givens[cell], self.entries.map_or(0, |entries| entries[cell]), self.marks) {
            (0, 0, None) => Content::Blank,
            (0, 0, Some(marks)) => Content::Candidates(marks[cell]),
            (0, entry, _) => Content::Entry(symbol(entry)),
            (given, ..) => Content::Given(symbol(given)),
        }
    }

    pub(super) fn on_diagonal(&self, cell: usize) -> bool {
        let (row, column) = (cell / self.size, cell % self.size);
        self.shape.has_diagonals() && (row == column || row + column == self.size - 1)
    }

    /// Whether a thick line runs along the left of this cell. `column` may be one past the last.
    pub(super) fn wall_left(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row, column.wrapping_sub(1))
    }

    /// Whether a thick line runs along the top of this cell. `row` may be one past the last.
    pub(super) fn wall_above(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row.wrapping_sub(1), column)
    }

    /// The region of a cell, or nothing outside the board.
    fn region(&self, row: usize, column: usize) -> Option<u8> {
        let inside = row < self.size && column < self.size;
        inside.then(|| self.shape.regions()[row * self.size + column])
    }
}

/// The digits of a set, smallest first.
pub(super) fn digits_in(set: Digits) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |digit| set >> (digit - 1) & 1 != 0)
}
