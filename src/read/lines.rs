//! Chunks of bytes to lines, which end in LF, CRLF or CR.

use crate::model::{Error, MAX_LINE_BYTES, Result};

/// A line without its end or, if the line is longer than [`MAX_LINE_BYTES`], a piece of it.
pub(super) struct Piece<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
    pub ends_line: bool,
    /// How the line before it ended.
    pub previous_end: LineEnd,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum LineEnd {
    #[default]
    Lf,
    Cr,
    CrLf,
}

impl LineEnd {
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Lf => b"\n",
            Self::Cr => b"\r",
            Self::CrLf => b"\r\n",
        }
    }
}

#[derive(Default)]
pub(super) struct Lines {
    bytes: Vec<u8>,
    /// Where the next piece starts.
    start: usize,
    /// How much of it is known to hold no line end, so that small chunks cost no more than large.
    searched: usize,
    /// After a CR, an LF that follows belongs to it.
    last_end: LineEnd,
    lines_ended: u64,
    pub is_finished: bool,
}

impl Lines {
    pub fn feed(&mut self, chunk: &[u8]) -> Result<()> {
        if self.is_finished {
            return Err(Error::BadArgument("the reader was told that its input had ended"));
        }
        if self.start >= self.bytes.len() / 2 {
            self.bytes.drain(..std::mem::take(&mut self.start));
        }
        self.bytes.try_reserve(chunk.len())?;
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }

    /// Whether the text so far ends with a whole line, and all of it has been taken.
    pub fn is_drained(&self) -> bool {
        self.start == self.bytes.len()
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Piece<'_>> {
        if self.last_end == LineEnd::Cr && *self.bytes.get(self.start)? == b'\n' {
            self.start += 1;
            self.last_end = LineEnd::CrLf;
        }
        let rest = &self.bytes[self.start..self.bytes.len().min(self.start + MAX_LINE_BYTES + 1)];
        let (length, ends_line) = match memchr::memchr2(b'\n', b'\r', &rest[self.searched..]) {
            Some(offset) => (self.searched + offset, true),
            // A cut before a comma leaves the characters and the words of a list whole.
            None if rest.len() > MAX_LINE_BYTES => {
                (memchr::memrchr(b',', &rest[1..]).map_or(MAX_LINE_BYTES, |at| at + 1), false)
            }
            None if self.is_finished && !rest.is_empty() => (rest.len(), true),
            None => {
                self.searched = rest.len();
                return None;
            }
        };
        let number = self.lines_ended + 1;
        self.lines_ended += u64::from(ends_line);
        let end = if rest.get(length) == Some(&b'\r') { LineEnd::Cr } else { LineEnd::Lf };
        let previous_end = std::mem::replace(&mut self.last_end, end);
        self.start += rest.len().min(length + usize::from(ends_line));
        self.searched = 0;
        Some(Piece { number, bytes: &rest[..length], ends_line, previous_end })
    }
}
