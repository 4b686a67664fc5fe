//! The short way for the lines that large files are made of: 81 digits and dots in a known place,
//! or the 729 of pencil marks.
//!
//! It gives what the long way would, or declines.

use super::cells::MARKS_LENGTH;
use super::fields::{LEAST_NEAR_MISS, parts_fields};
use super::header::Header;
use super::line::is_delimiter;
use super::{Board, Puzzle};
use crate::{Digits, Grid, Marks};

/// 81 characters that are known to be digits and dots. Passing these on, and not their grid, spares
/// copies that cost more than all else.
#[derive(Clone, Copy)]
pub(super) struct Plain<'a>(&'a [u8; 81]);

impl<'a> Plain<'a> {
    #[inline]
    pub(super) fn of(text: &'a [u8]) -> Option<Self> {
        let text: &[u8; 81] = text.try_into().ok()?;
        let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
        // With no early exit, this is done in vectors.
        text.iter().fold(true, |all, &byte| all & is_cell(byte)).then_some(Self(text))
    }

    #[inline]
    pub(super) fn grid(self) -> Grid {
        let mut cells = [0; 81];
        for (cell, character) in cells.iter_mut().zip(self.0) {
            *cell = character.saturating_sub(b'0');
        }
        Grid(cells)
    }

    #[inline]
    pub(super) fn puzzle(self, line: u64) -> Puzzle {
        Puzzle::new(line, Board::Grid(self.grid()))
    }

    #[inline]
    fn has_blank(self) -> bool {
        self.0.iter().any(|&byte| byte <= b'0')
    }
}

/// The puzzle of a line and, outside a table, its column if more follows it.
#[inline]
pub(super) fn line<'a>(
    bytes: &'a [u8],
    header: Option<&Header>,
) -> Option<(Plain<'a>, Option<usize>)> {
    if let Some(header) = header {
        let (plain, _) = field(header.skip_to_puzzle(bytes)?)?;
        // A full grid in a later column may be a solution, which takes a closer look.
        return (!header.may_shift() || plain.has_blank()).then_some((plain, None));
    }
    if let Some((plain, has_more)) = field(bytes) {
        return Some((plain, has_more.then_some(0)));
    }
    let (ids, rest) = after_ids(bytes)?;
    let (plain, has_more) = field(rest).filter(|(plain, _)| plain.has_blank())?;
    Some((plain, has_more.then(|| ids.iter().filter(|&&byte| is_delimiter(byte)).count())))
}

/// Pencil marks in which each character is a dot, or the digit of its place.
pub(super) fn marks(text: &[u8], line: u64) -> Option<Puzzle> {
    let text: &[u8; MARKS_LENGTH] = text.try_into().ok()?;
    let (mut marks, mut is_plain) = ([0; 81], true);
    for (set, places) in marks.iter_mut().zip(text.chunks_exact(9)) {
        for (bit, &place) in places.iter().enumerate() {
            let is_digit = place == b'1' + bit as u8;
            is_plain &= is_digit | (place == b'.');
            *set |= Digits::from(is_digit) << bit;
        }
    }
    is_plain.then(|| Puzzle::new(line, Board::Marks(Box::new(Marks(marks)))))
}

/// The puzzle that `bytes` start with, and whether another field follows.
#[inline]
fn field(bytes: &[u8]) -> Option<(Plain<'_>, bool)> {
    let (cells, rest) = bytes.strip_prefix(b"\"").unwrap_or(bytes).split_at_checked(81)?;
    let ends = rest.first().is_none_or(|&byte| parts_fields(byte));
    Some((Plain::of(cells).filter(|_| ends)?, rest.len() > 1))
}

/// Splits off a start of numbers and hashes that is too short to be a near miss.
fn after_ids(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let parts = |byte: &u8| is_delimiter(*byte) || *byte == b' ';
    let (ids, rest) = bytes.split_at(1 + bytes.get(..LEAST_NEAR_MISS)?.iter().rposition(parts)?);
    ids.iter().all(|byte| byte.is_ascii_hexdigit() || parts(byte)).then_some((ids, rest))
}
