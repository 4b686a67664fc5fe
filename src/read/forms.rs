//! Which form each line belongs to: JSON and other brackets, a table, or lines and grids.

use std::collections::TryReserveError;

use super::alphabet::Alphabet;
use super::bytes::{find, is_delimiter};
use super::draft::{Draft, Outcome, is_full};
use super::fields;
use super::json::{self, Brackets, PlainObjects};
use super::line::{Line, Place, Scratch};
use super::lines::{LineEnd, Piece};
use super::names::announces_solution;
use super::plain::Plain;
use super::record::recorder::Recorder;
use super::results::Results;
use super::spreadsheet::is_row_of_sums;
use super::table::{Reading, Table};
use super::text::Text;
use super::unsupported::binary_file;
use super::variants::fpuzzles;
use crate::model::{Cause, Result};

/// How much of the input is passed over, after an error that says so.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Skip {
    #[default]
    Nothing,
    Line,
    Everything,
}

pub(super) struct Forms {
    pub results: Results,
    brackets: Brackets,
    plain_objects: PlainObjects,
    table: Option<Table>,
    text: Text,
    scratch: Scratch,
    /// How many characters of the current line came in earlier pieces.
    offset: usize,
    skip: Skip,
    /// The label before the open brackets calls them a solution.
    brackets_hold_solution: bool,
}

impl Forms {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            results: Results::new(alphabet),
            brackets: Brackets::default(),
            plain_objects: PlainObjects::default(),
            table: None,
            text: Text::default(),
            scratch: Scratch::default(),
            offset: 0,
            skip: Skip::Nothing,
            brackets_hold_solution: false,
        }
    }

    /// `None` unless records are kept.
    #[inline]
    pub fn recorder(&mut self) -> &mut Option<Box<Recorder>> {
        &mut self.text.recorder
    }

    /// The grid on a plain line, unless the lines before affect how it reads. Only to keep
    /// its record can fail.
    #[inline]
    pub fn read_plain<'a>(
        &mut self,
        piece: &Piece<'a>,
    ) -> Option<Result<Plain<'a>, TryReserveError>> {
        let is_line = piece.ends_line && self.offset == 0;
        if !is_line
            || !self.results.may_be_bypassed()
            || !self.text.is_between_puzzles()
            || self.brackets.is_open()
        {
            return None;
        }
        let line = piece.bytes;
        let names_only_solution = self.text.names_only_solution;
        let recorder = self.text.recorder.as_deref_mut();
        let (plain, column, kept) = if let Some(table) = &self.table {
            let plain = table.plain(line)?;
            (plain, None, recorder.map(|recorder| recorder.add_row(line, plain.span_in(line))))
        } else if line.starts_with(b"{") {
            // The general path must have seen the keys of one record.
            if !self.brackets.record_keys.are_known() {
                return None;
            }
            let (plain, header, slots) = self.plain_objects.read(line)?;
            (plain, None, recorder.map(|recorder| recorder.add_object(header, line, slots)))
        } else {
            let (plain, column) = Plain::of_line(line)?;
            // A full grid may be the solution of a later field, or of a puzzle that has no column.
            if (line.len() > 2 * 81 || names_only_solution) && !plain.has_blank() {
                return None;
            }
            (plain, column, recorder.map(|recorder| recorder.add_line(line, plain.span_in(line))))
        };
        self.text.note(column);
        self.results.note(plain);
        Some(kept.unwrap_or(Ok(())).map(|()| plain))
    }

    pub fn read(&mut self, piece: &Piece) -> Result<()> {
        let mut scratch = std::mem::take(&mut self.scratch);
        let line = scratch.line(Place { line: piece.number, offset: self.offset }, piece.bytes)?;
        let is_first = self.offset == 0;
        self.offset = if piece.ends_line { 0 } else { self.offset + line.text.len().max(1) };
        if let Some(kind) = binary_file(line.text).filter(|_| piece.number == 1 && is_first) {
            self.fail(line.at(0), Cause::Unsupported(kind));
            self.skip = Skip::Everything;
        }
        match self.skip {
            Skip::Nothing if is_first && piece.ends_line => {
                self.read_line(&line, piece.previous_end)?
            }
            // Only in brackets may a line be of any length.
            Skip::Nothing => {
                if !self.read_brackets(&line, is_first, piece.ends_line)? {
                    self.fail(Place::start_of(piece.number), Cause::LongLine);
                    self.skip = Skip::Line;
                }
            }
            Skip::Line | Skip::Everything => {}
        }
        if piece.ends_line && self.skip == Skip::Line {
            self.skip = Skip::Nothing;
        }
        self.scratch = scratch;
        Ok(())
    }

    fn read_line(&mut self, line: &Line, previous_end: LineEnd) -> Result<()> {
        if self.text.read_pending(line, &mut self.results) {
            return Ok(());
        } else if self.brackets.is_open() {
            self.brackets.end_unless_continued(line, &self.results.alphabet)?;
            self.take_from_brackets()?;
        } else if self.table.is_none() && self.text.read_plain(line, &mut self.results) {
            return Ok(());
        }
        if self.brackets.is_open() {
            return self.read_brackets(line, true, true).map(drop);
        }
        self.table.as_mut().map_or(Ok(()), |table| table.reserve(line))?;
        self.end_quote(Some(line));
        let is_record = self.table.as_mut().is_some_and(|table| table.claims(line));
        if !is_record && self.text.read_note(line, &mut self.results) {
            // A header may start with `#`, as its first column's name or as NumPy writes it.
            let is_header = |table: &Table| {
                table.is_proven() || line.text.get(1).is_some_and(|&byte| is_delimiter(byte))
            };
            let header = line.text.starts_with(b"#").then(|| Table::under(line)).flatten();
            if let Some(table) = header.filter(is_header) {
                self.start_table(table, line);
            }
        } else if (is_record || !is_row_of_sums(line, &self.results.alphabet))
            && !self.read_record(line, previous_end)
            && !self.read_fpuzzles(line)
            && !self.read_brackets(line, true, true)?
            && self.text.read(line, &mut self.results)
            && let Some(table) = Table::under(line)
        {
            self.text.note_header();
            self.start_table(table, line);
        }
        Ok(())
    }

    fn start_table(&mut self, table: Table, header: &Line) {
        if let Some(recorder) = self.recorder() {
            recorder.note_header(
                Table::names_in(header.as_written()),
                table.delimiter,
                &table.columns,
            );
        }
        self.table = Some(table);
    }

    /// Reads the column that a header names, and says whether that decided the line.
    fn read_record(&mut self, line: &Line, previous_end: LineEnd) -> bool {
        let Some(table) = &mut self.table else { return false };
        if let Some(recorder) = &mut self.text.recorder {
            recorder.note_part_of_row(line.as_written(), previous_end.bytes());
        }
        let alphabet = &self.results.alphabet;
        let elsewhere = || fields::first(line, line.all(), alphabet).map(|field| field.outcome);
        // A puzzle in another column is still one, unless that would lose its rules. A full
        // grid there is the solution.
        let has_rules = table.has_rules();
        let is_no_puzzle = |other: Outcome| has_rules || is_full(&other);
        let outcome = match table.read(line, alphabet) {
            Reading::Puzzle(outcome) => Some(outcome),
            Reading::Unfinished => return true,
            Reading::Vacant(place) if elsewhere().is_none_or(is_no_puzzle) => {
                Some(Err(place.error(Cause::Missing)))
            }
            Reading::Doubtful(place) if elsewhere().is_some_and(is_no_puzzle) => {
                Some(Err(place.error(Cause::Missing)))
            }
            _ => None,
        };
        self.end_row(outcome)
    }

    /// Yields the `outcome` of a row of the table, and says whether it has one.
    fn end_row(&mut self, outcome: Option<Outcome>) -> bool {
        if let Some(recorder) = self.recorder() {
            recorder.end_row(outcome.is_some());
        }
        outcome.map(|outcome| self.text.push(outcome, false, &mut self.results)).is_some()
    }

    /// Reads a line that is one f-puzzles object, and says whether it was. The brackets would give
    /// the same, but take several times as long.
    fn read_fpuzzles(&mut self, line: &Line) -> bool {
        let span = line.trim(line.all());
        let text = &line.text[span.clone()];
        let grid = text.starts_with(b"{").then(|| find(text, "\"grid\":")).flatten();
        let draft = grid
            .filter(|grid| fpuzzles::is_grid(&text[grid + "\"grid\":".len()..]))
            .and_then(|_| fpuzzles::read(str::from_utf8(line.original(span.clone())).ok()?).ok());
        let Some(draft) = draft else { return false };
        self.text.push(Ok(Draft { place: line.at(span.start), ..draft }), false, &mut self.results);
        true
    }

    fn end_quote(&mut self, next: Option<&Line>) {
        if let Some(error) = self.table.as_mut().and_then(|table| table.abandon(next)) {
            self.end_row(Some(Err(error)));
        }
    }

    /// Reads lists and objects, and says whether that decided the line.
    fn read_brackets(&mut self, line: &Line, starts_line: bool, ends_line: bool) -> Result<bool> {
        let alphabet = &self.results.alphabet;
        let mut start = 0;
        if starts_line && !self.brackets.is_open() {
            let Some(opening) = json::opening(line.text) else { return Ok(false) };
            if opening > 0 && fields::first(line, 0..opening, alphabet).is_some() {
                return Ok(false);
            }
            self.brackets_hold_solution = announces_solution(&line.text[..opening]);
            start = opening;
        }
        self.brackets.keeps_siblings = self.text.recorder.is_some();
        let is_taken = self.brackets.read(line, start, starts_line, ends_line, alphabet)?;
        self.take_from_brackets()?;
        Ok(is_taken)
    }

    fn take_from_brackets(&mut self) -> Result<()> {
        if !self.brackets.found.is_empty() {
            self.results.reserve(self.brackets.found.len())?;
        }
        for (outcome, siblings) in self.brackets.found.drain(..) {
            if let Some((recorder, siblings)) = self.text.recorder.as_mut().zip(siblings) {
                recorder.note_object(siblings.object, siblings.puzzle);
            }
            self.text.push(outcome, self.brackets_hold_solution, &mut self.results);
        }
        Ok(())
    }

    fn fail(&mut self, place: Place, cause: Cause) {
        self.text.fail(place, cause, &mut self.results);
    }

    /// Whether grids are held back for the text below them, and no other grid has begun.
    pub fn awaits_confirmation(&self) -> bool {
        self.results.queued() > 0 && !self.text.has_begun_grid()
    }

    pub fn finish(&mut self) -> Result<()> {
        self.brackets.end(&self.results.alphabet)?;
        self.take_from_brackets()?;
        self.end_quote(None);
        self.text.finish(&mut self.results);
        self.results.finish();
        Ok(())
    }
}
