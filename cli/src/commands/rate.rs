//! `rate`.

use std::fmt::Display;

use sudoku::document::{Outcome, RatingRecord};
use sudoku::logic::{self, Rating};
use sudoku::read::Puzzle;
use sudoku::{Options, render};

use crate::fault::Fault;
use crate::page::{Look, Page, view};

/// A line and a record have the effort only `with_effort`, since that takes longer than the rating.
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
    match page.look {
        Look::Line if !with_effort => {
            page.line(columns);
            return Ok(());
        }
        Look::Record if !with_effort => {
            page.outcome(puzzle, Outcome::Rated(RatingRecord::new(&rating, None)));
            return Ok(());
        }
        _ => {}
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
        Look::Record => {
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

/// The forums' line: the puzzle, `ED=r/p/d`, and whatever followed the puzzle.
pub fn forum_line(puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let Rating { er, ep, ed, .. } = logic::rate(&puzzle.board, options)?;
    let rating = format!(" ED={er}/{ep}/{ed}");
    let rest = page.record().map(|record| record.after_puzzle()).unwrap_or_default();
    // A line that is rated twice says so once.
    let rest = rest.strip_prefix(rating.as_bytes()).unwrap_or(rest);
    let text = &mut page.chunk.text;
    render::write_line_of(&puzzle.board, puzzle.symbols.as_deref(), text);
    text.extend_from_slice(rating.as_bytes());
    text.extend(rest.iter().map(|&byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte }));
    text.push(b'\n');
    Ok(())
}
