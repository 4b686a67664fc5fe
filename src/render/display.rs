//! Text that is written on demand.

use std::fmt::{self, Display, Formatter, Write};

/// The text that a function writes.
pub(super) struct Written<F>(pub(super) F);

impl<F: Fn(&mut Formatter) -> fmt::Result> Display for Written<F> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0(out)
    }
}

/// Boards are written a character at a time, and each write to a formatter takes several calls.
struct Buffered<'a> {
    out: &'a mut dyn Write,
    /// Whole characters, of which the first `length` bytes wait.
    bytes: [u8; 256],
    length: usize,
}

/// Runs `write`, and passes on what it wrote in longer pieces.
pub(super) fn buffered(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let mut buffer = Buffered { out, bytes: [0; 256], length: 0 };
    write(&mut buffer)?;
    buffer.flush()
}

impl Buffered<'_> {
    fn flush(&mut self) -> fmt::Result {
        let waiting = &self.bytes[..std::mem::take(&mut self.length)];
        self.out.write_str(str::from_utf8(waiting).expect("only whole characters wait"))
    }
}

impl Write for Buffered<'_> {
    fn write_char(&mut self, character: char) -> fmt::Result {
        if self.length > self.bytes.len() - 4 {
            self.flush()?;
        }
        self.length += character.encode_utf8(&mut self.bytes[self.length..]).len();
        Ok(())
    }

    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| self.write_char(character))
    }
}
