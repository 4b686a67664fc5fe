//! The variants that a `sudoku_order` can ask for.

use std::ffi::c_char;

use crate::generate::Variant;

/// Rules to add to a new puzzle: 0, or SUDOKU_VARIANT constants joined with `|`. They need a board
/// from 4x4 to 16x16.
pub type sudoku_variants = u32;
/// Cages with sums cover the board. There are no givens, unless you ask for some with `min_givens`,
/// `pattern` or SUDOKU_LEVEL_BEGINNER.
pub const SUDOKU_VARIANT_KILLER: sudoku_variants = 1;
/// New irregular regions replace those of the shape. For a size that has no boxes, such as 7, start
/// from the shape whose boxes are 7 by 1.
pub const SUDOKU_VARIANT_JIGSAW: sudoku_variants = 2;
/// Each long diagonal holds each symbol once, as in sudoku X.
pub const SUDOKU_VARIANT_DIAGONAL: sudoku_variants = 4;
/// Cells that are a knight's move apart differ.
pub const SUDOKU_VARIANT_ANTI_KNIGHT: sudoku_variants = 8;
/// Cells that are a king's move apart differ.
pub const SUDOKU_VARIANT_ANTI_KING: sudoku_variants = 16;
/// Each of the windows between the boxes holds each symbol once. The size must be 4, 9 or 16.
pub const SUDOKU_VARIANT_WINDOKU: sudoku_variants = 32;
/// Cells that share a side do not differ by 1.
pub const SUDOKU_VARIANT_NON_CONSECUTIVE: sudoku_variants = 64;
/// A dot joins two cells that share a side exactly if they differ by 1, or one is twice the other.
pub const SUDOKU_VARIANT_KROPKI: sudoku_variants = 128;
/// Some cells are marked as odd or as even.
pub const SUDOKU_VARIANT_ODD_EVEN: sudoku_variants = 256;
/// Digits rise along thermometers.
pub const SUDOKU_VARIANT_THERMO: sudoku_variants = 512;
const _: () = assert!(SUDOKU_VARIANT_THERMO == 1 << (Variant::ALL.len() - 1));

/// The variants that have these `bits`, unless one is not known.
pub(super) fn variants_of(bits: sudoku_variants) -> Option<Vec<Variant>> {
    let places = (0..sudoku_variants::BITS as usize).filter(|place| bits >> place & 1 != 0);
    places.map(|place| Variant::ALL.get(place).copied()).collect()
}

/// Returns the name of one variant, such as "anti-knight", or "unknown" for anything but a single
/// known flag. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_variant_name(variant: sudoku_variants) -> *const c_char {
    match variants_of(variant).as_deref() {
        Some([one]) => one.c_name().as_ptr(),
        _ => c"unknown".as_ptr(),
    }
}
