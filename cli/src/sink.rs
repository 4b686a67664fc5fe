//! Writing the answers in the order of the input, and the exit status.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard};

use sudoku::render::{MAX_FIGURES, Sheet};

use crate::args::{Format, Settings};
use crate::fault::inert;
use crate::progress::Progress;

/// Threads that are ahead of a slow one wait once their answers fill this much memory.
const MAX_WAITING_BYTES: usize = 8 << 20;
const MAX_SPARE_TEXTS: usize = 8;

/// The answers to one batch.
#[derive(Default)]
pub struct Chunk {
    /// For standard output.
    pub text: Vec<u8>,
    /// For standard error.
    pub complaints: String,
    pub sheet: Sheet,
    pub tally: Tally,
    /// Nothing after it is worth doing.
    pub is_last: bool,
}

/// What is said once, at the end.
#[derive(Default)]
pub struct Tally {
    pub failed: bool,
    /// Puzzles that were solved though they have several solutions.
    pub ambiguous: u64,
    /// Puzzles that have more solutions than were listed.
    pub cut_short: u64,
    /// Rows of CSV with values that the header has no column for.
    pub overlong: u64,
}

impl Chunk {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.capacity() + self.complaints.len() + self.sheet.bytes()
    }
}

pub struct Sink<'a> {
    state: Mutex<State>,
    turn: Condvar,
    halted: AtomicBool,
    progress: &'a Progress,
    on_terminal: bool,
}

#[derive(Default)]
struct State {
    /// The batch whose turn it is.
    next: u64,
    waiting: BTreeMap<u64, Chunk>,
    waiting_bytes: usize,
    spare_texts: Vec<Vec<u8>>,
    sheet: Sheet,
    tally: Tally,
}

impl<'a> Sink<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        let (state, turn, halted) = Default::default();
        Self { state, turn, halted, progress, on_terminal: io::stdout().is_terminal() }
    }

    /// Whether further answers would be thrown away.
    pub fn is_halted(&self) -> bool {
        self.halted.load(Relaxed)
    }

    /// Takes the answers to batch `number`, and writes all whose turn has come. Gives memory for the
    /// next text, since fresh pages cost as much as to fill them.
    pub fn deliver(&self, number: u64, chunk: Chunk) -> Vec<u8> {
        let state = &mut *self.wait(|s| s.next == number || s.waiting_bytes < MAX_WAITING_BYTES);
        state.waiting_bytes += chunk.bytes();
        state.waiting.insert(number, chunk);
        while let Some(mut chunk) = state.waiting.remove(&state.next) {
            state.waiting_bytes -= chunk.bytes();
            state.next += 1;
            self.write(&mut chunk, state);
            chunk.text.clear();
            if state.spare_texts.len() < MAX_SPARE_TEXTS {
                state.spare_texts.push(chunk.text);
            }
        }
        self.turn.notify_all();
        state.spare_texts.pop().unwrap_or_default()
    }

    /// Waits for the turn of batch `number`, and writes a part of its answers.
    pub fn deliver_part(&self, number: u64, mut chunk: Chunk) {
        self.write(&mut chunk, &mut self.wait(|state| state.next == number));
    }

    /// Writes what had to wait for the end.
    pub fn finish(self, settings: &Settings) -> ExitCode {
        self.progress.clear();
        let State { sheet, tally, .. } = &mut *self.wait(|_| true);
        match document(std::mem::take(sheet), settings) {
            Ok(text) => self.print(text.as_bytes(), tally.failed),
            Err(error) => {
                say(&error);
                tally.failed = true;
            }
        }
        let have = |puzzles| if puzzles == 1 { "puzzle has" } else { "puzzles have" };
        if let puzzles @ 1.. = tally.ambiguous {
            let have = have(puzzles);
            say(&format_args!("{puzzles} {have} several solutions, of which one is shown"));
        }
        if let puzzles @ 1.. = tally.cut_short {
            say(&format_args!(
                "{puzzles} {} more solutions; raise --limit to see them",
                have(puzzles)
            ));
        }
        if let rows @ 1.. = tally.overlong {
            say(&format_args!(
                "the header lacks columns that came late in the input; their values follow the \
                 last column as JSON, in {rows} of the rows"
            ));
        }
        u8::from(tally.failed || tally.overlong > 0).into()
    }

    fn wait(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.state.lock().and_then(|s| self.turn.wait_while(s, |s| !is_ready(s)));
        state.expect("a panic ends the process")
    }

    fn write(&self, chunk: &mut Chunk, state: &mut State) {
        if self.is_halted() {
            return;
        }
        if !state.sheet.append(std::mem::take(&mut chunk.sheet)) {
            chunk.complaints += &format!("sudoku: a document holds {MAX_FIGURES} boards at most\n");
            (chunk.tally.failed, chunk.is_last) = (true, true);
        }
        state.tally.failed |= chunk.tally.failed;
        state.tally.ambiguous += chunk.tally.ambiguous;
        state.tally.cut_short += chunk.tally.cut_short;
        state.tally.overlong += chunk.tally.overlong;
        self.halted.store(chunk.is_last, Relaxed);
        self.print(&chunk.text, state.tally.failed);
        if !chunk.complaints.is_empty() {
            // There is nowhere to report that standard error failed.
            let _ = self.progress.aside(|| io::stderr().write_all(chunk.complaints.as_bytes()));
        }
    }

    /// Ends the process if it cannot, since other threads may be waiting for input.
    pub fn print(&self, text: &[u8], failed: bool) {
        let written = match self.on_terminal {
            true => self.progress.aside(|| write_out(&mut anstream::stdout(), text)),
            false => write_out(&mut io::stdout(), text),
        };
        if let Err(error) = written {
            self.progress.clear();
            process::exit((is_reported(&error) || failed).into());
        }
    }
}

/// The pictures as one document, which is empty if there are none.
fn document(sheet: Sheet, settings: &Settings) -> sudoku::Result<String> {
    let Settings { title, per_page, theme, lang, .. } = settings;
    let title = title.as_deref();
    Ok(match settings.format {
        _ if sheet.figures.is_empty() => String::new(),
        Some(Format::Html) => sheet.into_html(title, *per_page, theme, lang)?,
        _ => sheet.into_drawing(title, lang)?.svg(theme).to_string(),
    })
}

pub fn write_out(out: &mut dyn Write, text: &[u8]) -> io::Result<()> {
    out.write_all(text).and_then(|()| out.flush())
}

/// Reports a failure to write, unless the reader has just seen enough.
pub fn is_reported(error: &io::Error) -> bool {
    let is_failure = error.kind() != io::ErrorKind::BrokenPipe;
    if is_failure {
        say(&format_args!("cannot write the output: {error}"));
    }
    is_failure
}

/// A line on standard error.
pub fn say(message: &dyn Display) {
    let line = format!("sudoku: {}\n", inert(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Writes the whole output of a command that reads no puzzles, and gives its exit status.
pub fn print(text: &[u8]) -> ExitCode {
    status_of(write_out(&mut io::stdout(), text))
}

pub fn status_of(written: io::Result<()>) -> ExitCode {
    u8::from(written.is_err_and(|error| is_reported(&error))).into()
}
