//! `sudoku_options`.

use std::ffi::c_void;
use std::mem::offset_of;
use std::time::Duration;

use super::guard::{BAD_ARGUMENT, read_sized};
use super::status::Failure;
use crate::Options;

/// How a long job runs. NULL, or a zero field, means the default. Start from SUDOKU_OPTIONS_INIT:
///
/// ```c
/// sudoku_options options = SUDOKU_OPTIONS_INIT;
/// options.timeout_ms = 500;
/// ```
#[repr(C)]
pub struct sudoku_options {
    /// The size of this struct as you compiled it, so that it can grow. Fields past it are taken as
    /// zero. A size that ends before `timeout_ms` does, or inside a field, or a non-zero byte past
    /// the fields that the library knows, is SUDOKU_BAD_ARGUMENT.
    pub struct_size: usize,
    /// The most threads to use, yours included. 0: one per core, where the job is large enough to
    /// gain. If no thread can be started, yours does the work.
    pub threads: u32,
    /// Give up with SUDOKU_CANCELLED after this many milliseconds. 0: never.
    pub timeout_ms: u32,
    /// Called on the calling thread every few milliseconds with the work done and the total, which
    /// is 0 where it is not known. Return false to cancel. A call that ends within microseconds
    /// may not call it at all.
    pub progress:
        Option<unsafe extern "C" fn(user_data: *mut c_void, done: u64, total: u64) -> bool>,
    /// Passed to `progress`.
    pub user_data: *mut c_void,
}

/// Runs `body` with the caller's options in their Rust form.
#[inline(always)]
pub(super) unsafe fn with_options<T>(
    options: *const sudoku_options,
    body: impl FnOnce(&Options) -> T,
) -> Result<T, Failure> {
    let given = unsafe { read_options(options) }?;
    let progress = given
        .progress
        .map(|report| move |done, total| unsafe { report(given.user_data, done, total) });
    Ok(body(&Options {
        threads: given.threads as usize,
        timeout: (given.timeout_ms > 0).then(|| Duration::from_millis(given.timeout_ms.into())),
        progress: progress.as_ref().map(|report| report as &dyn Fn(u64, u64) -> bool),
    }))
}

#[inline(never)]
unsafe fn read_options(options: *const sudoku_options) -> Result<sudoku_options, Failure> {
    let given = unsafe { read_sized(options, offset_of!(sudoku_options, progress)) }?;
    // Part of a pointer must never be called.
    if given.struct_size < size_of::<sudoku_options>()
        && !given.struct_size.is_multiple_of(size_of::<usize>())
    {
        return Err(BAD_ARGUMENT);
    }
    Ok(given)
}
