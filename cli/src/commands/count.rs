//! `count` and `check`.

use sudoku::{Error, Options, solve};

use crate::fault::{Fault, cell_name};
use crate::page::{Look, Page};
use crate::puzzle::{Board, Entry, Puzzle, grids};

const DEFAULT_LIMIT: u64 = 100_000;
/// Solutions of a large board come far more slowly.
const DEFAULT_LIMIT_OF_SHAPES: u64 = 1000;

pub fn count(entries: &[Entry], limit: Option<u64>, page: &mut Page, options: &Options) {
    let mut count = counter(entries, limit.unwrap_or(DEFAULT_LIMIT), options);
    page.each(entries, |puzzle, page| {
        let is_shaped = matches!(puzzle.board, Board::Shaped(_));
        let limit =
            limit.unwrap_or(if is_shaped { DEFAULT_LIMIT_OF_SHAPES } else { DEFAULT_LIMIT });
        let count = count(&puzzle.board, limit)?;
        if page.look == Look::Json {
            page.object(puzzle, &puzzle.board)
                .field("count", count)
                .field("complete", count < limit);
            return Ok(());
        }
        let (mark, noun) = match count {
            _ if count == limit => ("+", "or more solutions"),
            1 => ("", "solution"),
            _ => ("", "solutions"),
        };
        let view = puzzle.board.view(None, page.symbols);
        page.verdict(view, format_args!("{count}{mark}"), format_args!("{count} {noun}"));
        Ok(())
    });
}

pub fn check(entries: &[Entry], page: &mut Page, options: &Options) {
    let mut count = counter(entries, 2, options);
    page.each(entries, |puzzle, page| {
        let (status, fault) = match count(&puzzle.board, 2) {
            Ok(1) => ("proper", None),
            Ok(0) => ("no solution", Some(Error::NoSolution.into())),
            Ok(_) => ("several solutions", Some(Error::Multiple.into())),
            Err(clash @ Fault::Clash { .. }) => ("clash", Some(clash)),
            Err(fault) => return Err(fault),
        };
        write_status(puzzle, status, fault.as_ref(), page);
        match fault {
            Some(_) if page.look.is_drawn() => page.chunk.tally.failed = true,
            Some(fault) => page.complain(&fault),
            None => {}
        }
        Ok(())
    });
}

fn write_status(puzzle: &Puzzle, status: &str, fault: Option<&Fault>, page: &mut Page) {
    let view = puzzle.board.view(None, page.symbols);
    let clash = match fault {
        Some(fault @ Fault::Clash { cells, .. }) => Some((*cells, fault.cause(page.symbols))),
        _ => None,
    };
    match (page.look, clash) {
        (Look::Json, clash) => {
            let (cells, cause) = clash.map(|(cells, cause)| (cells.map(cell_name), cause)).unzip();
            let mut object = page.object(puzzle, &puzzle.board);
            object.field("status", status).optional("cells", cells).optional("cause", cause);
        }
        (_, Some((cells, cause))) => {
            let cells = cells.map(|(row, column)| row * puzzle.board.shape().size() + column);
            page.verdict(view.flagging(&cells), format_args!("{status}: {cause}"), &cause);
        }
        (_, None) => page.verdict(view, status, status),
    }
}

/// Counts for each puzzle of `entries`, when asked in their order. The ordinary grids are counted
/// at once, up to `limit`, unless each needs its own clock or may use every core.
fn counter(
    entries: &[Entry],
    limit: u64,
    options: &Options,
) -> impl FnMut(&Board, u64) -> Result<u64, Fault> {
    let at_once = options.timeout.is_none() && entries.len() > 1;
    let cells: Vec<_> = grids(entries).filter(|_| at_once).map(|grid| *grid.cells()).collect();
    let mut counts = vec![Err(Error::Cancelled); cells.len()];
    // A failure shows in each grid's own result.
    let _ = solve::count_batch(&cells, limit, &mut counts, options);
    let mut counts = counts.into_iter();
    move |board, limit| match board {
        Board::Grid(_) if at_once => Ok(counts.next().expect("each grid has a result")?),
        _ => board.count(limit, options),
    }
}
