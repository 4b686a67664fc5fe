//! The fast path for the lines that large files are made of: 81 digits and dots in a known place,
//! or the 729 of pencil marks.
//!
//! It gives what the general path would, or declines.

use super::bytes::{all, count, is_delimiter, separates_fields, span_in};
use super::cells::MIN_NEAR_MISS;
use super::line::Span;
use crate::model::{Digits, Grid};

/// The length of pencil marks on one line: nine characters a cell.
pub(super) const MARKS_LENGTH: usize = 729;

/// Pencil marks in which each character is a dot, or the digit of its place.
pub(super) fn marks(text: &[u8]) -> Option<Vec<Digits>> {
    let text: &[u8; MARKS_LENGTH] = text.try_into().ok()?;
    let is_in_place = |all, (&byte, &digit)| all & ((byte == digit) | (byte == b'.'));
    let set = |&[ref first @ .., ninth]: &[u8; 9]| {
        // Bit 4 tells a digit from a dot, and the product gathers eight such bits in its top byte.
        let bits = u64::from_le_bytes(*first) >> 4 & 0x0101_0101_0101_0101;
        (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as Digits | Digits::from(ninth & 16) << 4
    };
    let is_plain = text.iter().zip([*b"123456789"; 81].as_flattened()).fold(true, is_in_place);
    is_plain.then(|| text.as_chunks().0.iter().map(set).collect())
}

#[inline]
pub(super) fn is_plain_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// 81 characters that are known to be digits and dots. Passing these on, and not their grid, spares
/// copies that cost more than all else.
#[derive(Clone, Copy)]
pub(super) struct Plain<'a>(&'a [u8; 81]);

impl<'a> Plain<'a> {
    #[inline]
    pub fn of(text: &'a [u8]) -> Option<Self> {
        let text: &[u8; 81] = text.try_into().ok()?;
        all(text, is_plain_cell).then_some(Self(text))
    }

    /// The puzzle that `bytes` start with, and whether another field follows.
    #[inline(always)]
    pub fn of_field(bytes: &'a [u8]) -> Option<(Self, bool)> {
        let (cells, rest) = bytes.strip_prefix(b"\"").unwrap_or(bytes).split_at_checked(81)?;
        let ends = rest.first().is_none_or(|&byte| separates_fields(byte));
        Some((Self::of(cells).filter(|_| ends)?, rest.len() > 1))
    }

    /// The puzzle of a line outside a table, and its column if more follows it.
    #[inline]
    pub fn of_line(bytes: &'a [u8]) -> Option<(Self, Option<usize>)> {
        if let Some((plain, has_more)) = Self::of_field(bytes) {
            return Some((plain, has_more.then_some(0)));
        }
        // Numbers and hashes that are too short to be a near miss may come first.
        let separates = |byte: &u8| is_delimiter(*byte) || *byte == b' ';
        let is_id = |byte: &&u8| byte.is_ascii_hexdigit() || separates(byte);
        let length = bytes.get(..81)?[..MIN_NEAR_MISS].iter().take_while(is_id).count();
        let start = 1 + bytes[..length].iter().rposition(separates)?;
        let (ids, rest) = bytes.split_at(start);
        let (plain, has_more) = Self::of_field(rest)?;
        plain.has_blank().then(|| (plain, has_more.then(|| count(ids, is_delimiter))))
    }

    /// Where it stands in the `line` that it was found in.
    #[inline]
    pub fn span_in(self, line: &[u8]) -> Span {
        span_in(line, self.0)
    }

    #[inline]
    pub fn grid(self) -> Grid {
        let mut cells = *self.0;
        // Eighty cells are five whole vectors, which then stay in registers.
        let [first @ .., last] = &mut cells;
        first.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0'));
        *last = last.saturating_sub(b'0');
        Grid(cells)
    }

    #[inline]
    pub fn has_blank(self) -> bool {
        !all(self.0, |byte| byte > b'0')
    }
}
