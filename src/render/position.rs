//! A game in progress as one line.

use std::fmt::Write;

use crate::model::sets::bits;
use crate::model::{Error, Grid, Position, Result, symbol};

/// A position on the classic board as a line of HoDoKu's library, which has a `+` before each entry
/// and then each candidate that the marks lack. [`read`](crate::read) takes it back.
pub fn library_line(position: &Position) -> Result<String> {
    position.check_fit()?;
    let givens = position.givens.as_grid();
    let givens = givens.ok_or(Error::BadArgument("HoDoKu's lines are for ordinary 9x9 givens"))?;
    let filled = Grid::new(std::array::from_fn(|cell| givens.0[cell].max(position.entries[cell])))?;
    let mut line = String::from(":0000:x:");
    for (&given, &value) in givens.cells().iter().zip(filled.cells()) {
        line.extend((given != value).then_some('+'));
        line.push(symbol(value));
    }
    line.push(':');
    let candidates = filled.candidates()?;
    let marks = position.full_marks().unwrap_or_default().iter().enumerate();
    for (cell, &marks) in marks.filter(|&(cell, &marks)| marks != 0 && filled.0[cell] == 0) {
        for digit in bits(candidates.cells()[cell] & !marks) {
            let gap = if line.ends_with(':') { "" } else { " " };
            _ = write!(line, "{gap}{}{}{}", digit + 1, cell / 9 + 1, cell % 9 + 1);
        }
    }
    Ok(line + "::")
}
