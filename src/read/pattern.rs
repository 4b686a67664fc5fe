//! A pattern of givens, typed as a puzzle is or drawn with marks.

use std::str::FromStr;

use super::expect::Expect;
use super::line::Place;
use super::reader::Reader;
use crate::generate::Pattern;
use crate::model::{Cause, Error, MAX_LINE_BYTES, Result};

/// What people draw a given with. A picture may use a later one for its blanks or its corners, so
/// the first kind that reads as a pattern is taken.
const MARKS: [&str; 5] = ["Xx×", "■█●", "#", "@", "*"];

/// What people draw an empty cell with, beside the blanks of a puzzle.
const BLANKS: &str = "Oo□░○";

/// The pattern that `text` draws on a board with `size` rows.
///
/// The text is a grid in any form that a puzzle may have. Any digit but 0 marks a cell, and the
/// digits may clash. In a grid without such digits, `X`, `#`, `@`, `*` or `■` marks a cell.
pub fn pattern(text: impl AsRef<[u8]>, size: usize) -> Result<Pattern> {
    let at_start = |cause| Error::from(Place::start_of(1).error(cause));
    if text.as_ref().len() > MAX_LINE_BYTES {
        return Err(at_start(Cause::Unclear("the text is too long for one pattern")));
    }
    let text = String::from_utf8_lossy(text.as_ref());
    let typed = of_digits(&text, size);
    let drawings = MARKS.iter().filter(|marks| text.contains(|c| marks.contains(c)));
    let mut failure = None;
    for drawn in drawings.map(|marks| of_digits(&with_digits(&text, marks), size)) {
        match (&typed, drawn) {
            (Ok(typed), Ok(drawn)) if typed.givens() > 0 => {
                // If the marks fill all the other cells, they are this puzzle's blanks.
                if drawn != *typed && drawn.givens() < size * size {
                    return Err(at_start(Cause::Unclear(
                        "a pattern marks its cells with digits or with signs such as X, not both",
                    )));
                }
            }
            (_, Ok(drawn)) if drawn.givens() > 0 => return Ok(drawn),
            (_, drawn) => failure = failure.or(drawn.err()),
        }
    }
    match (typed, failure) {
        (Ok(typed), _) if typed.givens() > 0 => Ok(typed),
        (typed, failure) => failure.map_or(typed, Err),
    }
}

fn of_digits(text: &str, size: usize) -> Result<Pattern> {
    let puzzle = Reader::of_cells(Expect { size: Some(size), ..Expect::default() })?.one(text)?;
    if puzzle.board.marks().is_some() {
        let cause = Cause::Unclear("pencil marks, where a pattern is expected");
        return Err(Place::start_of(puzzle.line).error(cause).into());
    }
    Pattern::new(puzzle.board.cells())
}

/// `text` with 1 for each of `marks`. A line with words, such as a title, stays as it is.
fn with_digits(text: &str, marks: &str) -> String {
    let is_in_word = |c: char| c.is_alphabetic() && !marks.contains(c) && !BLANKS.contains(c);
    let redraw = |c| match c {
        _ if marks.contains(c) => '1',
        _ if BLANKS.contains(c) => '.',
        _ => c,
    };
    let lines = text.split_inclusive(['\n', '\r']);
    lines
        .map(|line| match line.contains(is_in_word) {
            true => line.to_owned(),
            false => line.chars().map(redraw).collect(),
        })
        .collect()
}

/// Reads the pattern of a 9×9 board, as [`pattern`] does.
impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        pattern(text, 9)
    }
}
