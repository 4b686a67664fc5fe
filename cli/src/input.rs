//! Files, standard input and arguments, as a stream of puzzles.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;
use sudoku::Error;
use sudoku::read::{self, Cause, MAX_LINE_BYTES, Reader};
use sudoku::shape::{Constraint, Shape};

use crate::args::ShapeArgs;
use crate::entry::Entry;
use crate::fault::Fault;
use crate::pipeline::{Source, Taken};
use crate::rules::Rules;

const CHUNK_BYTES: usize = 1 << 17;

/// Goes before an argument that only looks like an option. No real argument can hold it.
const SHIELD: &str = "\0";

/// Keeps a puzzle whose first cell is a blank `-` from being taken for an option.
pub fn shield_dashes(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        let is_word = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_lowercase());
        let is_no_option = !is_word || text.len() >= 36 && !text.contains('=');
        text.starts_with('-') && text.len() >= 16 && is_no_option
    };
    let shielded = argument.to_str().filter(is_puzzle).map(|text| format!("{SHIELD}{text}"));
    shielded.map_or(argument, OsString::from)
}

enum Input {
    Standard,
    File(PathBuf),
    Typed(String),
}

impl Input {
    /// An argument is a file if there is one of that name, or if it is nothing like a puzzle.
    fn new(argument: &OsStr, is_like: impl Fn(&str) -> bool) -> Self {
        match argument.to_str().map(|text| text.trim_start_matches(SHIELD)) {
            Some("-") => Self::Standard,
            Some(text) if !Path::new(text).exists() && is_like(text) => Self::Typed(text.into()),
            Some(text) => Self::File(text.into()),
            None => Self::File(argument.into()),
        }
    }

    /// Its bytes as UTF-8, whichever byte-order mark they start with.
    fn open(self) -> io::Result<Box<dyn Read + Send>> {
        let bytes: Box<dyn Read + Send> = match self {
            Self::Standard => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Typed(text) => Box::new(Cursor::new(text)),
        };
        Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)))
    }

    /// Whether it is a file that the command also writes to, and so would never finish reading.
    fn is_also_output(&self) -> bool {
        let input = match self {
            Self::Standard => Handle::stdin(),
            Self::File(path) if path.is_file() => Handle::from_path(path),
            _ => return false,
        };
        let Ok(input) = input else { return false };
        input.as_file().metadata().is_ok_and(|file| file.is_file())
            && [Handle::stdout(), Handle::stderr()].iter().flatten().any(|output| *output == input)
    }

    fn size(&self) -> Option<u64> {
        match self {
            Self::Standard => None,
            Self::File(path) => {
                fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Self::Typed(text) => Some(text.len() as u64),
        }
    }
}

/// Parses the value of an option, which is typed in place or names a file.
pub fn option_value<T>(
    option: &str,
    value: &OsStr,
    parse: impl Fn(&[u8]) -> sudoku::Result<T>,
) -> Result<T, String> {
    let is_like = |text: &str| {
        let ending = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
        let is_file_name = ending.len() > 1 && ending.chars().all(|c| c.is_ascii_lowercase());
        !is_file_name || parse(text.as_bytes()).is_ok()
    };
    let mut text = Vec::new();
    let bytes = Input::new(value, is_like).open();
    let size = bytes.and_then(|bytes| bytes.take(MAX_LINE_BYTES as u64 + 1).read_to_end(&mut text));
    match size {
        Ok(0..=MAX_LINE_BYTES) => parse(&text).map_err(|error| format!("{option}: {error}")),
        Ok(_) => Err(format!("{option}: {} is too large for one board", value.display())),
        Err(error) => Err(format!("{option}: {}: {error}", value.display())),
    }
}

/// The rules that the options state.
pub fn stated_rules(args: &ShapeArgs) -> Result<Rules, String> {
    let read_map =
        |map| option_value("--regions", map, |text| Shape::from_regions(&read::regions(text)?));
    let jigsaw = args.regions.as_deref().map(read_map).transpose()?;
    let mut constraints = args.constraint.clone();
    constraints.extend(args.diagonal.then_some(Constraint::Diagonals));
    if let Some((size @ 2.., 1)) = args.size.as_ref().and_then(Shape::box_size) {
        return Err(format!(
            "no boxes fit a {size}x{size} board: state its --regions, or generate it with --variant jigsaw"
        ));
    }
    let regions = jigsaw.or(args.boxes.clone()).or(args.size.clone());
    Rules::new(regions, constraints, args.symbols.clone())
}

/// The puzzles of all the inputs, in order.
pub struct Inputs {
    rules: Rules,
    waiting: VecDeque<(Arc<str>, Input)>,
    name: Arc<str>,
    open: Option<(Box<dyn Read + Send>, Reader)>,
    chunk: Vec<u8>,
    ready: VecDeque<Entry>,
    entries_read: u64,
    bytes_read: u64,
    bytes_in_all: Option<u64>,
    is_interactive: bool,
}

impl Inputs {
    pub fn new(arguments: &[OsString], rules: Rules) -> Self {
        let is_like = |text: &str| match rules.reader().one(text) {
            Err(Error::BadText(error)) => error.cause != Cause::NoPuzzle,
            _ => true,
        };
        let standard = [OsString::from("-")];
        let arguments = if arguments.is_empty() { &standard } else { arguments };
        let named = arguments.iter().zip(1..).map(|(argument, number)| {
            let input = Input::new(argument, is_like);
            let name = match &input {
                Input::Standard => "<stdin>".into(),
                Input::File(path) => path.display().to_string(),
                Input::Typed(_) => format!("<argument {number}>"),
            };
            (name.into(), input)
        });
        let waiting: VecDeque<_> = named.collect();
        let reads_standard = waiting.iter().any(|(_, input)| matches!(input, Input::Standard));
        Self {
            bytes_in_all: waiting.iter().map(|(_, input)| input.size()).sum(),
            is_interactive: reads_standard && io::stdin().is_terminal(),
            rules,
            waiting,
            name: "".into(),
            open: None,
            chunk: vec![0; CHUNK_BYTES],
            ready: VecDeque::new(),
            entries_read: 0,
            bytes_read: 0,
        }
    }

    /// Reads one chunk, which is what has come so far: so a line is answered as soon as it comes.
    fn read_chunk(&mut self) -> io::Result<()> {
        let Some((bytes, reader)) = &mut self.open else {
            let Some((name, input)) = self.waiting.pop_front() else { return Ok(()) };
            self.name = name;
            if input.is_also_output() {
                return Err(io::Error::other("the input file is also the output"));
            }
            self.open = Some((input.open()?, self.rules.reader()));
            return Ok(());
        };
        let size = bytes.read(&mut self.chunk)?;
        self.bytes_read += size as u64;
        match size {
            0 => reader.finish(),
            _ => reader.feed(&self.chunk[..size]).map_err(io::Error::other)?,
        }
        for outcome in reader {
            let index = self.entries_read;
            self.entries_read += 1;
            let line = match &outcome {
                Ok(puzzle) => puzzle.line,
                Err(Error::BadText(error)) => error.line,
                Err(_) => 0,
            };
            self.ready.push_back(Entry { index, line, puzzle: outcome.map_err(Fault::from) });
        }
        if size == 0 {
            self.open = None;
        }
        Ok(())
    }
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

    fn take(&mut self, most: usize, entries: &mut Vec<Entry>) -> Taken {
        if most < self.ready.len() {
            entries.extend(self.ready.drain(..most));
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
            more_at_hand: !self.ready.is_empty() || !self.waiting.is_empty(),
            total: self.bytes_in_all.map(estimate),
        }
    }

    fn is_interactive(&self) -> bool {
        self.is_interactive
    }
}
