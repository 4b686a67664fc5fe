//! The caller's `FILE` as the input of a reader.

use std::ffi::{CStr, c_int};

use libc::FILE;

use crate::ffi::status::{Failure, SUDOKU_IO};
use crate::read::Reader;

/// Feeds `reader` the next line of `file` or a piece of it, or finishes it.
///
/// # Safety
/// `file` is open.
pub(super) unsafe fn feed_line(reader: &mut Reader, file: *mut FILE) -> Result<(), Failure> {
    let mut piece = [b'\n'; 256];
    // SAFETY: `file` is open, and `piece` has the length that is passed.
    if !unsafe { libc::fgets(piece.as_mut_ptr().cast(), piece.len() as c_int, file) }.is_null() {
        // SAFETY: fgets has ended its text with a zero byte.
        let text = match unsafe { CStr::from_ptr(piece.as_ptr().cast()) }.to_bytes() {
            line @ [.., b'\n'] => line,
            // The text may hold zero bytes, so its end is the last one in a buffer that had none.
            _ => &piece[..memchr::memrchr(0, &piece).unwrap_or(0)],
        };
        return Ok(reader.feed(text)?);
    }
    // Where a read fails within a line, glibc and musl return NULL and leave the start of the line
    // in the buffer, with no zero after it. Having no line end, it stops at the first of ours.
    reader.feed(&piece[..memchr::memchr(b'\n', &piece).unwrap_or(0)])?;
    // SAFETY: `file` is open.
    if unsafe { libc::feof(file) } == 0 {
        return Err(Failure(SUDOKU_IO));
    }
    reader.finish();
    Ok(())
}

/// Whether `file` has more text or its end to give, now or after a short pause.
///
/// # Safety
/// `file` is open.
#[cfg(unix)]
pub(super) unsafe fn has_more_at_hand(file: *mut FILE) -> bool {
    // SAFETY: `file` is open, and `poll` is given the one entry that it is told of.
    unsafe {
        let mut input = libc::pollfd { fd: libc::fileno(file), events: libc::POLLIN, revents: 0 };
        match input.fd {
            // A stream without a descriptor is in memory if it has a position.
            ..0 => libc::ftell(file) >= 0,
            _ => libc::poll(&mut input, 1, crate::read::PAUSE.as_millis() as c_int) > 0,
        }
    }
}

/// Without `poll`, only a regular file is known to have more text or its end to give.
///
/// # Safety
/// `file` is open.
#[cfg(not(unix))]
pub(super) unsafe fn has_more_at_hand(file: *mut FILE) -> bool {
    // SAFETY: `file` is open, and zeros are a valid `stat`.
    unsafe {
        let mut status: libc::stat = std::mem::zeroed();
        libc::fstat(libc::fileno(file), &mut status) == 0
            && c_int::from(status.st_mode) & libc::S_IFMT == libc::S_IFREG
    }
}
