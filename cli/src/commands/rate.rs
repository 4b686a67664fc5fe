//! `rate`.

use std::fmt::Display;

use sudoku::Options;
use sudoku::document::{Outcome, RatingRecord};
use sudoku::logic::{self, Rating};
use sudoku::read::Puzzle;

use crate::fault::Fault;
use crate::page::{Look, Page, view};

/// A line has the effort only `with_effort`, since that takes longer than the rating.
pub fn rate(
    puzzle: &Puzzle,
    with_effort: bool,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    let rating = logic::rate(&puzzle.board, options)?;
    let Rating { er, ep, ed, .. } = rating;
    let language = page.language;
    let level = language.term("level", rating.level().name());
    let no_technique = language.text("verdict.no-technique");
    let technique = rating.hardest.map_or(no_technique, |hardest| language.technique(hardest));
    let columns = format_args!("{er}\t{ep}\t{ed}\t{level}\t{technique}");
    if page.look == Look::Line && !with_effort {
        page.line(columns);
        return Ok(());
    }
    let effort = logic::effort(&puzzle.board, options)?;
    let arguments: [(_, &dyn Display); _] = [
        ("er", &er),
        ("ep", &ep),
        ("ed", &ed),
        ("level", &level),
        ("technique", &technique),
        ("effort", &effort),
    ];
    match page.look {
        Look::Json => {
            page.outcome(puzzle, Outcome::Rated(RatingRecord::new(&rating, Some(effort))))
        }
        _ => page.verdict(
            view(puzzle),
            format_args!("{columns}\t{effort}"),
            page.words("verdict.rating", arguments),
        ),
    }
    Ok(())
}
