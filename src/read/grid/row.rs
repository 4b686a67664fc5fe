//! A line of nothing but cells: a row, or a whole puzzle that is spelled out.

use super::tokens::{self, Style};
use crate::model::MAX_SIZE;
use crate::read::alphabet::Alphabet;
use crate::read::bytes::is_border;
use crate::read::cells::{Content, MIN_NEAR_MISS, Token, is_4x4};
use crate::read::line::{Line, Place};
use crate::read::plain::is_plain_cell;
use crate::read::results::Caption;

/// The usual ways to write a row, each of another length. A dot stands for a cell.
const PLAIN_LAYOUTS: [&str; 6] = [
    ".........",
    "...|...|...",
    "|...|...|...|",
    ". . . . . . . . .",
    ". . . | . . . | . . .",
    "| . . . | . . . | . . . |",
];

/// The strongest thing that stands between two rows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::read) enum Break {
    #[default]
    None,
    /// Or a comment.
    Border,
    EmptyLine,
    Title,
    /// The end of the input, or a puzzle in another form.
    End,
}

/// What stands above a row, since the row before.
#[derive(Default)]
pub(in crate::read) struct Above {
    pub(super) strength: Break,
    /// If a line of a frame does, a bit for each of its characters that is a gap in it.
    pub(super) wall_gaps: Option<u128>,
    pub caption: Caption,
}

pub(in crate::read) struct Row {
    /// Never empty.
    pub tokens: Vec<Token>,
    /// How many cells it has.
    pub width: usize,
    pub(super) style: Style,
    /// Bit `c` is set if a bar stands between cell `c` and the one before it.
    pub(super) bars: u32,
    /// The offset of its first character, and how many characters it spans.
    pub(super) indent: usize,
    pub(super) length: usize,
    pub(super) above: Above,
}

impl Row {
    pub fn new(tokens: Vec<Token>) -> Self {
        let width = tokens.len();
        Self {
            tokens,
            width,
            style: Style::Cells,
            bars: 0,
            indent: 0,
            length: 0,
            above: Above::default(),
        }
    }

    /// The fast path to what [`Row::of`] gives for nine digits and dots in a usual layout.
    pub fn of_plain(line: &Line) -> Option<Self> {
        let span = line.trim_by(line.all(), |byte| byte == b' ');
        let text = &line.text[span.clone()];
        let layout = PLAIN_LAYOUTS.iter().find(|layout| layout.len() == text.len())?.as_bytes();
        let mut tokens = Vec::with_capacity(9);
        for ((&byte, &expected), at) in text.iter().zip(layout).zip(span.clone()) {
            if expected == b'.' && is_plain_cell(byte) {
                tokens.push(Token { place: line.at(at), content: Content::Character(byte) });
            } else if byte != expected {
                return None;
            }
        }
        let bars = if layout.contains(&b'|') { 1 << 3 | 1 << 6 } else { 0 };
        let indent = line.at(span.start).offset;
        (!tokens::starts_with_date(text)).then(|| Self {
            bars,
            indent,
            length: text.len(),
            ..Self::new(tokens)
        })
    }

    /// The cells of `line`, unless it is a border or other text.
    pub fn of(line: &Line, alphabet: &Alphabet) -> Option<Self> {
        let (span, is_named) = tokens::without_label(line);
        let trimmed = line.trim(span.clone());
        let text = &line.text[trimmed.clone()];
        let is_drawn = is_border(text);
        if line.text.is_empty() || is_drawn && matches!(text, [b'+' | b'=', ..]) {
            return None;
        }
        let (tokens, style) = tokens::split(line, span, alphabet)?;
        let mut row = Self {
            style,
            indent: line.at(trimmed.start).offset,
            length: text.len(),
            ..Self::new(tokens)
        };
        if let Style::Spaced { size, .. } = style {
            row.width = size;
        } else if text.contains(&b'|') {
            let offset = |cell: usize| row.tokens[cell].place.offset - line.at(0).offset;
            let has_bar =
                |&cell: &usize| (offset(cell - 1)..offset(cell)).any(|at| line.text[at] == b'|');
            row.bars =
                (1..row.width.min(32)).filter(has_bar).fold(0, |bars, cell| bars | 1 << cell);
        }
        let is_marks = || row.bars != 0 && row.cells().all(|cell| cell.candidates().is_some());
        let is_row = row.is_cells(alphabet)
            && (!is_drawn || row.is_blank(alphabet) || is_marks())
            && (!is_named || row.is_whole(alphabet));
        is_row.then_some(row)
    }

    pub fn start(&self) -> Place {
        self.tokens[0].place
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Content> + Clone {
        self.tokens.iter().map(|token| token.content)
    }

    /// Whether it is long enough, and mostly cells.
    fn is_cells(&self, alphabet: &Alphabet) -> bool {
        let size = alphabet.size.unwrap_or(if self.width < 12 { 9 } else { MAX_SIZE });
        let foreign = self.cells().map(|cell| cell.foreign_length(size, alphabet));
        let is_mostly_cells =
            4 * foreign.clone().sum::<usize>() <= self.width && foreign.take(2).sum::<usize>() < 2;
        let is_row_wide = alphabet.sizes().contains(&self.width) && self.width >= size.min(9);
        self.width >= size.min(4)
            && (is_mostly_cells || is_row_wide && self.has_one_fault(size, alphabet))
    }

    /// Whether it has a given, and all that is no cell is one thing: a word, or an unknown blank.
    fn has_one_fault(&self, size: usize, alphabet: &Alphabet) -> bool {
        let mut faults = self.cells().filter(|cell| cell.value(size, alphabet).is_none());
        let is_alike = match faults.next() {
            Some(first @ Content::Character(_)) => faults.all(|cell| cell == first),
            // A word in the first column is a title.
            _ => faults.next().is_none() && !self.tokens[0].content.is_word(),
        };
        is_alike
            && self.cells().any(|cell| cell.value(size, alphabet).is_some_and(|value| value != 0))
    }

    /// Whether it has no given, and is a row by its width, or of dots with a cell too few or many.
    fn is_blank(&self, alphabet: &Alphabet) -> bool {
        let first = self.tokens[0].content;
        let fits = |&size: &usize| {
            self.width == size
                || self.width == size * size && self.filler().is_none()
                || first == Content::BLANK && self.width > 5 && self.width.abs_diff(size) == 1
        };
        first.value(0, alphabet).is_some()
            && self.cells().all(|cell| cell == first)
            && (alphabet.sizes().iter().any(fits)
                || first == Content::Empty && self.width < MIN_NEAR_MISS)
    }

    /// What it is made of, if it may be a row of blanks or may be a border or a spacer.
    #[inline]
    pub(super) fn filler(&self) -> Option<Content> {
        let first = self.tokens[0].content;
        let may_be_drawn = matches!(first, Content::Empty | Content::Character(b'-' | b'_' | b'*'));
        (may_be_drawn && self.cells().all(|cell| cell == first)).then_some(first)
    }

    pub(super) fn is_only_bars(&self) -> bool {
        self.style != Style::Cells && self.filler() == Some(Content::Empty)
    }

    /// Whether it is, or was meant to be, a whole puzzle and no row of one.
    pub fn is_whole(&self, alphabet: &Alphabet) -> bool {
        match alphabet.size {
            Some(size) if self.width == size * size => true,
            // In a row of a 16×16 board, no symbol would come twice.
            None if self.is_4x4(alphabet) => (1..=4).any(|value| {
                self.cells().filter(|cell| cell.value(4, alphabet) == Some(value)).count() > 1
            }),
            _ => self.width >= MIN_NEAR_MISS,
        }
    }

    pub(super) fn is_4x4(&self, alphabet: &Alphabet) -> bool {
        self.width == 16 && is_4x4(&self.tokens, alphabet)
    }

    /// Whether it is too long for a row, and so a puzzle that was cut short.
    pub fn is_cut_puzzle(&self, alphabet: &Alphabet) -> bool {
        alphabet.size.is_some_and(|size| {
            self.length == self.width
                && self.width > size + size / 2
                && !self.is_stray(size, alphabet)
        })
    }

    /// Whether it may only stand above a grid, and be no row of it.
    pub(super) fn is_heading(&self, size: usize, alphabet: &Alphabet) -> bool {
        self.is_numbering() || self.is_stray(size, alphabet)
    }

    /// Whether it may only number the columns.
    pub(super) fn is_numbering(&self) -> bool {
        counts_up(self.cells().filter(|&cell| cell != Content::Empty), 4)
    }

    /// Whether it numbers a column for each cell of a puzzle, perhaps after that of an id.
    pub fn is_header_of_cells(&self) -> bool {
        self.is_numbering() || counts_up(self.cells().skip(1), MIN_NEAR_MISS)
    }

    /// Whether it is no row of a board of this `size`, and may well be a number, a time or a code.
    pub(super) fn is_stray(&self, size: usize, alphabet: &Alphabet) -> bool {
        let is_cell =
            |cell: Content| cell.value(size, alphabet).is_some() || cell.candidates().is_some();
        let is_blank =
            |&cell: &Content| cell.value(0, alphabet).is_some() && cell != Content::Character(b'0');
        let is_digit = |cell| matches!(cell, Content::Character(b'0'..=b'9'));
        self.cells().any(Content::is_word)
            || !(self.width == size && self.cells().all(is_cell)
                || self.width > size && self.cells().all(is_digit)
                || self.cells().filter(is_blank).count() >= 3)
    }
}

/// Whether there are `min` cells or more, which count up from 0, 1 or A.
pub(super) fn counts_up(cells: impl Iterator<Item = Content> + Clone, min: usize) -> bool {
    let number = |cell| match cell {
        Content::Character(digit @ b'0'..=b'9') => Some(usize::from(digit - b'0')),
        Content::Character(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => {
            Some(100 + usize::from(letter & 31))
        }
        Content::Digits { number, .. } => number.map(usize::from),
        _ => None,
    };
    let Some(first @ (0 | 1 | 101)) = cells.clone().next().and_then(number) else { return false };
    cells.clone().count() >= min
        && cells.zip(first..).all(|(cell, next)| number(cell) == Some(next))
}
