//! Positions in which to practise a technique.

use std::rc::Rc;

use crate::ffi::guard::{BAD_ARGUMENT, Out, guard};
use crate::ffi::logic::names::sudoku_technique;
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::shape::sudoku_shape;
use crate::ffi::status::sudoku_status;
use crate::generate::{self, Order};
use crate::logic::{Position, Technique};

/// A 9x9 game in progress, whose fields you can copy into a sudoku_request. All that it points to
/// is valid until sudoku_position_free.
#[repr(C)]
pub struct sudoku_position {
    /// Its rules, or NULL for the classic 9x9.
    pub shape: *const sudoku_shape,
    pub givens: *const u8,
    pub entries: *const u8,
    pub marks: *const u16,
}

/// The view comes first, so that a pointer to it is one to the whole.
#[repr(C)]
struct OwnedPosition {
    view: sudoku_position,
    _data: Rc<(sudoku_shape, Position)>,
}

fn new_handle(position: Position) -> *mut sudoku_position {
    let data = Rc::new((sudoku_shape(position.givens.shape().clone()), position));
    let (shape, position) = &*data;
    let view = sudoku_position {
        shape: if shape.0.is_classic() { std::ptr::null() } else { shape },
        givens: position.givens.cells().as_ptr(),
        entries: position.entries.as_ptr(),
        marks: position.marks.as_ref().map_or(std::ptr::null(), Vec::as_ptr),
    };
    Box::into_raw(Box::new(OwnedPosition { view, _data: data })).cast()
}

/// Makes a position in which to practise `technique`: a 9x9 game with full pencil marks, where the
/// next hint uses that technique. The rules are the classic ones, unless the technique needs a
/// variant. The result for a `seed` and `index` may change between releases. Free `*position` with
/// sudoku_position_free.
///
/// Returns SUDOKU_BAD_ARGUMENT for a technique that the coach's hints never use. Returns
/// SUDOKU_LIMIT if it came up in none of `attempts` puzzles, where 0 means 100,000. Progress counts
/// attempts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_practice(
    technique: sudoku_technique,
    seed: u64,
    index: u64,
    attempts: u64,
    position: *mut *mut sudoku_position,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(position)?;
        let technique = Technique::from_id(technique).ok_or(BAD_ARGUMENT)?;
        let attempts = if attempts == 0 { Order::DEFAULT_ATTEMPTS } else { attempts };
        out.set(new_handle(with_options(options, |options| {
            generate::practice(technique, seed, index, attempts, options)
        })??));
        Ok(())
    })
}

/// Frees a position and all that it points to. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_position_free(position: *mut sudoku_position) {
    if !position.is_null() {
        // SAFETY: the pointer came from `new_handle`, and the caller frees it once.
        drop(unsafe { Box::from_raw(position.cast::<OwnedPosition>()) });
    }
}
