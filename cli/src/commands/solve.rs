//! `solve`.

use sudoku::render::Style;
use sudoku::{Error, Grid, Options, solve};

use crate::fault::Fault;
use crate::page::{Look, Page};
use crate::puzzle::{Board, Entry, Puzzle, grids};

/// Counting stops here, as it does in the C interface.
const MOST_RETRIES: u64 = 1 << 32;

pub fn solve(entries: &[Entry], with_retries: bool, page: &mut Page, options: &Options) {
    let mut cells: Vec<_> = grids(entries).map(|grid| *grid.cells()).collect();
    let mut unique = vec![Err(Error::Cancelled); cells.len()];
    // No grid takes long, and the timeout is for each. A failure shows in each grid's own result.
    let _ = solve::smallest_batch(&mut cells, &mut unique, &Options { timeout: None, ..*options });
    let mut solved = cells.iter().zip(unique);
    page.each(entries, |puzzle, page| {
        let (solution, is_unique) = match &puzzle.board {
            Board::Grid(_) => {
                let (cells, is_unique) = solved.next().expect("each grid has a result");
                (Board::Grid(Grid::new(*cells)?), is_unique?)
            }
            other if with_retries => return other.classic("--retries").map(drop),
            other => other.solve(options)?,
        };
        let retries = with_retries.then(|| retries(puzzle, options)).transpose()?;
        match page.look {
            Look::Html => return page.puzzle(puzzle, &puzzle.board, options),
            Look::Json => {
                let mut object = page.object(puzzle, &puzzle.board);
                object.board("solution", &solution).field("unique", is_unique);
                object.optional("retries", retries);
            }
            _ => match retries {
                Some(retries) => write_with_retries(puzzle, &solution, retries, page),
                None => page.solution(puzzle, &solution),
            },
        }
        page.chunk.tally.ambiguous += u64::from(!is_unique);
        Ok(())
    });
}

/// The retries of the plain walk, unless they are too many to count.
fn retries(puzzle: &Puzzle, options: &Options) -> Result<Option<u64>, Fault> {
    match solve::plain_walk(puzzle.board.classic("--retries")?, MOST_RETRIES, options) {
        Err(Error::Limit) => Ok(None),
        walked => Ok(Some(walked?.retries)),
    }
}

fn write_with_retries(puzzle: &Puzzle, solution: &Board, retries: Option<u64>, page: &mut Page) {
    let retries = retries.map_or(format!("{MOST_RETRIES}+"), |retries| retries.to_string());
    let words = match page.look {
        Look::Rows(Style::Wide) => format!("やり直し回数 {retries}回"),
        _ => format!("retries: {retries}"),
    };
    let view = puzzle.board.view(Some(solution), page.symbols);
    page.verdict(view, format_args!("{}\t{retries}", view.display(Style::Line)), words);
}
