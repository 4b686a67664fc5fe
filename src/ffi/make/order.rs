//! `sudoku_order`, and the symmetries that it can ask for.

use std::ffi::c_char;
use std::mem::offset_of;

use super::variants::{sudoku_variants, variants_of};
use crate::ffi::guard::{Out, array, guard, read_grid, read_sized};
use crate::ffi::logic::names::{SUDOKU_LEVEL_BEGINNER, level_of};
use crate::ffi::shape::{shape_or_classic, sudoku_shape};
use crate::ffi::status::{Failure, sudoku_status};
use crate::generate::{Order, Pattern, Refusal};
use crate::logic::{Difficulty, Level, Technique};
use crate::model::{MAX_CELLS, Shape};
use crate::symmetry::Symmetry;

/// A symmetry of the cells that hold givens: one of the SUDOKU_SYMMETRY constants. Cells that it
/// maps onto each other are either all given or all empty.
pub type sudoku_symmetry = u32;
/// No symmetry is required.
pub const SUDOKU_SYMMETRY_NONE: sudoku_symmetry = 0;
/// A half turn, as in most printed puzzles.
pub const SUDOKU_SYMMETRY_ROTATE180: sudoku_symmetry = 1;
/// A quarter turn.
pub const SUDOKU_SYMMETRY_ROTATE90: sudoku_symmetry = 2;
/// Left mirrors right.
pub const SUDOKU_SYMMETRY_MIRROR: sudoku_symmetry = 3;
/// Top mirrors bottom.
pub const SUDOKU_SYMMETRY_FLIP: sudoku_symmetry = 4;
/// Left mirrors right, and top mirrors bottom.
pub const SUDOKU_SYMMETRY_MIRRORS: sudoku_symmetry = 5;
/// A mirror on the diagonal from the top left corner.
pub const SUDOKU_SYMMETRY_DIAGONAL: sudoku_symmetry = 6;
/// A mirror on the diagonal from the top right corner.
pub const SUDOKU_SYMMETRY_ANTIDIAGONAL: sudoku_symmetry = 7;
/// Mirrors on both diagonals.
pub const SUDOKU_SYMMETRY_DIAGONALS: sudoku_symmetry = 8;
/// Every turn and mirror of the square.
pub const SUDOKU_SYMMETRY_FULL: sudoku_symmetry = 9;

pub(super) fn symmetry_of(code: sudoku_symmetry) -> Result<Symmetry, Refusal> {
    let known = Symmetry::ALL.get(code as usize).copied();
    known.ok_or(Refusal(c"the symmetry is not one of the SUDOKU_SYMMETRY constants"))
}

/// Returns the name of a symmetry, such as "rotate180", or "unknown" for any other value. The
/// string is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_symmetry_name(symmetry: sudoku_symmetry) -> *const c_char {
    symmetry_of(symmetry).map_or(c"unknown", Symmetry::c_name).as_ptr()
}

/// The requirements for a new puzzle. Start from SUDOKU_ORDER_INIT. The puzzle meets all that you
/// set, and a field that stays 0 or NULL requires nothing. A NULL pointer to it requires nothing at
/// all.
#[repr(C)]
pub struct sudoku_order {
    /// SUDOKU_ORDER_INIT sets this.
    pub struct_size: usize,
    /// The 81 cells of the solution that it must have. This works only on a 9x9 board.
    pub solution: *const u8,
    /// How many puzzles to try before giving up with SUDOKU_LIMIT. 0 means 100,000, which take some
    /// seconds. Raising it does not change a puzzle that was found with fewer.
    pub attempts: u64,
    /// Its level: one of the SUDOKU_LEVEL constants.
    pub level: u32,
    /// The lowest `er` that its rating may have, in tenths: 42 is 4.2.
    pub min_rating: u32,
    /// The highest `er` that its rating may have.
    pub max_rating: u32,
    /// A sudoku_technique that it needs at a point where no simpler one applies. If the technique
    /// is on the rating scale, the puzzle may need harder ones too, unless `level` or `max_rating`
    /// rules them out. Otherwise it is the hardest technique in the coach's steps.
    pub technique: u32,
    /// The fewest givens. The generator stops removing givens at this number, so some may be
    /// redundant. The number of cells gives a full grid.
    pub min_givens: u32,
    /// The most givens.
    pub max_givens: u32,
    /// The symmetry of its givens, and of a killer's cages.
    pub symmetry: sudoku_symmetry,
    /// This must be 0.
    pub reserved: u32,
    /// Exactly which cells hold givens: a byte for each cell, with 1 for a given and 0 for an empty
    /// cell. Any puzzle serves as its own pattern, and sudoku_parse_pattern reads one from text.
    pub pattern: *const u8,
    /// Rules to add to those of the shape. Only sudoku_generate_board and its batch accept these.
    pub variants: sudoku_variants,
    /// The fewest cells in a killer's cage. 0 means 2.
    pub min_cage_size: u16,
    /// The most cells in a killer's cage. 0 means no limit if `min_cage_size` is set. Otherwise it
    /// means 5, or fewer on a small board.
    pub max_cage_size: u16,
}

/// The size of `sudoku_order` in the first release.
const FIRST_SIZE: usize = offset_of!(sudoku_order, reserved) + size_of::<u32>();

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        crate::Error::from(refusal).into()
    }
}

/// What a code stands for: nothing if it is 0, and the refusal if it is not known.
fn named<T>(code: u32, of: fn(u8) -> Option<T>, unknown: Refusal) -> Result<Option<T>, Refusal> {
    (code != 0).then(|| u8::try_from(code).ok().and_then(of).ok_or(unknown)).transpose()
}

/// The pattern at `cells`, which is NULL or has a byte for each cell of a board of this `size`.
unsafe fn read_pattern(cells: *const u8, size: usize) -> Result<Option<Pattern>, Refusal> {
    // SAFETY: as the caller promises.
    let Ok(cells) = (unsafe { array(cells, size * size) }) else { return Ok(None) };
    if cells.iter().any(|&value| usize::from(value) > size) {
        return Err(Refusal(
            c"the pattern holds too large a value (cells are numbers, not characters)",
        ));
    }
    Pattern::new(cells).map(Some).map_err(|_| Refusal(c"a pattern is for a board up to 16x16"))
}

/// The caller's order for a classic grid, in its Rust form, not yet checked for being possible.
pub(super) unsafe fn read_order(order: *const sudoku_order) -> Result<Order, Refusal> {
    // SAFETY: the same contract as that of `read_order_on`.
    unsafe { read_order_on(&Shape::CLASSIC, order) }
}

/// The same for a board of `shape`.
pub(super) unsafe fn read_order_on(
    shape: &Shape,
    order: *const sudoku_order,
) -> Result<Order, Refusal> {
    // SAFETY: `order` is NULL or as large as it says, and all zeroes are a valid order.
    let given = unsafe { read_sized(order, FIRST_SIZE) }.ok();
    let given = given.filter(|given| given.reserved == 0).ok_or(Refusal(
        c"the order did not start from SUDOKU_ORDER_INIT, or sets a field that this library lacks",
    ))?;
    if !given.solution.is_null() && shape.size() != 9 {
        return Err(Refusal(c"a solution can be set only on a 9x9 board"));
    }
    // SAFETY: a solution has 81 bytes.
    let solution = (!given.solution.is_null()).then(|| unsafe { read_grid(given.solution) });
    let bad_cell =
        Refusal(c"the solution grid holds a value over 9 (cells are numbers, not characters)");
    // A number too large for a byte stays too large.
    let byte = |number: u32, default: u8| {
        if number == 0 { default } else { number.try_into().unwrap_or(u8::MAX) }
    };
    let givens = |number: u32, default: u16| {
        if number == 0 { default } else { number.min(MAX_CELLS as u32 + 1) as u16 }
    };
    let rating = |tenths, default| Difficulty::from_tenths(byte(tenths, default));
    let is_beginner = given.level == u32::from(SUDOKU_LEVEL_BEGINNER);
    let unknown_level = Refusal(c"the level is not one of the SUDOKU_LEVEL constants");
    let (smallest, largest) = Order::ANY_CAGE_SIZES.into_inner();
    let cage_sizes =
        byte(given.min_cage_size.into(), smallest)..=byte(given.max_cage_size.into(), largest);
    Ok(Order {
        level: if is_beginner {
            Some(Level::Easy)
        } else {
            named(given.level, level_of, unknown_level)?
        },
        rating: rating(given.min_rating, 0)..=rating(given.max_rating, Difficulty::MAX.tenths()),
        technique: named(
            given.technique,
            Technique::from_id,
            Refusal(c"the technique is not one of the SUDOKU_TECHNIQUE constants"),
        )?,
        symmetry: symmetry_of(given.symmetry)?,
        givens: givens(given.min_givens, 0)..=givens(given.max_givens, *Order::ANY_GIVENS.end()),
        is_beginner,
        variants: variants_of(given.variants)
            .ok_or(Refusal(c"the variants hold a bit that is no SUDOKU_VARIANT constant"))?,
        cage_sizes: (given.min_cage_size | given.max_cage_size != 0).then_some(cage_sizes),
        solution: solution.transpose().map_err(|_| bad_cell)?,
        // SAFETY: a pattern has a byte for each cell.
        pattern: unsafe { read_pattern(given.pattern, shape.size()) }?,
        attempts: if given.attempts == 0 { Order::DEFAULT_ATTEMPTS } else { given.attempts },
    })
}

/// Returns SUDOKU_OK if sudoku_generate accepts `order`. Returns SUDOKU_BAD_ARGUMENT if it is
/// malformed or known to be impossible, such as one for 16 givens.
///
/// On failure, if `cause` is not NULL, `*cause` is pointed at the reason in English. The string is
/// static.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_order(
    order: *const sudoku_order,
    cause: *mut *const c_char,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        report(read_order(order).and_then(|order| order.check_with_reason()), cause)
    })
}

/// Like sudoku_check_order, for sudoku_generate_board on `shape`. A NULL `shape` means the classic
/// 9x9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_check_order(
    shape: *const sudoku_shape,
    order: *const sudoku_order,
    cause: *mut *const c_char,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let shape = &shape_or_classic(shape);
        let order = read_order_on(shape, order);
        report(order.and_then(|order| order.check_with_reason_on(shape)), cause)
    })
}

/// Stores the reason for a refusal in `cause`, which is NULL or can be written.
unsafe fn report(checked: Result<(), Refusal>, cause: *mut *const c_char) -> Result<(), Failure> {
    // SAFETY: as the caller promises.
    if let (Err(Refusal(words)), Some(cause)) = (checked, unsafe { Out::optional(cause) }) {
        cause.set(words.as_ptr());
    }
    Ok(checked?)
}
