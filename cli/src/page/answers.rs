//! Going through a batch, with an answer or an error in the place of each entry.

use std::fmt::Display;
use std::io::Write;

use sudoku::Error;
use sudoku::document::{Failure, Outcome};
use sudoku::read::Puzzle;
use sudoku::read::record::Record;
use sudoku::words::Language;

use super::look::Look;
use super::sentence::Sentence;
use super::writer::Writer;
use crate::columns::{Named, Rewrite, Row, State};
use crate::entry::{Entry, EntryRecords};
use crate::fault::{Fault, inert};
use crate::sink::{Chunk, Sink};

/// An answer that grows past this is sent on in parts.
const PART_BYTES: usize = 1 << 18;

/// A 9×9 grid and its newline.
const USUAL_LINE_BYTES: usize = 82;

/// Room for a puzzle, two solutions and a few more columns.
const USUAL_RECORD_BYTES: usize = 400;

pub struct Page<'a> {
    pub look: Look,
    pub language: &'a Language,
    pub chunk: Chunk,
    pub records: Option<&'a EntryRecords>,
    writer: Writer<'a>,
    input: Option<&'a str>,
    sink: &'a Sink<'a>,
    batch: u64,
    /// The place of the entry at hand among all, from 0.
    pub index: u64,
    line: u64,
    /// Whether the next board of rows needs an empty line before it.
    follows: bool,
}

impl<'a> Page<'a> {
    pub fn new(
        look: Look,
        language: &'a Language,
        input: Option<&'a str>,
        writer: Writer<'a>,
        sink: &'a Sink,
        batch: u64,
    ) -> Self {
        Self {
            look,
            language,
            chunk: Chunk::default(),
            records: None,
            writer,
            input,
            sink,
            batch,
            index: 0,
            line: 0,
            follows: false,
        }
    }

    /// Answers each entry in turn, and puts an error in the place of each that fails.
    #[inline]
    pub fn each(
        &mut self,
        entries: &[Entry],
        mut answer: impl FnMut(&Puzzle, &mut Self) -> Result<(), Fault>,
    ) {
        let bytes_each =
            if self.look == Look::Record { USUAL_RECORD_BYTES } else { USUAL_LINE_BYTES };
        self.chunk.text.reserve(bytes_each * entries.len());
        for entry in entries {
            self.start(entry);
            match &entry.puzzle {
                Ok(puzzle) => {
                    if let Err(fault) = answer(puzzle, self) {
                        self.fail(&fault, Some(puzzle));
                    }
                }
                Err(fault) => self.fail(fault, None),
            }
            if self.chunk.is_last {
                return;
            }
        }
    }

    /// As [`Self::each`], where an answer takes many lines: an empty line separates the puzzles.
    pub fn each_in_groups(
        &mut self,
        entries: &[Entry],
        mut answer: impl FnMut(&Puzzle, &mut Self) -> Result<(), Fault>,
    ) {
        for entry in entries {
            let has_place = !matches!(entry.puzzle, Err(Fault::Unreadable(_)));
            if matches!(self.look, Look::Line | Look::Export(_)) && entry.index > 0 && has_place {
                self.line("");
            }
            self.each(std::slice::from_ref(entry), &mut answer);
            self.send_part();
        }
    }

    fn start(&mut self, entry: &Entry) {
        (self.index, self.line, self.follows) = (entry.index, entry.line, entry.index > 0);
    }

    #[cold]
    fn fail(&mut self, fault: &Fault, puzzle: Option<&Puzzle>) {
        let symbols = puzzle.and_then(|puzzle| puzzle.symbols.as_deref());
        self.complain(fault, symbols);
        let cause = fault.cause(symbols);
        match self.look {
            _ if matches!(fault, Fault::Unreadable(_)) || self.look.is_drawn() => {}
            Look::Line | Look::Export(_) => self.line(format_args!("error: {cause}")),
            Look::Rows(_) => self.rows(format_args!("error: {cause}\n")),
            Look::Record => {
                let file = self.input.map(String::from);
                let failure = Failure { error: cause, file, line: self.input.map(|_| self.line) };
                let state = if let Fault::Library(error) = fault {
                    State::after(error)
                } else {
                    State::Failed
                };
                // A puzzle that was still to be made has no input, and no givens to show.
                let puzzle = puzzle.filter(|_| self.input.is_some());
                let row = Row { record: self.record(), puzzle, rewrite: None, state };
                self.writer.write_failure(&row, &failure, &mut self.chunk);
            }
            Look::Svg | Look::Html => {}
        }
    }

    /// Names the file, line and cause on standard error, and makes the exit status 1.
    pub fn complain(&mut self, fault: &Fault, symbols: Option<&str>) {
        let place = match (self.input.map(inert), fault) {
            (None, _) => String::new(),
            (Some(name), Fault::Unreadable(_)) => format!("{name}: "),
            (Some(name), Fault::Library(Error::BadText(error))) => {
                format!("{name}:{}:{}: ", self.line, error.column)
            }
            (Some(name), _) => format!("{name}:{}: ", self.line),
        };
        self.chunk.complaints += &format!("sudoku: {place}{}\n", fault.cause(symbols));
        self.chunk.tally.failed = true;
    }

    /// Sends on what there is, if that is much. Says whether more is wanted.
    pub fn send_part(&mut self) -> bool {
        if self.chunk.text.len() + self.chunk.sheet.bytes() > PART_BYTES {
            self.sink.deliver_part(self.batch, std::mem::take(&mut self.chunk));
        }
        !self.sink.is_halted()
    }

    pub fn line(&mut self, text: impl Display) {
        writeln!(self.chunk.text, "{text}").expect("memory takes any text");
    }

    /// The sentence for `key`, which is only worded if it is shown.
    pub fn words<const N: usize, T: Display>(
        &self,
        key: &'static str,
        arguments: [(&'static str, T); N],
    ) -> impl Display + use<'a, N, T> {
        Sentence { language: self.language, key, arguments }
    }

    pub(super) fn rows(&mut self, text: impl Display) {
        let gap = if std::mem::replace(&mut self.follows, true) { "\n" } else { "" };
        write!(self.chunk.text, "{gap}{text}").expect("memory takes any text");
    }

    /// The row or object that the entry at hand came from, if those are kept.
    #[inline]
    pub fn record(&self) -> Option<Record<'a>> {
        self.records?.get(self.index)
    }

    #[inline]
    fn row<'p>(&self, puzzle: &'p Puzzle) -> Row<'p>
    where
        'a: 'p,
    {
        Row { record: self.record(), puzzle: Some(puzzle), rewrite: None, state: State::Answered }
    }

    /// The record of `puzzle`, with what was found out about it.
    pub fn outcome(&mut self, puzzle: &Puzzle, outcome: Outcome) {
        self.writer.write_outcome(&self.row(puzzle), outcome, &mut self.chunk);
    }

    /// The same, for results that take less time to find than an [`Outcome`] takes to write.
    #[inline(always)]
    pub fn results(&mut self, puzzle: &Puzzle, results: &[Named]) {
        self.writer.write(&self.row(puzzle), results.iter().copied(), &mut self.chunk);
    }

    /// The record of a changed `puzzle`, whose other values `rewrite` may change too.
    pub fn rewritten(&mut self, puzzle: &Puzzle, rewrite: Rewrite) {
        let row = Row { rewrite: Some(rewrite), ..self.row(puzzle) };
        self.writer.write(&row, std::iter::empty(), &mut self.chunk);
    }

    /// The JSON object of `puzzle`, for a command that adds to it. CSV has none.
    pub fn object(&mut self, puzzle: &Puzzle) -> Option<Vec<u8>> {
        (self.look == Look::Record).then(|| self.writer.object(&self.row(puzzle)))?
    }
}
