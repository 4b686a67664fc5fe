//! A saved game: a puzzle, held back for the `.sdk` sections or the `.ss` moves that follow it.

use super::bytes::{is_quote, is_space};
use super::draft::{Draft, Outcome};
use super::line::{Line, Place};
use super::names::is_among;
use crate::model::{ALL_DIGITS, Cause, TextError, digit_bit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    PencilMarks,
    Other,
}

/// A line of a `.ss` game: `I` to enter a digit or `E` to exclude one, then the cell from 00.
pub(super) struct Move {
    enters: bool,
    cell: usize,
    digit: u8,
}

impl Move {
    pub fn of(text: &[u8]) -> Option<Self> {
        let (&[kind @ b'I', tens, units, digit] | &[kind @ b'E', tens, units, b'0', b'0', digit]) =
            text
        else {
            return None;
        };
        [tens, units, digit].iter().all(u8::is_ascii_digit).then(|| Self {
            enters: kind == b'I',
            cell: usize::from(10 * (tens - b'0') + (units - b'0')),
            digit: digit - b'0',
        })
    }
}

#[derive(Default)]
pub(super) struct Game {
    /// The section whose grid has yet to come, and where it starts.
    section: Option<(Section, Place)>,
    puzzle: Option<Outcome>,
}

impl Game {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.section.is_some() || self.puzzle.is_some()
    }

    pub fn awaits_grid(&self) -> bool {
        self.section.is_some()
    }

    pub fn start(&mut self, puzzle: Outcome) {
        self.puzzle = Some(puzzle);
    }

    /// The section that `text` opens. Outside a saved game, `[Hard]` is just a title.
    pub fn section_of(&self, text: &[u8]) -> Option<Section> {
        match text.strip_prefix(b"[")?.strip_suffix(b"]")? {
            name if name.eq_ignore_ascii_case(b"puzzle") => Some(Section::Puzzle),
            name if is_among(name, &["state"]) => Some(Section::State),
            name if is_among(name, &["pencilmark"]) => Some(Section::PencilMarks),
            name if is_among(name, &["solution", "colour", "color"]) => Some(Section::Other),
            name => {
                let is_name = name.iter().all(u8::is_ascii_alphabetic);
                (self.is_open() && is_name).then_some(Section::Other)
            }
        }
    }

    pub fn enter(&mut self, section: Section, place: Place) {
        self.leave_section();
        self.section = Some((section, place));
    }

    /// Takes the grid of the current section.
    pub fn take_grid(&mut self, grid: Outcome) {
        match self.section.take() {
            Some((Section::Puzzle, _)) => self.start(grid),
            // Such a section need not hold a grid, so its near misses are no faults.
            Some(other @ (Section::Other, _)) => self.section = grid.is_err().then_some(other),
            _ => self.change(|puzzle| {
                let state = grid?;
                let keeps =
                    |(&given, &entry): (&u8, &u8)| given == 0 || [0, given].contains(&entry);
                if state.size() != 9 || !puzzle.cells.iter().zip(&state.cells).all(keeps) {
                    return Err(state
                        .place
                        .error(Cause::Unclear("the saved state changes a given")));
                }
                match state.candidates {
                    Some(marks) => puzzle.marks = Some(marks.into()),
                    None => puzzle.entries = Some(state.cells.into()),
                }
                Ok(())
            }),
        }
    }

    /// Takes `line` if it is a row of `[PencilMarks]`: nine groups of digits between commas.
    pub fn takes_marks(&mut self, line: &Line) -> bool {
        if !matches!(self.section, Some((Section::PencilMarks, _))) || !line.text.contains(&b',') {
            return false;
        }
        let groups = || line.split(line.all(), |byte| byte == b',');
        let mut is_complete = false;
        self.change(|puzzle| {
            if groups().count() != 9 {
                return Err(line.at(0).error(Cause::Row { found: groups().count(), expected: 9 }));
            }
            let mut marks = Vec::from(puzzle.marks.take().unwrap_or_default());
            for group in groups() {
                let mut digits = line.trim_by(group, |byte| is_space(byte) || is_quote(byte));
                marks.push(digits.try_fold(0, |set, at| match line.text[at] {
                    digit @ b'1'..=b'9' => Ok(set | digit_bit(digit - b'0')),
                    _ => Err(line.at(at).error(Cause::Foreign(None))),
                })?);
            }
            is_complete = marks.len() >= 81;
            puzzle.marks = Some(marks.into());
            Ok(())
        });
        if is_complete {
            self.leave_section();
        }
        true
    }

    fn leave_section(&mut self) {
        let Some((_, place)) = self.section.take() else { return };
        self.change(|puzzle| match puzzle.marks.as_ref().map_or(9, |marks| marks.len() / 9) {
            9 => Ok(()),
            found => Err(place.error(Cause::Rows { found, expected: 9 })),
        });
    }

    pub fn play(&mut self, Move { enters, cell, digit }: Move, place: Place) {
        self.change(|puzzle| {
            if puzzle.cells.get(cell).is_none_or(|&given| enters && ![0, digit].contains(&given)) {
                return Err(place.error(Cause::Unclear("this move is in no empty cell")));
            }
            if enters {
                puzzle.enter(cell, digit);
            } else {
                puzzle.marks.get_or_insert_with(|| vec![ALL_DIGITS; 81].into())[cell] &=
                    !digit_bit(digit);
            }
            Ok(())
        });
    }

    /// Changes the puzzle, or puts the error in its place. Games are saved only on the 9×9 board.
    fn change(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), TextError>) {
        if let Some(Ok(puzzle)) = &mut self.puzzle
            && puzzle.size() == 9
            && let Err(error) = change(puzzle)
        {
            self.puzzle = Some(Err(error));
        }
    }

    pub fn end(&mut self) -> Option<Outcome> {
        self.leave_section();
        self.puzzle.take()
    }
}
