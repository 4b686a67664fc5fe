//! The puzzles of all the inputs, a chunk of text at a time.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::mem;
use std::sync::Arc;

use sudoku::Error;
use sudoku::read::{Cause, Reader};

use super::origin::{Bytes, CHUNK_BYTES, Input, Origin};
use super::survey::survey;
use crate::columns::Survey;
use crate::entry::{Entry, EntryRecords};
use crate::fault::Fault;
use crate::pipeline::{Source, Taken};
use crate::rules::Rules;
use crate::sink::say;

/// The puzzles of all the inputs, in order.
pub struct Inputs {
    rules: Rules,
    waiting: VecDeque<(Arc<str>, Input)>,
    name: Arc<str>,
    open: Option<(Input, Bytes<'static>, Reader)>,
    chunk: Vec<u8>,
    ready: VecDeque<Entry>,
    /// Whether each puzzle's other columns are wanted.
    pub keeps_records: bool,
    /// Whether their text is written too, and so its encoding matters.
    pub writes_records: bool,
    /// Whether the open input has been found not to be UTF-8.
    has_other_encoding: bool,
    /// Whether any input has been.
    pub has_met_other_encoding: bool,
    /// The last are those of the entries that are ready. The others are kept for their memory.
    records: Vec<Arc<EntryRecords>>,
    entries_read: u64,
    bytes_read: u64,
    bytes_in_all: Option<u64>,
    is_interactive: bool,
}

impl Inputs {
    pub fn new(arguments: &[OsString], rules: Rules) -> Self {
        let looks_like_puzzle = |text: &str| match rules.reader().one(text) {
            Err(Error::BadText(error)) => error.cause != Cause::NoPuzzle,
            _ => true,
        };
        let stdin = [OsString::from("-")];
        let arguments = if arguments.is_empty() { &stdin } else { arguments };
        let named = arguments.iter().zip(1..).map(|(argument, number)| {
            let input = Input::new(argument, looks_like_puzzle);
            let name = match &input.origin {
                Origin::Stdin => "<stdin>".into(),
                Origin::File(path) => path.display().to_string(),
                Origin::Typed(_) => format!("<argument {number}>"),
            };
            (name.into(), input)
        });
        let waiting: VecDeque<_> = named.collect();
        let reads_stdin = waiting.iter().any(|(_, input)| matches!(input.origin, Origin::Stdin));
        Self {
            bytes_in_all: waiting.iter().map(|(_, input)| input.size()).sum(),
            is_interactive: reads_stdin && io::stdin().is_terminal(),
            rules,
            waiting,
            name: "".into(),
            open: None,
            chunk: vec![0; CHUNK_BYTES],
            ready: VecDeque::new(),
            keeps_records: false,
            writes_records: false,
            has_other_encoding: false,
            has_met_other_encoding: false,
            records: Vec::new(),
            entries_read: 0,
            bytes_read: 0,
        }
    }

    /// Reads one chunk, which is what has come so far: so a line is answered as soon as it comes.
    fn read_chunk(&mut self) -> io::Result<()> {
        let Some((input, bytes, reader)) = &mut self.open else {
            let Some((name, mut input)) = self.waiting.pop_front() else { return Ok(()) };
            self.name = name;
            self.has_other_encoding = false;
            if input.is_also_output() {
                return Err(io::Error::other("the input file is also the output"));
            }
            let mut reader = self.rules.reader();
            if self.keeps_records {
                reader.keep_records();
            }
            let bytes = input.open()?;
            self.open = Some((input, bytes, reader));
            return Ok(());
        };
        let size = bytes.read(&mut self.chunk)?;
        self.bytes_read += size as u64;
        if self.writes_records && !self.has_other_encoding && !may_be_utf8(&self.chunk[..size]) {
            self.has_other_encoding = true;
            self.has_met_other_encoding = true;
            let name = &self.name;
            say(&format_args!(
                "{name}: this is not UTF-8, so letters may be lost: save it as UTF-8"
            ));
        }
        match size {
            0 => reader.finish(),
            _ => reader.feed(&self.chunk[..size]).map_err(io::Error::other)?,
        }
        let first = self.entries_read;
        while let Some(outcome) = reader.next_confirmed(|| input.has_more_at_hand()) {
            let index = self.entries_read;
            self.entries_read += 1;
            let line = match &outcome {
                Ok(puzzle) => puzzle.line,
                Err(Error::BadText(error)) => error.line,
                Err(_) => 0,
            };
            self.ready.push_back(Entry { index, line, puzzle: outcome.map_err(Fault::from) });
        }
        if self.keeps_records {
            let unused = self.records.iter().position(|records| Arc::strong_count(records) == 1);
            let unused = unused.and_then(|index| Arc::into_inner(self.records.swap_remove(index)));
            let mut records = unused.map(|unused| unused.records).unwrap_or_default();
            reader.take_records(&mut records);
            self.records.push(Arc::new(EntryRecords { first, records }));
        }
        if size == 0 {
            self.open = None;
        }
        Ok(())
    }
}

/// Whether `chunk` is UTF-8, but for a character that either end cuts through.
fn may_be_utf8(chunk: &[u8]) -> bool {
    let cut = chunk.iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count();
    str::from_utf8(&chunk[cut..]).err().is_none_or(|error| error.error_len().is_none())
}

impl Source for Inputs {
    fn has_more(&mut self) -> bool {
        while self.ready.is_empty() && (self.open.is_some() || !self.waiting.is_empty()) {
            match self.read_chunk() {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    let cause = match error.kind() {
                        io::ErrorKind::NotFound => {
                            Fault::Unreadable("no such file, and not a puzzle".into())
                        }
                        _ => error.into(),
                    };
                    self.open = None;
                    self.ready.push_back(Entry {
                        index: self.entries_read,
                        line: 0,
                        puzzle: Err(cause),
                    });
                }
                _ => {}
            }
        }
        !self.ready.is_empty()
    }

    fn take(&mut self, max_entries: usize, entries: &mut Vec<Entry>) -> Taken {
        if max_entries < self.ready.len() {
            entries.extend(self.ready.drain(..max_entries));
        } else {
            // The two trade their memory, which saves a copy.
            *entries = mem::replace(&mut self.ready, mem::take(entries).into()).into();
        }
        let estimate = |all: u64| {
            let share = all.max(self.bytes_read) as f64 / self.bytes_read.max(1) as f64;
            (self.entries_read as f64 * share).round() as u64
        };
        Taken {
            name: Some(self.name.clone()),
            records: self.records.last().cloned(),
            more_at_hand: !self.ready.is_empty() || !self.waiting.is_empty(),
            total: self.bytes_in_all.map(estimate),
        }
    }

    fn survey(&mut self, columns: &mut Survey) {
        for (_, input) in self.waiting.iter_mut().filter(|(_, input)| !input.is_also_output()) {
            survey(input, self.rules.reader(), columns);
        }
    }

    fn is_interactive(&self) -> bool {
        self.is_interactive
    }
}
