//! All the conflicts of a board, and the handle that owns them.

use std::ffi::{CString, c_char};
use std::ptr;

use super::check::sudoku_house;
use super::guard::{Out, guard, read_grid};
use super::shape::{read_board, sudoku_shape};
use super::status::sudoku_status;
use crate::memory;
use crate::model::{Conflict, Shape};

/// Filled cells that together break one rule. It belongs to its sudoku_conflicts.
#[repr(C)]
pub struct sudoku_conflict_details {
    /// The indices of the cells in reading order: two for a house, and one or more for a
    /// constraint.
    pub cells: *const u16,
    pub cell_count: usize,
    /// A sentence in English, such as "r1c1, r1c2 and r1c3 break the cage rule".
    pub message: *const c_char,
    /// If `house` is SUDOKU_HOUSE_NONE, this is the index of the broken constraint, as
    /// sudoku_shape_format_constraint takes it. Otherwise it is SIZE_MAX.
    pub constraint: usize,
    /// The house in which they repeat a digit, or SUDOKU_HOUSE_NONE.
    pub house: sudoku_house,
    /// The digit of the last cell.
    pub digit: u8,
}

/// A list of conflicts. It never changes, so threads may share it.
pub struct sudoku_conflicts(Vec<OwnedConflict>);

/// What `details` points to is on the heap, so it stays in place when this moves.
struct OwnedConflict {
    details: sudoku_conflict_details,
    cells: Vec<u16>,
    message: CString,
}

impl OwnedConflict {
    fn new(conflict: &Conflict, shape: &Shape) -> Self {
        let cells: Vec<_> = conflict.cells().iter().map(|&cell| shape.index(cell) as u16).collect();
        let message = CString::new(conflict.to_string()).expect("a sentence has no zero byte");
        let details = sudoku_conflict_details {
            cells: cells.as_ptr(),
            cell_count: cells.len(),
            message: message.as_ptr(),
            constraint: conflict.constraint().unwrap_or(usize::MAX),
            house: conflict.rule.into(),
            digit: conflict.digit,
        };
        Self { details, cells, message }
    }
}

/// Lists every broken rule on a board, so that an app can highlight the cells. A NULL `shape` means
/// the classic 9x9. In a game, `cells` holds the givens and the player's entries. It returns
/// SUDOKU_OK whether or not there are conflicts. Free `*conflicts` with sudoku_conflicts_free.
///
/// Each rule is judged alone, by whether its filled cells still allow it to be met. So a cage whose
/// digits already exceed its sum is a conflict. A full board with no conflict is solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_find_conflicts(
    shape: *const sudoku_shape,
    cells: *const u8,
    conflicts: *mut *mut sudoku_conflicts,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(conflicts)?;
        let board =
            if shape.is_null() { read_grid(cells)?.into() } else { read_board(shape, cells)? };
        let found = board.conflicts();
        let mut owned = memory::with_capacity(found.len())?;
        owned.extend(found.iter().map(|conflict| OwnedConflict::new(conflict, board.shape())));
        out.set(Box::into_raw(Box::new(sudoku_conflicts(owned))));
        Ok(())
    })
}

/// Returns the number of conflicts, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflicts_count(conflicts: *const sudoku_conflicts) -> usize {
    // SAFETY: `conflicts` is NULL or a live handle.
    unsafe { conflicts.as_ref() }.map_or(0, |all| all.0.len())
}

/// Returns the conflict with this `index`, or NULL past the last. They are in the reading order of
/// their last cells, and are valid until sudoku_conflicts_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflicts_get(
    conflicts: *const sudoku_conflicts,
    index: usize,
) -> *const sudoku_conflict_details {
    // SAFETY: `conflicts` is NULL or a live handle.
    let found = unsafe { conflicts.as_ref() }.and_then(|all| all.0.get(index));
    found.map_or(ptr::null(), |one| &one.details)
}

/// Frees the conflicts. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_conflicts_free(conflicts: *mut sudoku_conflicts) {
    if !conflicts.is_null() {
        // SAFETY: the handle came from `sudoku_find_conflicts`, and the caller frees it only once.
        drop(unsafe { Box::from_raw(conflicts) });
    }
}
