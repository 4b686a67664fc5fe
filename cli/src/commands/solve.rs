//! `solve`.

use sudoku::document::Outcome;
use sudoku::read::Puzzle;
use sudoku::read::record::Value;
use sudoku::render::{self, Style};
use sudoku::shape::{Board, Solutions, Solved};
use sudoku::solve::MAX_RETRIES;
use sudoku::{Error, Options, solve};

use crate::entry::{Entry, boards, grid_for};
use crate::fault::Fault;
use crate::page::{Look, Page, view};

pub fn solve(entries: &[Entry], with_retries: bool, page: &mut Page, options: &Options) {
    // Retries are counted for grids alone, so no time goes into solving any other board.
    let wanted = boards(entries).filter(|board| !with_retries || board.as_grid().is_some());
    let mut solutions = Solutions::new(wanted, options);
    page.each(entries, |puzzle, page| {
        let grid = with_retries.then(|| grid_for("--retries", puzzle)).transpose()?;
        let solved = solutions.next_result().expect("each board has a result")?;
        let retries = match grid.map(|grid| solve::plain_walk(grid, MAX_RETRIES, options)) {
            None => None,
            Some(Err(Error::Limit)) => Some(None),
            Some(walked) => Some(Some(walked?.retries)),
        };
        write(puzzle, solved, retries, page, options)
    });
}

/// `retries` is there if they were asked for, and holds nothing if they are too many to count.
#[inline]
fn write(
    puzzle: &Puzzle,
    solved: &Solved,
    retries: Option<Option<u64>>,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    let Solved { solution, is_unique } = solved;
    match (page.look, retries, solution) {
        (Look::Html, ..) => return page.puzzle_and_answer(puzzle, solved, options),
        (Look::Record, None, Board::Grid(grid)) if puzzle.symbols.is_none() => {
            let unique = Value::Json(if *is_unique { b"true" } else { b"false" });
            let line = &render::line(grid)[..];
            page.results(puzzle, &[(&b"solution"[..], Value::Plain(line)), (b"unique", unique)]);
        }
        (Look::Record, ..) => {
            let solution = render::line_of(solution, puzzle.symbols.as_deref());
            page.outcome(puzzle, Outcome::Solved { solution, unique: *is_unique, retries });
        }
        (_, Some(retries), _) => write_with_retries(puzzle, solution, retries, page),
        (_, None, _) => page.solution(puzzle, solution)?,
    }
    page.chunk.tally.ambiguous += u64::from(!is_unique);
    Ok(())
}

fn write_with_retries(puzzle: &Puzzle, solution: &Board, retries: Option<u64>, page: &mut Page) {
    let retries = retries.map_or(format!("{MAX_RETRIES}+"), |retries| retries.to_string());
    let words = match page.look {
        Look::Rows(Style::Wide) => format!("やり直し回数 {retries}回"),
        _ => page.words("verdict.retries", [("count", &retries)]).to_string(),
    };
    let view = view(puzzle).with_entries(solution);
    page.verdict(view, format_args!("{}\t{retries}", view.display(Style::Line)), words);
}
