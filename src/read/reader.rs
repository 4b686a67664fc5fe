//! The streaming reader.

use super::document::Document;
use super::error::Place;
use super::line::Scratch;
use super::lines::{Lines, TooLong};
use super::plain::Plain;
use super::rules::Rules;
use super::{Cause, Outcome, Puzzle, Size, TextError};
use crate::{Result, memory};

/// Reads the puzzles of one input, which is fed to it in chunks.
///
/// As an iterator it yields each puzzle, or the error in its place, as soon as the text for it has
/// come. `None` means that it needs more text or, after [`Reader::finish`], that it is done. How
/// the input is cut into chunks changes nothing. If it is emptied after each chunk, its memory does
/// not grow with the input. [`Cause::NoMemory`] may end the input early.
pub struct Reader {
    lines: Lines,
    scratch: Scratch,
    document: Document,
    /// Whether any line was not plain, so that the end of the input may take memory too.
    has_other_lines: bool,
    is_done: bool,
}

impl Reader {
    /// A reader of ordinary 9×9 puzzles. Any other size or shape is an error.
    pub fn new() -> Self {
        Self::of(Rules::classic())
    }

    /// A reader of this `size`. `symbols` are letters or digits for the values from 1 up, such as
    /// `0123456789ABCDEF`, and set the size too. The usual ones are `1`-`9`, then `A`-`P`.
    pub fn with(size: Size, symbols: Option<&str>) -> Result<Self> {
        Rules::new(size, symbols.map(str::as_bytes)).map(Self::of)
    }

    fn of(rules: Rules) -> Self {
        let (lines, scratch) = Default::default();
        Self {
            lines,
            scratch,
            document: Document::new(rules),
            has_other_lines: false,
            is_done: false,
        }
    }

    /// Adds the next bytes of UTF-8 text, which may be cut anywhere.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<()> {
        self.lines.feed(chunk)
    }

    /// Says that the input has ended. If it held no puzzle, that is then yielded as an error.
    pub fn finish(&mut self) {
        self.lines.finish();
    }

    /// Whether [`Reader::finish`] was called.
    pub fn is_finished(&self) -> bool {
        self.lines.is_finished()
    }

    /// The one puzzle in `text`. No puzzle, or a second one, is an error.
    pub fn one(mut self, text: impl AsRef<[u8]>) -> Result<Puzzle, TextError> {
        self.one_in(text.as_ref())
    }

    /// Ends the input for lack of memory. To go on without a line could join rows of two grids.
    #[cold]
    fn give_up(&mut self, line: u64) -> TextError {
        (self.lines, self.is_done) = (Lines::default(), true);
        self.finish();
        Place::start_of(line).error(Cause::NoMemory)
    }

    fn one_in(&mut self, text: &[u8]) -> Outcome {
        let start = Place::start_of(1);
        self.feed(text).map_err(|_| start.error(Cause::NoMemory))?;
        self.finish();
        let first = self.next().unwrap_or(Err(start.error(Cause::NoPuzzle)))?;
        match self.next() {
            None => Ok(first),
            Some(second) => Err(Place::start_of(second?.line).error(Cause::SecondPuzzle)),
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Iterator for Reader {
    type Item = Result<Puzzle, TextError>;

    #[inline]
    fn next(&mut self) -> Option<Outcome> {
        let Self { lines, scratch, document, has_other_lines, is_done } = self;
        while !document.results.has_ready() {
            match lines.next() {
                Some((number, Ok(bytes))) => {
                    if let Some(plain) = document.read_plain(bytes) {
                        return Some(Ok(plain.puzzle(number)));
                    }
                    *has_other_lines = true;
                    match scratch.line(number, bytes) {
                        Ok(line) if has_room(bytes.len()) => document.read(&line),
                        _ => return Some(Err(self.give_up(number))),
                    }
                }
                Some((number, Err(TooLong))) if has_room(0) => {
                    document.fail(Place::start_of(number), Cause::LongLine)
                }
                Some((number, Err(TooLong))) => return Some(Err(self.give_up(number))),
                None if *is_done => return None,
                None => {
                    *is_done = lines.is_finished().then_some(true)?;
                    if *has_other_lines && !has_room(0) {
                        let last = lines.count();
                        return Some(Err(self.give_up(last)));
                    }
                    document.finish();
                }
            }
        }
        document.results.pop()
    }
}

/// Whether there is memory to read a line of `length` bytes, which is done in many small pieces.
pub(super) fn has_room(length: usize) -> bool {
    memory::headroom((64 << 10) + 32 * length).is_ok()
}

/// The puzzle in a string or a field that stands at `start`, unless it holds nothing like one.
pub(super) fn read_inner(text: &[u8], start: Place, rules: &Rules) -> Option<Outcome> {
    if rules.takes_plain_lines()
        && let Some(plain) = Plain::of(text)
    {
        return Some(Ok(plain.puzzle(start.line)));
    }
    if rules.is_inner {
        return None;
    }
    match Reader::of(Rules { is_inner: true, ..rules.clone() }).one_in(text) {
        Ok(puzzle) => Some(Ok(Puzzle { line: start.line, ..puzzle })),
        Err(TextError { cause: Cause::NoPuzzle, .. }) => None,
        Err(TextError { line, column, cause }) => {
            let offset = start.offset + if line == 1 { column - 1 } else { 0 };
            Some(Err(Place { offset, ..start }.error(cause)))
        }
    }
}
