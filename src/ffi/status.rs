//! Statuses, and facts about the library.

use std::ffi::c_char;

use crate::Error;

/// The result of a call: SUDOKU_OK, or the reason why it failed.
pub type sudoku_status = i32;

/// The call succeeded.
pub const SUDOKU_OK: sudoku_status = 0;
/// The givens break no rule, but the puzzle cannot be completed.
pub const SUDOKU_NO_SOLUTION: sudoku_status = 1;
/// The call needs a puzzle with exactly one solution, and this one has several.
pub const SUDOKU_MULTIPLE: sudoku_status = 2;
/// The givens break a rule. sudoku_check and sudoku_find_conflicts say where.
pub const SUDOKU_CONFLICT: sudoku_status = 3;
/// A cell holds a value out of range, such as the character '5' instead of the number 5.
pub const SUDOKU_BAD_CELL: sudoku_status = 4;
/// A required pointer is NULL, or an argument is not valid.
pub const SUDOKU_BAD_ARGUMENT: sudoku_status = 5;
/// The text could not be read. The call's sudoku_text_error says where and why.
pub const SUDOKU_BAD_TEXT: sudoku_status = 6;
/// The text does not fit your buffer.
pub const SUDOKU_BUFFER_TOO_SMALL: sudoku_status = 7;
/// The timeout or the progress callback stopped the work.
pub const SUDOKU_CANCELLED: sudoku_status = 8;
/// The call reached a limit, such as its number of attempts, before it had an answer.
pub const SUDOKU_LIMIT: sudoku_status = 9;
/// The library has a bug. Please report it with the input.
pub const SUDOKU_INTERNAL: sudoku_status = 10;
/// There was not enough memory.
pub const SUDOKU_NO_MEMORY: sudoku_status = 11;
/// Reading or writing a stream failed.
pub const SUDOKU_IO: sudoku_status = 12;
/// The puzzle came from a file that may state further rules in prose or drawings, and the rules
/// that could be read allow several solutions.
pub const SUDOKU_UNREAD_RULES: sudoku_status = 13;

/// A status other than `SUDOKU_OK`. It lets `?` turn an [`Error`] into one.
pub(super) struct Failure(pub(super) sudoku_status);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::NoSolution => SUDOKU_NO_SOLUTION,
            Error::Multiple => SUDOKU_MULTIPLE,
            Error::UnreadRules => SUDOKU_UNREAD_RULES,
            Error::Conflict(_) => SUDOKU_CONFLICT,
            Error::BadCell { .. } => SUDOKU_BAD_CELL,
            Error::BadArgument(_) | Error::BadShape(_) | Error::BadTheme(_) => SUDOKU_BAD_ARGUMENT,
            Error::BadText(_) => SUDOKU_BAD_TEXT,
            Error::Cancelled => SUDOKU_CANCELLED,
            Error::Limit => SUDOKU_LIMIT,
            Error::NoMemory => SUDOKU_NO_MEMORY,
        })
    }
}

pub(super) fn status_of<T>(result: Result<T, impl Into<Failure>>) -> sudoku_status {
    result.map_or_else(|failure| failure.into().0, |_| SUDOKU_OK)
}

/// Returns what `status` means, in English. The string is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_status_message(status: sudoku_status) -> *const c_char {
    let message = match status {
        SUDOKU_OK => c"success",
        SUDOKU_NO_SOLUTION => c"the puzzle has no solution",
        SUDOKU_MULTIPLE => c"the puzzle has several solutions",
        SUDOKU_CONFLICT => c"two givens clash",
        SUDOKU_BAD_CELL => c"a cell holds a value out of range (cells are numbers, not characters)",
        SUDOKU_BAD_ARGUMENT => c"an argument is NULL or out of range",
        SUDOKU_BAD_TEXT => c"the text is not a puzzle",
        SUDOKU_BUFFER_TOO_SMALL => c"the buffer is too small",
        SUDOKU_CANCELLED => c"cancelled or timed out",
        SUDOKU_LIMIT => c"the limit was passed",
        SUDOKU_INTERNAL => c"internal error in libsudoku",
        SUDOKU_NO_MEMORY => c"out of memory",
        SUDOKU_IO => c"reading or writing failed",
        SUDOKU_UNREAD_RULES => c"the rules that can be read allow several solutions, and prose or drawings may state others",
        _ => c"unknown status",
    };
    message.as_ptr()
}

/// Returns the library's version, such as "1.2.3". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Returns the vector instructions that the solver uses: "avx512", "avx2", "neon" or "portable".
/// The string is static.
///
/// The library picks the fastest that the CPU can run. The environment variable SUDOKU_BACKEND,
/// which is read once, picks another. A name that the CPU cannot run is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_backend() -> *const c_char {
    crate::solve::Backend::current().c_name().as_ptr()
}
