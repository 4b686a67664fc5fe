//! Chunks of bytes to lines, which end in LF, CRLF or CR.

use crate::{Error, Result};

use crate::model::MAX_LINE_BYTES;

pub(super) struct TooLong;

#[derive(Default)]
pub(super) struct Lines {
    bytes: Vec<u8>,
    /// Where the next line starts.
    start: usize,
    /// How much of it is known to hold no line end, so that small chunks cost no more than large.
    searched: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    /// The start of the next line was dropped for its length.
    overflowed: bool,
    finished: bool,
    count: u64,
}

impl Lines {
    pub(super) fn feed(&mut self, chunk: &[u8]) -> Result<()> {
        if self.finished {
            return Err(Error::BadArgument("the reader was told that its input had ended"));
        }
        if self.start >= self.bytes.len() / 2 {
            self.bytes.drain(..std::mem::take(&mut self.start));
        }
        self.bytes.try_reserve(chunk.len())?;
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }

    pub(super) fn finish(&mut self) {
        self.finished = true;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished
    }

    /// How many lines were taken.
    pub(super) fn count(&self) -> u64 {
        self.count
    }

    /// The next whole line without its end, and its number.
    #[inline]
    pub(super) fn next(&mut self) -> Option<(u64, Result<&[u8], TooLong>)> {
        if self.after_return {
            self.start += usize::from(*self.bytes.get(self.start)? == b'\n');
            self.after_return = false;
        }
        let (start, unsearched) = (self.start, self.start + self.searched);
        let end = match memchr::memchr2(b'\n', b'\r', &self.bytes[unsearched..]) {
            Some(offset) => unsearched + offset,
            None if self.finished && (start < self.bytes.len() || self.overflowed) => {
                self.bytes.len()
            }
            None => {
                self.wait();
                return None;
            }
        };
        self.after_return = self.bytes.get(end) == Some(&b'\r');
        self.start = self.bytes.len().min(end + 1);
        self.searched = 0;
        self.count += 1;
        let too_long = std::mem::take(&mut self.overflowed) || end - start > MAX_LINE_BYTES;
        Some((self.count, if too_long { Err(TooLong) } else { Ok(&self.bytes[start..end]) }))
    }

    fn wait(&mut self) {
        self.searched = self.bytes.len() - self.start;
        if self.searched > MAX_LINE_BYTES {
            (self.start, self.searched, self.overflowed) = (self.bytes.len(), 0, true);
        }
    }
}
