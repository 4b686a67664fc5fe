//! `sudoku_options`.

use std::ffi::c_void;
use std::mem::offset_of;
use std::time::Duration;

use super::cancellation::without_cancellation;
use super::guard::read_sized;
use super::status::Failure;
use crate::Options;

/// Threads, a timeout and a progress callback for one call. Start from SUDOKU_OPTIONS_INIT.
#[repr(C)]
pub struct sudoku_options {
    /// SUDOKU_OPTIONS_INIT sets this.
    pub struct_size: usize,
    /// The most threads to use, including yours. 0 means one per core, if the job is large enough
    /// to gain from them. If no thread can be started, yours does all the work.
    pub threads: u32,
    /// The call returns SUDOKU_CANCELLED after this many milliseconds. 0 means no timeout.
    pub timeout_ms: u32,
    /// If not NULL, this is called on the calling thread every few milliseconds with the work done
    /// and the total, which is 0 if it is not known. Return true to go on, or false to cancel. A
    /// call that ends within microseconds may not call it at all.
    ///
    /// It may change anything that you passed to the call, except the arrays of a batch and all
    /// that they point to. It must return normally, without longjmp, pthread_exit or a C++
    /// exception.
    pub progress:
        Option<unsafe extern "C" fn(user_data: *mut c_void, done: u64, total: u64) -> bool>,
    /// This is passed to `progress`.
    pub user_data: *mut c_void,
}

/// The size of `sudoku_options` in the first release.
const FIRST_SIZE: usize = offset_of!(sudoku_options, user_data) + size_of::<*mut c_void>();

/// Whether the caller's options are valid, and have neither a callback nor a timeout.
#[inline(always)]
pub(super) unsafe fn never_stop(options: *const sudoku_options) -> bool {
    // SAFETY: as in `with_options`.
    let given = unsafe { read_sized(options, FIRST_SIZE) };
    given.is_ok_and(|given| given.progress.is_none() && given.timeout_ms == 0)
}

/// Runs `body` with the caller's options in their Rust form. Since the callback may write to the
/// caller's memory, `body` must borrow none of it but the arrays of a batch.
#[inline(always)]
pub(super) unsafe fn with_options<T>(
    options: *const sudoku_options,
    body: impl FnOnce(&Options) -> T,
) -> Result<T, Failure> {
    // SAFETY: `options` is NULL or as large as it says, and all zeroes are valid options.
    let given = unsafe { read_sized(options, FIRST_SIZE) }?;
    let progress = given.progress.map(|report| {
        // SAFETY: the caller gave this callback for this `user_data`.
        move |done, total| unsafe { report(given.user_data, done, total) }
    });
    let options = Options {
        clock: None,
        threads: given.threads as usize,
        timeout: (given.timeout_ms > 0).then(|| Duration::from_millis(given.timeout_ms.into())),
        progress: progress.as_ref().map(|report| report as &dyn Fn(u64, u64) -> bool),
    };
    Ok(without_cancellation(|| body(&options)))
}
