//! `rate`.

use std::fmt::Display;

use sudoku::Options;
use sudoku::document::Outcome;
use sudoku::logic::{self, Rating};
use sudoku::read::Puzzle;

use crate::fault::Fault;
use crate::page::{Look, Page, view};

pub fn rate(puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let rating = logic::rate(&puzzle.board, options)?;
    let Rating { er, ep, ed, .. } = rating;
    let language = page.language;
    let level = language.term("level", rating.level().name());
    let no_technique = language.text("verdict.no-technique");
    let technique = rating.hardest.map_or(no_technique, |hardest| language.technique(hardest));
    let arguments: [(_, &dyn Display); _] =
        [("er", &er), ("ep", &ep), ("ed", &ed), ("level", &level), ("technique", &technique)];
    match page.look {
        Look::Json => page.outcome(puzzle, Outcome::Rated((&rating).into())),
        _ => page.verdict(
            view(puzzle),
            format_args!("{er}\t{ep}\t{ed}\t{level}\t{technique}"),
            page.words("verdict.rating", arguments),
        ),
    }
    Ok(())
}
