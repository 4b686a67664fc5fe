//! Which header each record belongs under.

use std::sync::Arc;

use super::header::{Header, Syntax, unnamed};
use super::prose::{self, is_like_solution};
use super::split::{Fields, members};
use super::store::{Records, Stored};
use super::value::Slot;
use crate::read::bytes::{DELIMITERS, is_quote};
use crate::read::line::Span;

/// A record that waits until its puzzle is yielded.
pub(in crate::read) struct PendingRecord {
    header: Arc<Header>,
    text: Vec<u8>,
    puzzle: Span,
}

impl PendingRecord {
    fn new(header: Arc<Header>, text: Vec<u8>, puzzle: Span) -> Box<Self> {
        Box::new(Self { header, text, puzzle })
    }
}

pub(in crate::read) struct Recorder {
    records: Records,
    /// The record of the puzzle that is being read.
    pub current: Option<Box<PendingRecord>>,
    /// The header of the last table that named its puzzle's column.
    table: Option<Arc<Header>>,
    /// The header of the last row or object that was under none.
    last: Option<Arc<Header>>,
    prose: Arc<Header>,
    /// The last title, which may be a header whose names mean nothing to the reader.
    title: Vec<u8>,
    /// The lines of a row in which a quote is open.
    open_row: Vec<u8>,
}

impl Recorder {
    pub fn new() -> Self {
        let names = prose::NAMES.map(String::from);
        Self {
            records: Records::default(),
            current: None,
            table: None,
            last: None,
            prose: Header::new(Syntax::Prose, names.into(), &[1]).into(),
            title: Vec::new(),
            open_row: Vec::new(),
        }
    }

    pub fn take_records(&mut self, records: &mut Records) {
        self.records.move_to(records);
    }

    /// Adds the record of an item that is yielded.
    pub fn add(&mut self, held: Option<&PendingRecord>) -> Stored {
        match held {
            Some(PendingRecord { header, text, puzzle }) => {
                self.records.push(header, text, puzzle.clone())
            }
            None => self.add_nothing(),
        }
    }

    /// Adds a whole row of the table, whose plain puzzle stands at `puzzle`.
    #[inline]
    pub fn add_row(&mut self, text: &[u8], puzzle: Span) -> Stored {
        match &self.table {
            Some(header) => self.records.push(header, text, puzzle),
            None => self.add_nothing(),
        }
    }

    /// Adds a line outside a table, whose puzzle stands at `puzzle`.
    #[inline]
    pub fn add_line(&mut self, text: &[u8], puzzle: Span) -> Stored {
        if puzzle.len() == text.len() {
            return self.add_nothing();
        }
        let header = self.header_of_line(text, &puzzle);
        self.records.push(&header, text, puzzle)
    }

    /// Adds an object that has been split.
    #[inline]
    pub fn add_object(&mut self, header: &Arc<Header>, text: &[u8], slots: &[Slot]) -> Stored {
        self.records.push_split(header, text, slots, text.len())
    }

    #[inline]
    fn add_nothing(&mut self) -> Stored {
        self.records.skip();
        Ok(())
    }

    pub fn note_title(&mut self, text: &[u8]) {
        text.clone_into(&mut self.title);
        self.last = None;
    }

    /// Starts a table whose puzzle is in the columns `puzzle`.
    pub fn note_header(&mut self, text: &[u8], delimiter: u8, puzzle: &[usize]) {
        let names = names_in(text, delimiter);
        // Full-width commas separate columns for the reader, but not in a record.
        let fits = puzzle.iter().all(|&column| column < names.len());
        self.table = fits.then(|| Header::new(Syntax::Delimited(delimiter), names, puzzle).into());
    }

    /// Notes a line of a row of the table. `line_end` is the one before it.
    pub fn note_part_of_row(&mut self, text: &[u8], line_end: &[u8]) {
        if !self.open_row.is_empty() {
            self.open_row.extend_from_slice(line_end);
        }
        self.open_row.extend_from_slice(text);
    }

    /// Makes the row that was noted the current record, if it `has_outcome`.
    pub fn end_row(&mut self, has_outcome: bool) {
        let text = std::mem::take(&mut self.open_row);
        let header = self.table.clone().filter(|_| has_outcome);
        self.current = header.map(|header| PendingRecord::new(header, text, 0..0));
    }

    /// Makes a line the current record. If it has lost its `puzzle`, it is like the line before.
    pub fn note_line(&mut self, text: &[u8], puzzle: Option<Span>) {
        let header = match &puzzle {
            Some(puzzle) => Some(self.header_of_line(text, puzzle)),
            None => self.last.clone().filter(|last| !last.is_json()).or(self.table.clone()),
        };
        self.current = header.map(|header| {
            let puzzle = puzzle.filter(|_| header.syntax == Syntax::Prose).unwrap_or_default();
            PendingRecord::new(header, text.into(), puzzle)
        });
    }

    /// Makes an object the current record. Its member with the index `puzzle` holds the puzzle.
    pub fn note_object(&mut self, text: Vec<u8>, puzzle: Option<usize>) {
        let header = Header::of_keys(members(&text).map(|(key, _)| key), puzzle);
        let header = self.last.take().filter(|last| **last == header).unwrap_or(header.into());
        self.last = Some(header.clone());
        self.current = Some(PendingRecord::new(header, text, 0..0));
    }

    fn header_of_line(&mut self, text: &[u8], puzzle: &Span) -> Arc<Header> {
        let Some((delimiter, column)) = field_at(text, puzzle) else { return self.prose.clone() };
        let fits = |header: &&Arc<Header>| {
            header.syntax == Syntax::Delimited(delimiter) && header.puzzle == Some(column)
        };
        if let Some(known) = self.table.iter().chain(&self.last).find(fits) {
            return known.clone();
        }
        let fields: Vec<_> = Fields::new(text, delimiter).collect();
        let mut names = names_in(&std::mem::take(&mut self.title), delimiter);
        if names.len() != fields.len() {
            names = (0..fields.len()).map(unnamed).collect();
            let is_solution = |&other: &usize| {
                other != column
                    && is_like_solution(fields[other].trim_ascii(), &text[puzzle.clone()])
            };
            if let Some(solution) = (0..fields.len()).find(is_solution) {
                names[solution] = "solution".into();
            }
        }
        self.last.insert(Header::new(Syntax::Delimited(delimiter), names, &[column]).into()).clone()
    }
}

fn names_in(header: &[u8], delimiter: u8) -> Vec<String> {
    let names = Fields::new(header, delimiter);
    names.map(|name| String::from_utf8_lossy(name.trim_ascii()).into_owned()).collect()
}

/// The delimiter of a line and the column of its `puzzle`, if that is the whole of a field.
fn field_at(text: &[u8], puzzle: &Span) -> Option<(u8, usize)> {
    let is_content = |byte: &u8| *byte != b' ' && !is_quote(*byte);
    let start = text[..puzzle.start].iter().rposition(is_content);
    let after = text[puzzle.end..].iter().copied().find(is_content);
    let delimiter = after.or(start.map(|at| text[at])).filter(|byte| DELIMITERS.contains(byte))?;
    match start {
        Some(at) if text[at] != delimiter => None,
        Some(at) => Some((delimiter, Fields::new(&text[..at], delimiter).count())),
        None => Some((delimiter, 0)),
    }
}
