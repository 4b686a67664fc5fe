//! Rows packed into words, so that comparing or sorting them is cheap.

use std::array;

/// A row of an isomorph, four bits a cell, so that smaller rows have smaller keys. A cell is 0 for
/// a blank, a label, or [`NEW`].
pub(super) type Key = u64;

/// A digit that no earlier row holds. Its label will be larger than all of theirs, and is the same
/// in all rows that agree up to it, so one value can stand for them all.
pub(super) const NEW: u8 = 15;

/// The lowest bit of each cell.
pub(super) const CELLS: Key = 0x111_111_111;

/// The nine values of a key, from the left.
#[inline]
pub(super) fn values(key: Key) -> [u8; 9] {
    array::from_fn(|place| (key >> (32 - 4 * place)) as u8 & 15)
}

#[inline]
pub(super) fn pack(values: [u8; 9]) -> Key {
    values.into_iter().fold(0, |key, value| key << 4 | Key::from(value))
}

/// The lowest bit of each cell that is not blank.
#[inline]
pub(super) fn givens(key: Key) -> Key {
    (key | key >> 1 | key >> 2 | key >> 3) & CELLS
}

/// The lowest bit of each cell that is [`NEW`].
#[inline]
pub(super) fn new_digits(key: Key) -> Key {
    key & key >> 1 & key >> 2 & key >> 3 & CELLS
}

/// The three cells that start at bit `shift`: 24 for the first stack, 12 or 0 for the others.
#[inline]
pub(super) fn minirow(key: Key, shift: usize) -> Key {
    key >> shift & 0xfff
}
