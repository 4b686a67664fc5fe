//! An answer to a puzzle whose shape is known.

use super::expect::Expect;
use super::line::Place;
use super::plain::Plain;
use super::reader::Reader;
use crate::model::{Board, Cause, Result, Shape};

/// The one grid in `text`, in any form, as a board of this `shape`. It may have blanks, and break
/// the rules. Its `symbols` are the usual ones unless they are given.
#[inline]
pub fn answer(text: &[u8], shape: &Shape, symbols: Option<&str>) -> Result<Board> {
    // The command writes an apostrophe before digits that a spreadsheet would round.
    let text = text.strip_prefix(b"'").unwrap_or(text);
    if let Some(plain) = Plain::of(text).filter(|_| shape.is_classic() && symbols.is_none()) {
        return Ok(plain.grid().into());
    }
    let symbols = symbols.map(String::from);
    let expect = Expect { shape: Some(shape.clone()), symbols, ..Expect::default() };
    let read = Reader::with(expect)?.one(text)?;
    match read.board.marks() {
        Some(_) => Err(Place::start_of(read.line)
            .error(Cause::Unclear("pencil marks are no answer"))
            .into()),
        None => Board::new(shape, read.board.cells()),
    }
}
