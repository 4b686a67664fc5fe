//! The short way for the lines that large files are made of: 81 digits and dots in a known place,
//! or the 729 of pencil marks.
//!
//! It gives what the long way would, or declines.

use super::cells::MIN_NEAR_MISS;
use super::line::{count, is_delimiter, separates_fields};
use crate::model::{Digits, Grid};

/// The length of pencil marks on one line: nine characters a cell.
pub(super) const MARKS_LENGTH: usize = 729;

/// Pencil marks in which each character is a dot, or the digit of its place.
pub(super) fn marks(text: &[u8]) -> Option<Vec<Digits>> {
    let text: &[u8; MARKS_LENGTH] = text.try_into().ok()?;
    let mut marks = vec![0; 81];
    let mut is_plain = true;
    for (set, places) in marks.iter_mut().zip(text.chunks_exact(9)) {
        for (bit, &place) in places.iter().enumerate() {
            let is_digit = place == b'1' + bit as u8;
            is_plain &= is_digit | (place == b'.');
            *set |= Digits::from(is_digit) << bit;
        }
    }
    is_plain.then_some(marks)
}

/// 81 characters that are known to be digits and dots. Passing these on, and not their grid, spares
/// copies that cost more than all else.
#[derive(Clone, Copy)]
pub(super) struct Plain<'a>(&'a [u8; 81]);

impl<'a> Plain<'a> {
    #[inline]
    pub fn of(text: &'a [u8]) -> Option<Self> {
        let text: &[u8; 81] = text.try_into().ok()?;
        let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
        // With no early exit, this is done in vectors.
        text.iter().fold(true, |all, &byte| all & is_cell(byte)).then_some(Self(text))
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
        let start = 1 + bytes.get(..MIN_NEAR_MISS)?.iter().rposition(separates)?;
        let (ids, rest) = bytes.split_at(start);
        let (plain, has_more) = Self::of_field(rest)?;
        let is_ids = ids.iter().all(|byte| byte.is_ascii_hexdigit() || separates(byte));
        (is_ids && plain.has_blank()).then(|| (plain, has_more.then(|| count(ids, is_delimiter))))
    }

    #[inline]
    pub fn grid(self) -> Grid {
        let mut cells = [0; 81];
        for (cell, character) in cells.iter_mut().zip(self.0) {
            *cell = character.saturating_sub(b'0');
        }
        Grid(cells)
    }

    #[inline]
    pub fn has_blank(self) -> bool {
        self.0.iter().any(|&byte| byte <= b'0')
    }
}
