//! The streaming reader.

use std::time::Duration;

use super::expect::{Admit, Builder, Expect, Puzzle};
use super::forms::Forms;
use super::line::Place;
use super::lines::Lines;
use super::plain::Plain;
use super::record::Records;
use super::record::recorder::Recorder;
use crate::model::{Board, Cause, Error, Result};

/// How long the library and the command wait for more text from a pipe after a grid of rows, before
/// they take it that the sender is waiting for an answer.
pub const PAUSE: Duration = Duration::from_millis(10);

/// The one ordinary 9×9 puzzle in `text`. No puzzle, or a second one, is an error.
pub fn one(text: impl AsRef<[u8]>) -> Result<Puzzle> {
    let text = text.as_ref();
    // To set up a reader takes several times as long as to read a plain line.
    match Plain::of(text.trim_ascii_end()) {
        Some(plain) => Ok(Puzzle::new(1, Board::Grid(plain.grid()))),
        None => Reader::new().one(text),
    }
}

/// Reads the puzzles of one input, which is fed to it in chunks.
///
/// As an iterator it yields each puzzle, or an [`Error::BadText`] in its place, as soon as the text
/// for it has come. `None` means that it needs more text or, after [`Reader::finish`], that it is
/// done. If it is emptied after each chunk, its memory does not grow with the input.
/// [`Error::NoMemory`] ends the input early.
///
/// Where nothing separates grids of rows, only the text below a grid shows that it has lost a row.
/// The iterator takes a chunk that ends with a grid for a pause, and answers at once, so read a file
/// in chunks with [`Reader::next_confirmed`]. In no other way does it matter how the input is cut.
pub struct Reader {
    lines: Lines,
    forms: Forms,
    builder: Builder,
    takes_plain_lines: bool,
    has_read_regions: bool,
    is_done: bool,
}

impl Reader {
    /// A reader of ordinary 9×9 puzzles. Any other size or rule is an error.
    pub fn new() -> Self {
        let expect = Expect { size: Some(9), ..Expect::default() };
        Self::admitting(expect, Admit::Classic).expect("9 is a valid size")
    }

    /// A reader of any boards that fit `expect`.
    pub fn with(expect: Expect) -> Result<Self> {
        Self::admitting(expect, Admit::KnownShapes)
    }

    /// Like [`Reader::with`], for a caller that knows the regions itself. A board whose regions
    /// follow from neither its text nor its size has its rows for regions.
    pub(crate) fn of_cells(expect: Expect) -> Result<Self> {
        Self::admitting(expect, Admit::UnknownShapes)
    }

    fn admitting(expect: Expect, admit: Admit) -> Result<Self> {
        let stated_shape = expect.shape.clone();
        let (builder, alphabet) = Builder::new(expect, admit)?;
        let takes_plain_lines = builder.keeps_grids_classic() && alphabet.is_nine_digits();
        // A caller that takes just the cells may size its buffers by the first puzzle.
        let allows_own_sizes = alphabet.size.is_none() && admit == Admit::KnownShapes;
        let mut forms = Forms::new(alphabet);
        forms.results.allows_own_sizes = allows_own_sizes;
        forms.results.stated_shape = stated_shape;
        Ok(Self {
            lines: Lines::default(),
            takes_plain_lines,
            forms,
            builder,
            has_read_regions: false,
            is_done: false,
        })
    }

    /// From here on, keeps the [record](super::record) of each item that it yields. Their memory
    /// grows until they are taken.
    pub fn keep_records(&mut self) {
        self.forms.recorder().get_or_insert_with(|| Box::new(Recorder::new()));
    }

    /// Replaces `records` with those of the items that it has yielded since the last call. It uses
    /// the memory of the old ones again.
    pub fn take_records(&mut self, records: &mut Records) {
        match self.forms.recorder() {
            Some(recorder) => recorder.take_records(records),
            None => *records = Records::default(),
        }
    }

    /// Adds the next bytes of UTF-8 text, which may be cut anywhere.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<()> {
        self.lines.feed(chunk)
    }

    /// Says that the input has ended. If it held no puzzle, that is then yielded as an error.
    pub fn finish(&mut self) {
        self.lines.is_finished = true;
    }

    /// Whether [`Reader::finish`] was called.
    pub fn is_finished(&self) -> bool {
        self.lines.is_finished
    }

    /// Whether the text of the last puzzle stated its boxes or regions.
    #[cfg_attr(not(feature = "ffi"), allow(dead_code))]
    pub(crate) fn has_read_regions(&self) -> bool {
        self.has_read_regions
    }

    /// Ends the input early, because of `error`.
    fn stop(&mut self, error: Error) -> Error {
        self.is_done = true;
        self.finish();
        error
    }

    /// The one puzzle in `text`. No puzzle, or a second one, is an error.
    pub fn one(mut self, text: impl AsRef<[u8]>) -> Result<Puzzle> {
        self.feed(text.as_ref())?;
        self.finish();
        let first = self.next().ok_or_else(|| Place::start_of(1).error(Cause::NoPuzzle))??;
        match self.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(Place::start_of(second.line).error(Cause::SecondPuzzle).into()),
        }
    }

    /// Like `next`, but if the text so far ends with a grid of rows, it asks whether `more_is_at_hand`.
    /// If so, the last grids wait until that text shows that they have lost no row.
    #[inline]
    pub fn next_confirmed(&mut self, more_is_at_hand: impl Fn() -> bool) -> Option<Result<Puzzle>> {
        while !self.forms.results.has_ready() {
            if self.is_done {
                return None;
            }
            let has_ended = self.is_finished();
            let read = match self.lines.next() {
                Some(piece) => {
                    match self.takes_plain_lines.then(|| self.forms.read_plain(&piece)).flatten() {
                        Some(Ok(plain)) => {
                            self.has_read_regions = false;
                            return Some(Ok(Puzzle::new(piece.number, Board::Grid(plain.grid()))));
                        }
                        Some(Err(_)) => Err(Error::NoMemory),
                        None => self.forms.read(&piece),
                    }
                }
                None if has_ended => {
                    self.is_done = true;
                    self.forms.finish()
                }
                None => {
                    if self.forms.awaits_confirmation()
                        && self.lines.is_drained()
                        && !more_is_at_hand()
                    {
                        self.forms.results.release_all_but(0);
                    }
                    if !self.forms.results.has_ready() {
                        return None;
                    }
                    Ok(())
                }
            };
            // To go on without a line could join the rows of two grids.
            if let Err(error) = read {
                return Some(Err(self.stop(error)));
            }
        }
        let (outcome, record) = self.forms.results.pop_with_record()?;
        if let Some(recorder) = self.forms.recorder()
            && recorder.add(record.as_deref()).is_err()
        {
            return Some(Err(self.stop(Error::NoMemory)));
        }
        Some(outcome.map_err(Error::from).and_then(|draft| {
            self.has_read_regions = draft.rules.regions.is_some();
            self.builder.build(draft, &self.forms.results.alphabet)
        }))
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Iterator for Reader {
    type Item = Result<Puzzle>;

    #[inline]
    fn next(&mut self) -> Option<Result<Puzzle>> {
        self.next_confirmed(|| false)
    }
}
