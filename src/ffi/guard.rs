//! The NULL checks and the panic guard that every C function goes through.
//!
//! Each `unsafe fn` of the C layer has the header's contract: a pointer is NULL, or leads to as much
//! memory as its type and count say, which nothing else changes while the call uses it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;
use std::slice;

use super::status::{Failure, SUDOKU_BAD_ARGUMENT, SUDOKU_INTERNAL, status_of, sudoku_status};
use crate::model::check_range;
use crate::{Digits, Grid, Marks};

pub(super) const BAD_ARGUMENT: Failure = Failure(SUDOKU_BAD_ARGUMENT);

/// Runs the body of a C function, so that no panic reaches the caller.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> sudoku_status {
    catch_unwind(AssertUnwindSafe(body)).map_or(SUDOKU_INTERNAL, status_of)
}

/// A place for a result, known not to be NULL. It may overlap the call's input.
pub(super) struct Out<T>(*mut T);

impl<T> Out<T> {
    pub(super) unsafe fn required(place: *mut T) -> Result<Self, Failure> {
        // SAFETY: the same contract as that of `optional`.
        unsafe { Self::optional(place) }.ok_or(BAD_ARGUMENT)
    }

    pub(super) unsafe fn optional(place: *mut T) -> Option<Self> {
        (!place.is_null()).then_some(Self(place))
    }

    pub(super) fn set(&self, value: T) {
        // SAFETY: whoever made this promised that the place can be written.
        unsafe { self.0.write_unaligned(value) }
    }
}

/// A place for the 81 cells of a grid or of pencil marks.
pub(super) unsafe fn cells_out<T>(cells: *mut T) -> Result<Out<[T; 81]>, Failure> {
    // SAFETY: the caller's array has 81 cells.
    unsafe { Out::required(cells.cast()) }
}

/// The caller's grid where it lies, for the calls so quick that a copy would show.
#[inline(always)]
pub(super) unsafe fn checked_grid(grid: *const u8) -> Result<NonNull<Grid>, Failure> {
    // SAFETY: `grid` is NULL or has 81 bytes.
    check_range(unsafe { grid.cast::<[u8; 81]>().as_ref() }.ok_or(BAD_ARGUMENT)?, 9)?;
    NonNull::new(grid.cast_mut().cast()).ok_or(BAD_ARGUMENT)
}

pub(super) unsafe fn read_grid(grid: *const u8) -> Result<Grid, Failure> {
    // SAFETY: `grid` is NULL or has 81 bytes, and once they are in range they are a `Grid`.
    Ok(unsafe { checked_grid(grid)?.read() })
}

pub(super) unsafe fn read_marks(marks: *const Digits) -> Result<Marks, Failure> {
    // SAFETY: `marks` is NULL or has 81 cells.
    Ok(Marks::new(*unsafe { marks.cast::<[Digits; 81]>().as_ref() }.ok_or(BAD_ARGUMENT)?)?)
}

/// The caller's array. It may be NULL if it is empty.
pub(super) unsafe fn array<'a, T>(start: *const T, count: usize) -> Result<&'a [T], Failure> {
    if !has_items(start, count)? {
        return Ok(&[]);
    }
    // SAFETY: `start` is aligned and not NULL, and the caller has `count` items there.
    Ok(unsafe { slice::from_raw_parts(start, count) })
}

/// The caller's array, to be changed. It may be NULL if it is empty.
pub(super) unsafe fn array_mut<'a, T>(start: *mut T, count: usize) -> Result<&'a mut [T], Failure> {
    if !has_items(start, count)? {
        return Ok(&mut []);
    }
    // SAFETY: as in `array`, and the caller lets no other array overlap this one.
    Ok(unsafe { slice::from_raw_parts_mut(start, count) })
}

/// The caller's array for results that it may decline with NULL.
pub(super) unsafe fn optional_array_mut<'a, T>(
    start: *mut T,
    count: usize,
) -> Result<Option<&'a mut [T]>, Failure> {
    // SAFETY: the same contract as that of `array_mut`.
    (!start.is_null()).then(|| unsafe { array_mut(start, count) }).transpose()
}

fn has_items<T>(start: *const T, count: usize) -> Result<bool, Failure> {
    let possible =
        !start.is_null() && start.is_aligned() && std::alloc::Layout::array::<T>(count).is_ok();
    if possible || count == 0 { Ok(count > 0) } else { Err(BAD_ARGUMENT) }
}

/// No version of a struct will be this large, so such a size is a field left unset.
const MAX_STRUCT_SIZE: usize = 4096;

/// Reads a struct that opens with its own size, so that it can grow. Fields that an older caller
/// lacks are zero; those that only a newer caller knows must be.
///
/// `T` is valid when zeroed, and `first_size` is the size of its first version.
pub(super) unsafe fn read_sized<T>(given: *const T, first_size: usize) -> Result<T, Failure> {
    // SAFETY: `T` is valid when zeroed.
    let mut value: T = unsafe { std::mem::zeroed() };
    if given.is_null() {
        return Ok(value);
    }
    // SAFETY: every version of the struct opens with its size.
    let size = unsafe { given.cast::<usize>().read_unaligned() };
    if size == size_of::<T>() {
        // SAFETY: the caller's struct is this version of it.
        return Ok(unsafe { given.read_unaligned() });
    }
    // No version of the struct ends inside a field, and half of a pointer must not be followed.
    if !(first_size..=MAX_STRUCT_SIZE).contains(&size) || !size.is_multiple_of(align_of::<T>()) {
        return Err(BAD_ARGUMENT);
    }
    let bytes = given.cast::<u8>();
    let known = size.min(size_of::<T>());
    // SAFETY: the caller's struct has `size` bytes.
    let unknown = unsafe { slice::from_raw_parts(bytes.add(known), size - known) };
    if unknown.iter().any(|&byte| byte != 0) {
        return Err(BAD_ARGUMENT);
    }
    // SAFETY: both have at least `known` bytes.
    unsafe { bytes.copy_to_nonoverlapping((&raw mut value).cast(), known) };
    Ok(value)
}
