//! The handle for other sizes and shapes, and the rule check on them.

use std::ffi::c_char;
use std::fmt::Display;

use super::check::{report_conflict, sudoku_conflict};
use super::guard::{BAD_ARGUMENT, Out, array, array_mut, guard};
use super::status::{Failure, sudoku_status};
use super::text::{cause_field, optional_text, store_text};
use crate::memory;
use crate::model::regions;
use crate::model::{
    Board, Constraint, Error, MAX_CELLS, MAX_CONSTRAINTS, MAX_SIZE, NO_REGION, Shape,
};

/// The largest size of a shape.
pub const SUDOKU_SHAPE_MAX_SIZE: u32 = 25;
/// The most cells that a shape may have.
pub const SUDOKU_SHAPE_MAX_CELLS: u32 = 625;
/// The region number of a cell that is in no region.
pub const SUDOKU_NO_REGION: u8 = 255;
const _: () = assert!(SUDOKU_NO_REGION == NO_REGION);
const _: () = assert!(SUDOKU_SHAPE_MAX_SIZE as usize == MAX_SIZE);
const _: () = assert!(SUDOKU_SHAPE_MAX_CELLS as usize == MAX_CELLS);

/// Flags for a new shape: 0, or SUDOKU_SHAPE_DIAGONALS.
pub type sudoku_shape_rules = u32;
/// Each of the two long diagonals holds each symbol once, as in sudoku X.
pub const SUDOKU_SHAPE_DIAGONALS: sudoku_shape_rules = 1;

/// The rules of a board. A shape never changes, so threads may share it.
pub struct sudoku_shape(pub(super) Shape);

/// Why a call on a shape returned SUDOKU_BAD_ARGUMENT.
#[repr(C)]
pub struct sudoku_shape_error {
    /// The reason in English, as a string.
    pub cause: [c_char; 128],
}

pub(super) unsafe fn read_shape<'a>(shape: *const sudoku_shape) -> Result<&'a Shape, Failure> {
    // SAFETY: `shape` is NULL or a handle that has not been freed.
    Ok(&unsafe { shape.as_ref() }.ok_or(BAD_ARGUMENT)?.0)
}

/// The caller's shape, or the classic one for NULL. It outlives a callback that frees the handle.
pub(super) unsafe fn shape_or_classic(shape: *const sudoku_shape) -> Shape {
    // SAFETY: `shape` is NULL or a live handle.
    unsafe { read_shape(shape) }.map_or(Shape::CLASSIC, Shape::clone)
}

pub(super) unsafe fn read_board(
    shape: *const sudoku_shape,
    cells: *const u8,
) -> Result<Board, Failure> {
    // SAFETY: `shape` is NULL or a live handle.
    let shape = unsafe { read_shape(shape) }?;
    // SAFETY: `cells` is NULL or has a byte for each cell of the shape.
    Ok(Board::new(shape, unsafe { array(cells, shape.cell_count()) }?)?)
}

/// Copies the cells of `board` to the caller's array.
pub(super) unsafe fn write_board(board: &Board, cells: *mut u8) -> Result<(), Failure> {
    // SAFETY: `cells` is NULL or has a byte for each cell of the shape.
    unsafe { array_mut(cells, board.cells().len()) }?.copy_from_slice(board.cells());
    Ok(())
}

/// A handle that `sudoku_shape_free` takes back.
pub(super) fn new_handle(shape: Shape) -> Result<*mut sudoku_shape, Failure> {
    let mut place = memory::with_capacity(1)?;
    place.push(sudoku_shape(shape));
    Ok(Box::into_raw(place.into_boxed_slice()).cast())
}

/// Stores `cause` in `error`, which is NULL or can be written.
pub(super) unsafe fn refuse(cause: &dyn Display, error: *mut sudoku_shape_error) -> Failure {
    // SAFETY: as the caller promises.
    if let Some(error) = unsafe { Out::optional(error) } {
        error.set(sudoku_shape_error { cause: cause_field(cause) });
    }
    BAD_ARGUMENT
}

/// The common end of the constructors. `made` is `None` for a NULL input.
unsafe fn store_new_shape(
    made: Option<crate::Result<Shape>>,
    rules: sudoku_shape_rules,
    shape: *mut *mut sudoku_shape,
    error: *mut sudoku_shape_error,
) -> Result<(), Failure> {
    // SAFETY: `error` is NULL or can be written.
    let refuse = |cause: &dyn Display| unsafe { refuse(cause, error) };
    // SAFETY: `shape` is NULL or can be written.
    let (Some(made), Some(out)) = (made, unsafe { Out::optional(shape) }) else {
        return Err(refuse(&"a pointer is NULL"));
    };
    if rules & !SUDOKU_SHAPE_DIAGONALS != 0 {
        return Err(refuse(&"the rules hold a flag that this library does not know"));
    }
    let made = made.map_err(|cause| refuse(&cause))?;
    out.set(new_handle(if rules == 0 { made } else { made.with_diagonals(true) })?);
    Ok(())
}

/// Makes a shape whose boxes are `box_width` cells wide and `box_height` cells high. Its size is
/// their product, from 1 to 25: 3 and 3 give the classic 9x9, and 3 and 2 the usual 6x6. Free
/// `*shape` with sudoku_shape_free.
///
/// On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_new(
    box_width: u32,
    box_height: u32,
    rules: sudoku_shape_rules,
    shape: *mut *mut sudoku_shape,
    error: *mut sudoku_shape_error,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let made = Shape::boxes(box_width as usize, box_height as usize);
        store_new_shape(Some(made), rules, shape, error)
    })
}

/// Makes a jigsaw shape from `cell_count` labels, one for each cell. Cells with equal labels share
/// a region, which need not be in one piece. Any bytes will do as labels, so you can pass a string.
/// Free `*shape` with sudoku_shape_free.
///
/// `cell_count` must be the square of the size, and each region must have as many cells as a row.
/// On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why. A valid map may still have no
/// solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_new_jigsaw(
    labels: *const u8,
    cell_count: usize,
    rules: sudoku_shape_rules,
    shape: *mut *mut sudoku_shape,
    error: *mut sudoku_shape_error,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        store_new_shape(shape_from_map(labels, cell_count, Shape::jigsaw), rules, shape, error)
    })
}

/// Like sudoku_shape_new_jigsaw, but a cell whose label is SUDOKU_NO_REGION is in no region. If
/// every cell has that label, the board is a Latin square. It accepts what sudoku_shape_regions and
/// sudoku_parse_regions give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_from_regions(
    regions: *const u8,
    cell_count: usize,
    rules: sudoku_shape_rules,
    shape: *mut *mut sudoku_shape,
    error: *mut sudoku_shape_error,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        store_new_shape(
            shape_from_map(regions, cell_count, Shape::from_regions),
            rules,
            shape,
            error,
        )
    })
}

/// What `make` gives for the caller's map, or `None` for NULL. One that is too large is not read.
unsafe fn shape_from_map(
    labels: *const u8,
    cell_count: usize,
    make: fn(&[u8]) -> crate::Result<Shape>,
) -> Option<crate::Result<Shape>> {
    match cell_count {
        // SAFETY: `labels` is NULL or has `cell_count` bytes.
        0..=MAX_CELLS => unsafe { array(labels, cell_count) }.ok().map(make),
        cells => regions::size_of_map(cells).err().map(Err),
    }
}

/// Makes a shape that has the rules of `base` and `count` more constraints, each a string as
/// described above. A NULL `base` means the classic 9x9. Free `*shape` with sudoku_shape_free.
///
/// With NULL and 0 for `constraints` and `count`, it copies `base`. Use that to keep a shape that
/// belongs to another object, such as a reader.
///
/// On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_with_constraints(
    base: *const sudoku_shape,
    constraints: *const *const c_char,
    count: usize,
    shape: *mut *mut sudoku_shape,
    error: *mut sudoku_shape_error,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the comment above says.
    guard(|| unsafe {
        let parse = |&text: &*const c_char| match optional_text(text) {
            Ok(Some(text)) => text.parse(),
            _ => Err(Error::BadArgument("a constraint is NULL, or is not UTF-8")),
        };
        let made = array(constraints, count).ok().map(|texts| {
            // One too many is enough to be refused.
            let parsed = texts.iter().take(MAX_CONSTRAINTS + 1).map(parse);
            read_shape(base).unwrap_or(&Shape::CLASSIC).with(parsed.collect::<Result<Vec<_>, _>>()?)
        });
        store_new_shape(made, 0, shape, error)
    })
}

/// Frees a shape. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_free(shape: *mut sudoku_shape) {
    if !shape.is_null() {
        // SAFETY: the handle came from `new_handle`, and the caller frees it only once.
        drop(unsafe { Box::from_raw(shape) });
    }
}

/// Returns the number of rows, which is also the number of columns and of symbols, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_size(shape: *const sudoku_shape) -> u32 {
    // SAFETY: `shape` is NULL or a live handle.
    unsafe { read_shape(shape) }.map_or(0, |shape| shape.size() as u32)
}

/// Returns the width of a box, or 0 if the regions are not boxes or `shape` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_box_width(shape: *const sudoku_shape) -> u32 {
    // SAFETY: `shape` is NULL or a live handle.
    unsafe { read_shape(shape) }.ok().and_then(Shape::box_size).map_or(0, |size| size.0 as u32)
}

/// Returns the height of a box, or 0 if the regions are not boxes or `shape` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_box_height(shape: *const sudoku_shape) -> u32 {
    // SAFETY: `shape` is NULL or a live handle.
    unsafe { read_shape(shape) }.ok().and_then(Shape::box_size).map_or(0, |size| size.1 as u32)
}

/// Returns whether both long diagonals must hold each symbol once, or false for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_has_diagonals(shape: *const sudoku_shape) -> bool {
    // SAFETY: `shape` is NULL or a live handle.
    unsafe { read_shape(shape) }.is_ok_and(Shape::has_diagonals)
}

/// Returns the number of constraints, or 0 for NULL. The two diagonals together count as one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_constraint_count(shape: *const sudoku_shape) -> usize {
    // SAFETY: the shape is NULL, or one that is not yet freed.
    unsafe { read_shape(shape) }.map_or(0, |shape| shape.constraints().len())
}

/// Writes the constraint with this `index` into `buffer` as JSON, such as
/// {"type":"cage","cells":["r1c1","r1c2"],"sum":10}. Use it to draw the constraints yourself. An
/// index past the last is SUDOKU_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_format_constraint(
    shape: *const sudoku_shape,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as sudoku_format says.
    guard(|| unsafe {
        let constraint = read_shape(shape)?.constraints().get(index).ok_or(BAD_ARGUMENT)?;
        let json = serde_json::to_string(constraint).expect("a constraint is plain data");
        store_text(&json, buffer, size, length)
    })
}

/// Describes the killer cages cell by cell, so that you can draw them yourself. Both arrays have
/// size * size items. `cages` receives the number of each cell's cage, counted from 1, and `sums`
/// receives the sum of that cage. Both are 0 for a cell in no cage, and the sum is 0 for a cage
/// that has none. A cell in several cages gets the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_cages(
    shape: *const sudoku_shape,
    cages: *mut u16,
    sums: *mut u16,
) -> sudoku_status {
    // SAFETY: `shape` is NULL or a live handle, and each array is NULL or has an item for each cell.
    guard(|| unsafe {
        let shape = read_shape(shape)?;
        let cages = array_mut(cages, shape.cell_count())?;
        let sums = array_mut(sums, shape.cell_count())?;
        cages.fill(0);
        sums.fill(0);
        let all = shape.constraints().iter().filter_map(|constraint| match constraint {
            Constraint::Cage { cells, sum } => Some((cells, sum.unwrap_or(0))),
            _ => None,
        });
        for (number, (cells, sum)) in (1..).zip(all) {
            for index in cells.iter().map(|&cell| shape.index(cell)) {
                if cages[index] == 0 {
                    (cages[index], sums[index]) = (number, sum);
                }
            }
        }
        Ok(())
    })
}

/// Returns an array with the number of each cell's box or region, or SUDOKU_NO_REGION. Regions are
/// numbered from 0 in the order of their first cells. The array belongs to the shape, and is valid
/// until that is freed. Returns NULL for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_regions(shape: *const sudoku_shape) -> *const u8 {
    // SAFETY: `shape` is NULL or a live handle.
    unsafe { read_shape(shape) }.map_or(std::ptr::null(), |shape| shape.regions().as_ptr())
}

/// Like sudoku_check, for the `cells` of a `shape`, whose constraints it also checks.
///
/// In `conflict`, a jigsaw region counts as a SUDOKU_HOUSE_BOX, and a diagonal is named only if the
/// two cells share no other house. The house is SUDOKU_HOUSE_NONE if a constraint is broken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_check(
    shape: *const sudoku_shape,
    cells: *const u8,
    conflict: *mut sudoku_conflict,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let board = read_board(shape, cells)?;
        report_conflict(board.check(), board.shape(), conflict)
    })
}
