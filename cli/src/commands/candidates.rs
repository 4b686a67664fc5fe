//! `candidates`.

use sudoku::document::Outcome;
use sudoku::read::Puzzle;
use sudoku::shape::{self, Board};
use sudoku::{Options, render};

use crate::fault::Fault;
use crate::page::{Look, Page, view};

pub fn candidates(puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let marks = shape::candidates(&puzzle.board, options)?;
    let marked = Board::from_marks(puzzle.board.shape(), &marks)?;
    let line = render::line_of(&marked, puzzle.symbols.as_deref());
    match page.look {
        Look::Record => page.outcome(puzzle, Outcome::Candidates { marks: line }),
        Look::Line => page.line(line),
        _ => page.draw(view(puzzle).with_marks(&marks), puzzle.title.as_deref()),
    }
    Ok(())
}
