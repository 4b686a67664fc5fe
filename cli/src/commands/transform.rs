//! `convert` and `minimize`.

use sudoku::document::Outcome;
use sudoku::read::Puzzle;
use sudoku::symmetry::Symmetry;
use sudoku::{Grid, Options, generate, shape};

use crate::entry::{Entry, grid_for};
use crate::fault::Fault;
use crate::page::{Look, Page, view};
use crate::rules::Rules;

/// `stated` has the rules of the call, unless that names a format.
#[inline]
pub fn convert(
    puzzle: &Puzzle,
    stated: Option<&Rules>,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    // No format carries the prose and the drawings along, so the other rules must be enough.
    if puzzle.board.shape().has_unread_rules() {
        shape::count(&puzzle.board, 2, options)?;
    }
    // A line would turn a variant, or one in other symbols, into another puzzle.
    if page.look == Look::Line && stated.is_some_and(|rules| !rules.cover(puzzle)) {
        page.results(puzzle, &[]);
        return Ok(());
    }
    page.puzzle(puzzle, options)
}

pub fn minimize(
    entries: &[Entry],
    symmetry: Symmetry,
    seed: u64,
    page: &mut Page,
    options: &Options,
) {
    // An entry that is no grid keeps its place, since a puzzle's place picks its result.
    let grid_of = |entry: &Entry| entry.puzzle.as_ref().ok()?.board.as_grid().copied();
    let grids: Vec<_> = entries.iter().map(|entry| grid_of(entry).unwrap_or(Grid::EMPTY)).collect();
    let first = entries.first().map_or(0, |entry| entry.index);
    // No grid takes long, and the timeout is for each.
    let untimed = Options { timeout: None, ..*options };
    let made = generate::minimize_batch(&grids, symmetry, seed, first, &untimed);
    page.each(entries, |puzzle, page| {
        grid_for("minimize", puzzle)?;
        let grid = made.as_ref().map_err(Clone::clone)?[(page.index - first) as usize].clone()?;
        let mut minimal = puzzle.clone();
        minimal.board = grid.into();
        page.puzzle(&minimal, options)
    });
}

pub fn check_minimal(puzzle: &Puzzle, symmetry: Symmetry, page: &mut Page) -> Result<(), Fault> {
    let minimal = generate::is_minimal(grid_for("minimize", puzzle)?, symmetry)?;
    let words = if minimal { "minimal" } else { "not minimal" };
    match page.look {
        Look::Record => page.outcome(puzzle, Outcome::Minimal { minimal }),
        _ => page.verdict(view(puzzle), words, page.language.term("verdict", words)),
    }
    Ok(())
}
