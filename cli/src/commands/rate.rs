//! `rate`.

use sudoku::Options;
use sudoku::document::Outcome;
use sudoku::logic::{self, Rating, Technique};

use crate::fault::Fault;
use crate::page::{Look, Page, view};
use crate::puzzle::{Puzzle, grid_for};

pub fn rate(puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let rating = logic::rate(grid_for("rate", puzzle)?, options)?;
    let Rating { er, ep, ed, .. } = rating;
    let level = rating.level();
    let technique = rating.hardest.map_or("none", Technique::name);
    match page.look {
        Look::Json => page.outcome(puzzle, Outcome::Rated((&rating).into())),
        _ => page.verdict(
            view(puzzle),
            format_args!("{er}\t{ep}\t{ed}\t{level}\t{technique}"),
            format_args!("{er}, {level}: {technique} (EP {ep}, ED {ed})"),
        ),
    }
    Ok(())
}
