//! The short way for the lines that large files are made of: 81 digits and dots in a known place.
//!
//! It gives what the long way would, or declines.

use super::fields::{LEAST_NEAR_MISS, parts_fields};
use super::header::Header;
use super::line::is_delimiter;
use crate::Grid;

/// The grid of 81 digits and dots.
#[inline]
pub(super) fn grid(text: &[u8; 81]) -> Option<Grid> {
    let mut cells = *text;
    // Changed in place, the loop is done in vectors.
    for cell in &mut cells {
        *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
    }
    Grid::new(cells).ok()
}

/// The puzzle of a line, and its column if more follows it.
#[inline]
pub(super) fn line(bytes: &[u8], header: Option<&Header>) -> Option<(Grid, Option<usize>)> {
    let in_column = |(grid, has_more): (Grid, bool), column| (grid, has_more.then_some(column));
    // A full grid in a later column may be a solution, which takes a closer look.
    let later = |bytes| field(bytes).filter(|(grid, _)| grid.cells().contains(&0));
    match header {
        Some(header) if header.may_shift() => Some((later(header.skip_to_puzzle(bytes)?)?.0, None)),
        Some(header) => Some((field(header.skip_to_puzzle(bytes)?)?.0, None)),
        None => field(bytes).map(|found| in_column(found, 0)).or_else(|| {
            let (ids, rest) = after_ids(bytes)?;
            Some(in_column(later(rest)?, ids.iter().filter(|&&byte| is_delimiter(byte)).count()))
        }),
    }
}

/// The grid that `bytes` start with, and whether another field follows.
#[inline]
fn field(bytes: &[u8]) -> Option<(Grid, bool)> {
    let (cells, rest) = bytes.strip_prefix(b"\"").unwrap_or(bytes).split_first_chunk()?;
    let ends = rest.first().is_none_or(|&byte| parts_fields(byte));
    Some((grid(cells).filter(|_| ends)?, rest.len() > 1))
}

/// Splits off a start of numbers and hashes that is too short to be a near miss.
fn after_ids(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let parts = |byte: &u8| is_delimiter(*byte) || *byte == b' ';
    let (ids, rest) = bytes.split_at(1 + bytes.get(..LEAST_NEAR_MISS)?.iter().rposition(parts)?);
    ids.iter().all(|byte| byte.is_ascii_hexdigit() || parts(byte)).then_some((ids, rest))
}
