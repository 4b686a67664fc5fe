//! Solving, counting and listing the solutions of a board of any shape.

use super::search::Search;
use super::{Board, BoardError};
use crate::run::Job;
use crate::{Error, Options, Result};

/// A solution. Where there are several, it is the same one on every run and CPU, though it need not
/// be the smallest and may change between releases.
pub fn solve(board: &Board, options: &Options) -> Result<Board, BoardError> {
    board.check()?;
    if let Some(grid) = board.to_grid() {
        return Ok(crate::solve::smallest(&grid)?.into());
    }
    let job = Job::new(options, 0);
    let board = with_first_row(board).unwrap_or(*board);
    Ok(Search::new(&board, None)?.solve(&mut job.watch(options))?)
}

/// The one solution of a proper puzzle, or [`Error::Multiple`].
pub fn unique(board: &Board, options: &Options) -> Result<Board, BoardError> {
    board.check()?;
    if let Some(grid) = board.to_grid() {
        return Ok(crate::solve::unique(&grid)?.into());
    }
    let job = Job::new(options, 0);
    let watch = &mut job.watch(options);
    let pinned = with_first_row(board);
    let mut solutions = Search::new(pinned.as_ref().unwrap_or(board), None)?;
    let solution = solutions.solve(watch)?;
    if pinned.is_some() || solutions.advance(watch)? {
        return Err(Error::Multiple.into());
    }
    Ok(solution)
}

/// The smaller of the number of solutions and `limit`, which must not be 0. Progress is the number
/// found so far.
pub fn count(board: &Board, limit: u64, options: &Options) -> Result<u64, BoardError> {
    if limit == 0 {
        return Err(Error::BadArgument("the limit must be at least 1").into());
    }
    board.check()?;
    if let Some(grid) = board.to_grid() {
        return Ok(crate::solve::count(&grid, limit, options)?);
    }
    let (board, renamings) = match with_first_row(board) {
        Some(pinned) => (pinned, (1..=board.shape().size() as u64).fold(1, u64::saturating_mul)),
        None => (*board, 1),
    };
    let job = Job::new(options, 0);
    let watch = &mut job.watch(options);
    let (mut solutions, mut count) = (Search::new(&board, None)?, 0);
    while count < limit && solutions.advance(watch)? {
        let found = renamings.min(limit - count);
        count += found;
        watch.advance(found);
    }
    Ok(count)
}

/// Calls `visit` with each solution once, on the calling thread, until it returns `false`. Gives
/// the number of calls. The order may change between releases and, for [`Shape::CLASSIC`] alone,
/// with the CPU.
///
/// [`Shape::CLASSIC`]: super::Shape::CLASSIC
pub fn enumerate(
    board: &Board,
    options: &Options,
    mut visit: impl FnMut(&Board) -> bool,
) -> Result<u64, BoardError> {
    board.check()?;
    if let Some(grid) = board.to_grid() {
        let mut board = *board;
        return Ok(crate::solve::enumerate(&grid, options, |solution| {
            board.cells_mut().copy_from_slice(solution.cells());
            visit(&board)
        })?);
    }
    let job = Job::new(options, 0);
    let watch = &mut job.watch(options);
    let (mut solutions, mut count) = (Search::new(board, None)?, 0);
    while solutions.advance(watch)? {
        count += 1;
        watch.advance(1);
        if !visit(solutions.solution()) {
            break;
        }
        // The visit may have been slow.
        watch.check()?;
    }
    Ok(count)
}

/// For an empty board of two or more symbols, the same with its first row filled in order.
///
/// Every solution is one of that board's with its symbols renamed. Without this, a shape that has
/// no solution would be refuted once for each order of the symbols.
#[inline(never)]
pub(super) fn with_first_row(board: &Board) -> Option<Board> {
    let size = board.shape().size();
    (size > 1 && board.cells().iter().all(|&value| value == 0)).then(|| {
        let mut pinned = *board;
        pinned.cells_mut()[..size].iter_mut().zip(1..).for_each(|(cell, value)| *cell = value);
        pinned
    })
}
