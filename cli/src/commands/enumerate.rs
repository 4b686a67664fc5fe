//! `enumerate`.

use sudoku::{Error, Options};

use crate::fault::Fault;
use crate::json::{self, Object};
use crate::page::{Look, Page};
use crate::puzzle::Puzzle;

/// Writes solutions as they are found, so that any number of them takes little memory.
pub fn list(puzzle: &Puzzle, limit: u64, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let (mut listed, mut has_more) = (0, false);
    let ended = puzzle.board.enumerate(options, &mut |solution| {
        has_more = listed == limit;
        match page.look {
            _ if has_more => return false,
            Look::Json => {
                match listed {
                    0 => page.object(puzzle, &puzzle.board).open_list("solutions"),
                    _ => page.chunk.text.push(b','),
                }
                json::write_board(&solution, page.symbols, &mut page.chunk.text);
            }
            _ => page.solution(puzzle, &solution),
        }
        listed += 1;
        page.send_part()
    });
    page.chunk.tally.cut_short += u64::from(has_more);
    if listed == 0 {
        return Err(ended.err().unwrap_or(Error::NoSolution.into()));
    }
    if page.look != Look::Json {
        return ended.map(drop);
    }
    // The object is open, so it must tell of a failure itself.
    let cause = ended.as_ref().err().map(|fault| fault.cause(page.symbols));
    let is_complete = !has_more && ended.is_ok();
    Object::after_list(&mut page.chunk.text)
        .field("complete", is_complete)
        .optional("error", cause);
    if let Err(fault) = ended {
        page.complain(&fault);
    }
    Ok(())
}
