//! What is drawn: a board of any shape, and what its cells hold.

use super::drawing::{Element, Font, Point};
use super::geometry::baseline;
use super::theme::Theme;
use crate::logic::{Argument, Message};
use crate::memory;
use crate::model::{self, Digits, Error, Grid, MAX_MARKED_SIZE, Position, Result, SYMBOLS, Shape};
use crate::words::{ENGLISH, Language};

/// A view of a board, to be drawn. A cell shows its given, else its entry, else its pencil marks.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    pub(super) size: usize,
    pub(super) shape: &'a Shape,
    pub(super) symbols: &'a str,
    givens: &'a [u8],
    entries: Option<&'a [u8]>,
    pub(super) marks: Option<&'a [Digits]>,
    /// What a cell shows if its set of pencil marks is empty.
    unmarked: Content,
    pub(super) title: Option<&'a str>,
    pub(super) flagged: &'a [usize],
    pub(super) theme: &'a Theme,
    pub(super) language: &'a Language,
    /// Whether its picture is for a press that has only black.
    pub(super) is_monochrome: bool,
    /// Whether its picture has only its walls and digits, all black.
    pub(super) is_answer: bool,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Given(u8),
    Entry(u8),
    Candidates(Digits),
}

impl<'a> Board<'a> {
    /// A 9×9 board with these givens.
    pub fn new(givens: &'a Grid) -> Self {
        Self {
            size: 9,
            shape: &Shape::CLASSIC,
            symbols: SYMBOLS,
            givens: givens.cells(),
            entries: None,
            marks: None,
            unmarked: Content::Candidates(0),
            title: None,
            flagged: &[],
            theme: &Theme::LIGHT,
            language: &ENGLISH,
            is_monochrome: false,
            is_answer: false,
        }
    }

    /// Any board: its givens, or its pencil marks.
    pub fn of(board: &'a model::Board) -> Self {
        Self {
            size: board.shape().size(),
            shape: board.shape(),
            givens: board.cells(),
            marks: board.marks(),
            ..Self::new(&Grid::EMPTY)
        }
    }

    /// A game in progress, in which a cell that is not marked yet is blank. It fails as
    /// [`Position::check_fit`] does.
    pub fn of_position(position: &'a Position) -> Result<Self> {
        position.check_fit()?;
        let board = Self { entries: Some(&position.entries), ..Self::of(&position.givens) };
        Ok(match &position.marks {
            Some(marks) => Self { unmarked: Content::Blank, ..board.with_marks(marks) },
            None => board,
        })
    }

    /// The same board with the digits of `entries`, such as its solution, in its empty cells and
    /// in the place of its pencil marks.
    ///
    /// # Panics
    /// If the two differ in size.
    pub fn with_entries(self, entries: &'a model::Board) -> Self {
        assert_eq!(entries.shape().size(), self.size);
        Self { entries: Some(entries.cells()), marks: None, ..self }
    }

    /// The same board as the answer at the back of a book: its picture has `solution` in black, and
    /// leaves out cages and other clues, which would be too small to read.
    ///
    /// # Panics
    /// If the two differ in size.
    pub fn answered(self, solution: &'a model::Board) -> Self {
        Self { is_answer: true, ..self.with_entries(solution) }
    }

    /// The same board with these pencil marks in the cells that are still empty.
    ///
    /// # Panics
    /// If there is not one set for each cell, or the board is larger than 16×16.
    pub fn with_marks(self, marks: &'a [Digits]) -> Self {
        assert!(marks.len() == self.givens.len() && self.size <= MAX_MARKED_SIZE);
        Self { marks: Some(marks), ..self }
    }

    /// The same board written in `symbols`: a different ASCII letter or digit for each value.
    pub fn with_symbols(self, symbols: &'a str) -> Result<Self> {
        let bytes = symbols.as_bytes();
        let is_new = |at: usize| !bytes[..at].contains(&bytes[at]);
        if symbols.len() != self.size {
            return Err(Error::BadArgument("there must be as many symbols as a row has cells"));
        }
        if !(0..self.size).all(|at| bytes[at].is_ascii_alphanumeric() && is_new(at)) {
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

    /// The same board in the colours of `theme`, where it is displayed as SVG.
    pub fn themed(self, theme: &'a Theme) -> Self {
        Self { theme, ..self }
    }

    /// The same board with the words of its picture in `language`.
    pub fn in_language(self, language: &'a Language) -> Self {
        Self { language, ..self }
    }

    /// The same board for a book: patterns take the place of colours, and its legend is larger.
    pub(super) fn monochrome(self) -> Self {
        Self { is_monochrome: true, ..self }
    }

    pub(super) fn cells(&self) -> std::ops::Range<usize> {
        0..self.size * self.size
    }

    pub(super) fn content(&self, cell: usize) -> Content {
        match (self.givens[cell], self.entries.map_or(0, |entries| entries[cell]), self.marks) {
            (0, 0, None) => Content::Blank,
            (0, 0, Some(marks)) if marks[cell] == 0 => self.unmarked,
            (0, 0, Some(marks)) => Content::Candidates(marks[cell]),
            (0, entry, _) => Content::Entry(entry),
            (given, ..) => Content::Given(given),
        }
    }

    pub(super) fn symbol(&self, digit: u8) -> char {
        self.symbols.as_bytes()[usize::from(digit) - 1].into()
    }

    /// The symbol for `digit`, centred on a point.
    pub(super) fn glyph(&self, digit: u8, center: Point, font: Font) -> Element {
        // Borrowed from here, the many symbols of a picture need no memory of their own.
        const ASCII_FROM_ZERO: &str =
            "0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz";
        let place = self.symbol(digit) as usize - '0' as usize;
        let text = ASCII_FROM_ZERO[place..=place].into();
        Element::Text { at: baseline(center, font.size), text, font }
    }

    /// The sentence for `key`, in its language and symbols.
    pub(super) fn words<const N: usize>(
        &self,
        key: &'static str,
        arguments: [(&'static str, Argument); N],
    ) -> Result<String> {
        memory::string(
            self.language.display(&Message { key, arguments: arguments.into() }, self.symbols),
        )
    }

    pub(super) fn digits(&self) -> std::ops::Range<u8> {
        1..self.size as u8 + 1
    }

    /// The digits of a set, smallest first.
    pub(super) fn digits_in(&self, set: Digits) -> impl Iterator<Item = u8> + use<> {
        self.digits().filter(move |&digit| set & model::digit_bit(digit) != 0)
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
