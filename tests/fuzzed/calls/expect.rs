//! What holds of every call, or of every call of one kind.

use std::ffi::{CStr, c_void};

use super::choices::Choices;
use super::header::*;

/// Whether a call succeeded. It may fail, but not with the status of a bug in the library.
#[track_caller]
pub fn is_ok(status: i32) -> bool {
    assert!((OK..=UNREAD_RULES).contains(&status) && status != INTERNAL, "status {status}");
    status == OK
}

pub fn completes(solution: &[u8], puzzle: &[u8]) -> bool {
    solution.iter().zip(puzzle).all(|(&value, &given)| value != 0 && (given == 0 || given == value))
}

pub extern "C" fn visit_a_few(user_data: *mut c_void, _: *const u8) -> bool {
    let count = unsafe { &mut *user_data.cast::<u32>() };
    *count += 1;
    *count < 3
}

/// Checks a call that writes text as `snprintf` does.
pub fn formats(choices: &mut Choices, format: impl Fn(*mut u8, usize, *mut usize) -> i32) -> i32 {
    let (mut buffer, mut length) = (vec![1; choices.below(256) << choices.below(8)], 0);
    let status = format(buffer.as_mut_ptr(), buffer.len(), &mut length);
    if [OK, BUFFER_TOO_SMALL].contains(&status) && !buffer.is_empty() {
        let text = CStr::from_bytes_until_nul(&buffer).unwrap().to_str().unwrap();
        assert_eq!(text.len() == length, status == OK);
    }
    status
}

/// Whether a 9×9 grid has exactly one solution.
pub unsafe fn is_proper(grid: *const u8) -> bool {
    let mut solutions = 0;
    is_ok(unsafe { sudoku_count(grid, 2, &mut solutions, std::ptr::null()) }) && solutions == 1
}

/// Whether `solution` completes `puzzle` under the rules of `shape`.
pub unsafe fn solves(shape: Handle, solution: &[u8], puzzle: &[u8]) -> bool {
    completes(solution, puzzle)
        && is_ok(unsafe { sudoku_shape_check(shape, solution.as_ptr(), std::ptr::null_mut()) })
}

/// The size of `shape`, where NULL is the classic one.
pub unsafe fn side_of(shape: Handle) -> usize {
    if shape.is_null() { 9 } else { unsafe { sudoku_shape_size(shape) as usize } }
}

pub fn has_digit(marks: u16, digit: u8) -> bool {
    u32::from(marks) << 1 >> digit & 1 == 1
}
