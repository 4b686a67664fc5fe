//! `enumerate`.

use sudoku::document::SolutionList;
use sudoku::read::Puzzle;
use sudoku::{Error, Options, shape};

use crate::fault::Fault;
use crate::page::Page;

/// Writes solutions as they are found, so that any number of them takes little memory.
pub fn list(puzzle: &Puzzle, limit: u64, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let symbols = puzzle.symbols.as_deref();
    let mut json = page.object(puzzle).map(|object| SolutionList::new(object, symbols));
    let mut listed = 0;
    let mut has_more = false;
    let mut written = Ok(());
    let ended = shape::enumerate(&puzzle.board, options, |solution| {
        has_more = listed == limit;
        match &mut json {
            _ if has_more => return false,
            Some(list) => list.push(solution, &mut page.chunk.text),
            None => written = page.solution(puzzle, solution),
        }
        listed += 1;
        written.is_ok() && page.send_part()
    });
    written?;
    page.chunk.tally.cut_short += u64::from(has_more);
    let fault = ended.err().map(Fault::from);
    if listed == 0 {
        return Err(fault.unwrap_or(Error::NoSolution.into()));
    }
    let Some(list) = json else { return fault.map_or(Ok(()), Err) };
    // The object is open, so it must tell of a failure itself.
    let cause = fault.as_ref().map(|fault| fault.cause(None));
    list.finish(!has_more && fault.is_none(), cause, &mut page.chunk.text);
    page.line("");
    if let Some(fault) = fault {
        page.complain(&fault, None);
    }
    Ok(())
}
