//! Strings from the caller, and text into the caller's buffers.

use std::ffi::{CStr, c_char};
use std::fmt::{self, Display, Write};

use super::guard::{BAD_ARGUMENT, Out};
use super::status::{Failure, SUDOKU_BUFFER_TOO_SMALL};
use crate::model::Error;

/// The caller's UTF-8 string, or nothing for NULL.
pub(super) unsafe fn optional_text<'a>(text: *const c_char) -> Result<Option<&'a str>, Failure> {
    // SAFETY: the caller's text ends in a zero byte.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str());
    text.transpose().map_err(|_| BAD_ARGUMENT)
}

/// The caller's buffer, which may be uninitialised, and the length of all that was sent to it.
struct Buffer {
    start: *mut u8,
    room: usize,
    stored: usize,
    length: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.stored == self.length {
            let room = text.len().min(self.room - self.stored);
            let fits = (1..=room).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
            if fits > 0 {
                // SAFETY: `stored + fits` is within the room that the caller promised.
                unsafe { text.as_ptr().copy_to(self.start.add(self.stored), fits) };
                self.stored += fits;
            }
        }
        self.length += text.len();
        Ok(())
    }
}

/// Stores `text` as `snprintf` would, and its whole length in `length` unless that is NULL.
pub(super) unsafe fn store_text(
    text: &dyn Display,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> Result<(), Failure> {
    if buffer.is_null() && size > 0 {
        return Err(BAD_ARGUMENT);
    }
    let mut out =
        Buffer { start: buffer.cast(), room: size.saturating_sub(1), stored: 0, length: 0 };
    // The buffer takes any text, so only lack of memory fails.
    write!(out, "{text}").or(Err(Error::NoMemory))?;
    if size > 0 {
        // SAFETY: the buffer has `size` bytes, and `stored` is less.
        unsafe { out.start.add(out.stored).write(0) };
    }
    // SAFETY: `length` is NULL or can be written.
    if let Some(length) = unsafe { Out::optional(length) } {
        length.set(out.length);
    }
    if out.length < size { Ok(()) } else { Err(Failure(SUDOKU_BUFFER_TOO_SMALL)) }
}

/// Stores the reason for a failure. One that is too long is cut short at a whole character, which
/// does not change the call's status.
pub(super) unsafe fn store_cause(cause: &dyn Display, buffer: *mut c_char, size: usize) {
    // SAFETY: `buffer` is NULL or has `size` bytes.
    let _ = unsafe { store_text(cause, buffer, size, std::ptr::null_mut()) };
}

/// The same, as the field of an error struct.
pub(super) fn cause_field<const SIZE: usize>(cause: &dyn Display) -> [c_char; SIZE] {
    let mut field = [0; SIZE];
    // SAFETY: the field has `SIZE` bytes.
    unsafe { store_cause(cause, field.as_mut_ptr(), SIZE) };
    field
}
