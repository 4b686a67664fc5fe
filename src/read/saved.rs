//! A saved `.sdk` game: `[Puzzle]`, and the sections after it, which are no further puzzles.

use super::error::Place;
use super::line::{Line, is_quote, is_space};
use super::names::is_named;
use super::{Board, Cause, Outcome, Position, TextError};
use crate::model::digit_bit;
use crate::{Digits, Grid, Marks};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    PencilMarks,
    Other,
}

#[derive(Default)]
pub(super) struct SavedGame {
    /// The section whose grid has yet to come.
    section: Option<Section>,
    /// Held back until it is clear that no more sections follow.
    puzzle: Option<Outcome>,
    state: Option<(Place, Grid)>,
    marks: Vec<Digits>,
    marks_start: Place,
}

impl SavedGame {
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.section.is_some() || self.puzzle.is_some()
    }

    /// The section that `text` opens. Outside a saved game, `[Hard]` is just a title.
    pub(super) fn section_of(&self, text: &[u8]) -> Option<Section> {
        let name = text.strip_prefix(b"[")?.strip_suffix(b"]")?;
        let is = |known| is_named(name, known);
        let is_name = name.iter().all(u8::is_ascii_alphabetic);
        match () {
            () if is("Puzzle") => Some(Section::Puzzle),
            () if is("State") => Some(Section::State),
            () if is("PencilMarks") => Some(Section::PencilMarks),
            () if is("Solution") || is("Colours") || is("Colors") => Some(Section::Other),
            () => (self.is_open() && is_name).then_some(Section::Other),
        }
    }

    pub(super) fn enter(&mut self, section: Section, line: &Line) {
        self.section = Some(section);
        if section == Section::PencilMarks {
            self.marks.clear();
            self.marks_start = line.at(0);
        }
    }

    /// Takes `line` if it is a row of `[PencilMarks]`: nine groups of digits, parted by commas.
    pub(super) fn takes_marks(&mut self, line: &Line) -> bool {
        if self.section != Some(Section::PencilMarks) || !line.text.contains(&b',') {
            return false;
        }
        let found = line.text.iter().filter(|&&byte| byte == b',').count() + 1;
        if found != 9 {
            self.fail(line.at(0).error(Cause::Row { found, expected: 9 }));
        }
        let end = self.marks.len() + 9;
        for group in line.split(line.all(), |byte| byte == b',').take(9) {
            let mut set = 0;
            for at in line.trim_by(group, |byte| is_space(byte) || is_quote(byte)) {
                match line.text[at] {
                    digit @ b'1'..=b'9' => set |= digit_bit(digit - b'0'),
                    _ => self.fail(line.at(at).error(Cause::Foreign(None))),
                }
            }
            self.marks.push(set);
        }
        self.marks.resize(end, 0);
        if end == 81 {
            self.section = None;
        }
        true
    }

    /// Takes what was read in the current section, and returns what is now ready, in order.
    pub(super) fn take_in(&mut self, outcome: Outcome) -> (Option<Outcome>, Option<Outcome>) {
        match (self.section.take(), outcome) {
            (None, outcome) => return (self.close(), Some(outcome)),
            (Some(Section::Puzzle), outcome) => self.puzzle = Some(outcome),
            // Such a section need not hold a grid, so its near misses are no faults.
            (Some(Section::Other), outcome) => {
                self.section = outcome.is_err().then_some(Section::Other)
            }
            (Some(_), Err(error)) => self.fail(error),
            (Some(_), Ok(read)) => match read.board {
                Board::Grid(grid) => self.state = Some((Place::start_of(read.line), grid)),
                Board::Marks(marks) => self.marks = marks.cells().to_vec(),
                Board::Other { .. } => {}
            },
        }
        (None, None)
    }

    fn fail(&mut self, error: TextError) {
        if let Some(Ok(_)) = self.puzzle {
            self.puzzle = Some(Err(error));
        }
    }

    /// The puzzle, with the position that its sections gave.
    pub(super) fn close(&mut self) -> Option<Outcome> {
        let mut game = std::mem::take(self);
        Some(game.puzzle.take()?.and_then(|mut puzzle| {
            if let Board::Grid(givens) = puzzle.board {
                puzzle.position = game.position(givens)?.map(Box::new);
            }
            Ok(puzzle)
        }))
    }

    fn position(&self, mut grid: Grid) -> Result<Option<Position>, TextError> {
        if let Some((start, state)) = self.state {
            for (cell, &entry) in
                grid.0.iter_mut().zip(state.cells()).filter(|(_, entry)| **entry != 0)
            {
                if ![0, entry].contains(cell) {
                    return Err(start.error(Cause::Unclear("the saved state changes a given")));
                }
                *cell = entry;
            }
        }
        if self.marks.is_empty() {
            return Ok(self.state.map(|_| Position { grid, marks: None }));
        }
        if self.marks.len() != 81 {
            let cause = Cause::Rows { found: self.marks.len() / 9, expected: 9 };
            return Err(self.marks_start.error(cause));
        }
        let mut marks = Marks::from(grid);
        for (cell, &set) in
            self.marks.iter().enumerate().filter(|&(cell, &set)| set != 0 && grid.0[cell] == 0)
        {
            marks.0[cell] = set;
        }
        Ok(Some(Position { grid, marks: Some(marks) }))
    }
}
