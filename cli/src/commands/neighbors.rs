//! `neighbors` and `automorphisms`.

use sudoku::document::Outcome;
use sudoku::generate::{self, Neighborhood};
use sudoku::read::Puzzle;
use sudoku::{Options, symmetry};

use crate::entry::grid_for;
use crate::fault::Fault;
use crate::page::{Look, Page, view};

/// Writes each neighbour as a puzzle of its own, so that any command can read them.
pub fn list(
    puzzle: &Puzzle,
    neighborhood: Neighborhood,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    for neighbor in generate::neighbors(grid_for("neighbors", puzzle)?, neighborhood, options)? {
        let mut next = Puzzle::new(puzzle.line, neighbor.into());
        next.symbols = puzzle.symbols.clone();
        page.puzzle(&next, options)?;
        if !page.send_part() {
            break;
        }
    }
    Ok(())
}

pub fn count_automorphisms(puzzle: &Puzzle, page: &mut Page) -> Result<(), Fault> {
    let automorphisms = symmetry::automorphisms(grid_for("automorphisms", puzzle)?)?;
    match page.look {
        Look::Record => page.outcome(puzzle, Outcome::Automorphisms { automorphisms }),
        _ => {
            let words = page.words("verdict.automorphisms", [("count", automorphisms)]);
            page.verdict(view(puzzle), automorphisms, words);
        }
    }
    Ok(())
}
