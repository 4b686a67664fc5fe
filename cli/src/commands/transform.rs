//! `minimize`, `shuffle` and `canonical`, which make one grid from another.

use sudoku::symmetry::Symmetry;
use sudoku::{Grid, generate};

use super::{Outcome, serve};
use crate::args::Job;
use crate::fault::Fault;
use crate::page::{Look, Page};
use crate::puzzle::{Board, Puzzle, Rules};

/// Prints what `change` makes of each grid and its place in the input.
pub fn run(
    work: &str,
    job: &Job,
    rules: Rules,
    change: impl Fn(&Grid, u64) -> sudoku::Result<Grid> + Sync,
) -> Outcome {
    serve(job, rules, &|entries, page, options| {
        page.each(entries, |puzzle, page| {
            let changed = change(puzzle.board.classic(work)?, page.index)?;
            page.puzzle(puzzle, &Board::Grid(changed), options)
        });
    })
}

pub fn check_minimal(puzzle: &Puzzle, symmetry: Symmetry, page: &mut Page) -> Result<(), Fault> {
    let is_minimal = generate::is_minimal(puzzle.board.classic("minimize")?, symmetry)?;
    let words = if is_minimal { "minimal" } else { "not minimal" };
    if page.look == Look::Json {
        page.object(puzzle, &puzzle.board).field("minimal", is_minimal);
    } else {
        page.verdict(puzzle.board.view(None, page.symbols), words, words);
    }
    Ok(())
}
