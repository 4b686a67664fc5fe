//! The handle that owns steps or mistakes.

use std::ffi::c_char;
use std::ptr;
use std::rc::Rc;

use super::arena::Arena;
use super::request::Request;
use super::step::{Viewer, sudoku_step};
use crate::ffi::shape::sudoku_shape;
use crate::logic::{Candidate, Hint, Mistake};
use crate::memory;
use crate::model::{Result, Shape};
use crate::words::Language;

/// A kind of mistake: SUDOKU_MISTAKE_WRONG_ENTRY or SUDOKU_MISTAKE_STRUCK_OUT.
pub type sudoku_mistake_kind = u8;
/// The player entered the digit, and it is wrong.
pub const SUDOKU_MISTAKE_WRONG_ENTRY: sudoku_mistake_kind = 1;
/// The digit is the cell's solution, but the cell's pencil marks rule it out.
pub const SUDOKU_MISTAKE_STRUCK_OUT: sudoku_mistake_kind = 2;

/// An entry or a pencil mark of the player's that disagrees with the solution.
#[repr(C)]
pub struct sudoku_mistake {
    /// What is wrong.
    pub kind: sudoku_mistake_kind,
    /// The index of the cell.
    pub cell: u8,
    /// The wrong entry, or the missing mark.
    pub digit: u8,
}

impl sudoku_mistake {
    pub(super) fn new(shape: &Shape, mistake: Mistake) -> Self {
        let Candidate { cell, digit } = mistake.candidate();
        let kind = match mistake {
            Mistake::WrongEntry(_) => SUDOKU_MISTAKE_WRONG_ENTRY,
            Mistake::StruckOut(_) => SUDOKU_MISTAKE_STRUCK_OUT,
        };
        Self { kind, cell: shape.index(cell) as u8, digit }
    }
}

/// The result of a hint or an explanation: a list of steps, or of the player's mistakes. It does
/// not depend on anything that you passed in. It never changes, so threads may share it.
pub struct sudoku_steps {
    views: Vec<sudoku_step>,
    mistakes: Vec<(sudoku_mistake, *const c_char)>,
    // The views point into the rest. Moving a box would not keep such pointers valid, as `Rc` does.
    hint: Hint,
    _arena: Arena,
    _shared: Rc<(sudoku_shape, Language)>,
}

/// About what the arrays and the sentences of an everyday step take.
const BYTES_PER_STEP: usize = 600;

impl sudoku_steps {
    pub(super) fn handle(hint: Hint, request: Request) -> Result<*mut Self> {
        let (steps, found) = match &hint {
            Hint::Steps(steps) => (&steps[..], &[][..]),
            Hint::Mistakes(mistakes) => (&[][..], &mistakes[..]),
            Hint::Solved => Default::default(),
        };
        let arena = Arena::with_capacity(BYTES_PER_STEP * steps.len())?;
        let shared =
            Rc::new((sudoku_shape(request.position.givens.shape().clone()), request.language));
        let (shape, language) = &*shared;
        let viewer =
            Viewer { arena: &arena, shape, language, wants_messages: request.wants_messages };
        let mut views = memory::with_capacity(steps.len())?;
        for step in steps {
            views.push(viewer.step(step)?);
        }
        let mistakes = found.iter().map(|&mistake| {
            Ok((sudoku_mistake::new(&shape.0, mistake), viewer.text(&mistake.message())?))
        });
        let mistakes = mistakes.collect::<Result<_>>()?;
        Ok(Box::into_raw(Box::new(Self { views, mistakes, hint, _arena: arena, _shared: shared })))
    }
}

/// Returns the number of steps, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_count(steps: *const sudoku_steps) -> usize {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    unsafe { steps.as_ref() }.map_or(0, |steps| steps.views.len())
}

/// Returns the step with this `index`, or NULL past the last. It is valid until sudoku_steps_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_get(
    steps: *const sudoku_steps,
    index: usize,
) -> *const sudoku_step {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    let step = unsafe { steps.as_ref() }.and_then(|steps| steps.views.get(index));
    step.map_or(ptr::null(), ptr::from_ref)
}

/// Returns the mistake with this `index`, or NULL past the last. Mistakes are in reading order, and
/// are valid until sudoku_steps_free. A hint that has mistakes has no steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_mistake(
    steps: *const sudoku_steps,
    index: usize,
) -> *const sudoku_mistake {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    let mistake = unsafe { steps.as_ref() }.and_then(|steps| steps.mistakes.get(index));
    mistake.map_or(ptr::null(), |(mistake, _)| mistake)
}

/// Returns the mistake with this `index` as a sentence in the request's language, or NULL past the
/// last. It is valid until sudoku_steps_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_mistake_text(
    steps: *const sudoku_steps,
    index: usize,
) -> *const c_char {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    let mistake = unsafe { steps.as_ref() }.and_then(|steps| steps.mistakes.get(index));
    mistake.map_or(ptr::null(), |&(_, text)| text)
}

/// Returns whether a hint found the board full and correct, or false for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_solved(steps: *const sudoku_steps) -> bool {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    unsafe { steps.as_ref() }.is_some_and(|steps| steps.hint == Hint::Solved)
}

/// Frees the steps and all that they point to. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_free(steps: *mut sudoku_steps) {
    if !steps.is_null() {
        // SAFETY: the handle came from a box, and the caller frees it once.
        drop(unsafe { Box::from_raw(steps) });
    }
}
