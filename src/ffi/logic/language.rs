//! The handle for a language.

use std::ffi::c_char;

use crate::ffi::guard::{BAD_ARGUMENT, Out, array, guard};
use crate::ffi::read::parse::{report, sudoku_text_error};
use crate::ffi::status::sudoku_status;
use crate::ffi::text::optional_text;
use crate::words::{ENGLISH, Language};

/// The sentences of one language. It never changes, so threads may share it. You may free it as
/// soon as a call that takes it has returned.
pub struct sudoku_language(Language);

pub(in crate::ffi) unsafe fn read_language<'a>(language: *const sudoku_language) -> &'a Language {
    // SAFETY: `language` is NULL or a handle that has not been freed.
    unsafe { language.as_ref() }.map_or(&ENGLISH, |handle| &handle.0)
}

/// Makes the built-in language with this `code`: "en" or "ja", optionally with a region, as in
/// "ja-JP". Any other code is SUDOKU_BAD_ARGUMENT. Free `*language` with sudoku_language_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_language_new(
    code: *const c_char,
    language: *mut *mut sudoku_language,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(language)?;
        let built_in = Language::built_in(optional_text(code)?.ok_or(BAD_ARGUMENT)?)?;
        out.set(Box::into_raw(Box::new(sudoku_language(built_in.clone()))));
        Ok(())
    })
}

/// Makes a language of your own from `length` bytes of UTF-8 `text`, at most 1 MiB, whose lines
/// have the form "key = sentence". The command `sudoku sentences` prints the English file for you
/// to translate. Any sentence that yours lacks is given in English. Free `*language` with
/// sudoku_language_free.
///
/// On SUDOKU_BAD_TEXT, `error` (which may be NULL) says where and why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_language_parse(
    text: *const c_char,
    length: usize,
    language: *mut *mut sudoku_language,
    error: *mut sudoku_text_error,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(language)?;
        let parsed = Language::parse(array(text.cast::<u8>(), length)?);
        let parsed = parsed.map_err(|failure| report(failure, error))?;
        out.set(Box::into_raw(Box::new(sudoku_language(parsed))));
        Ok(())
    })
}

/// Frees a language. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_language_free(language: *mut sudoku_language) {
    if !language.is_null() {
        // SAFETY: the handle came from a box, and the caller frees it once.
        drop(unsafe { Box::from_raw(language) });
    }
}
