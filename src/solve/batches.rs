//! Many boards of any shapes, on several threads.

use std::cell::RefCell;

use super::dispatch::{self, Solved};
use crate::batch::{self, Share};
use crate::model::{Board, Result};
use crate::run::Options;

/// What [`solve_and_check`](dispatch::solve_and_check) gives for each board. The timeout is for the
/// whole batch, and progress is in boards. Those that are not done when the batch is stopped have
/// [`Error::Cancelled`](crate::Error::Cancelled).
pub fn solve_batch(boards: &[Board], options: &Options) -> Result<Vec<Result<Solved>>> {
    for_each(boards, options, dispatch::solve_and_check)
}

/// What [`count`](dispatch::count) gives for each board. Otherwise as [`solve_batch`].
pub fn count_batch(boards: &[Board], limit: u64, options: &Options) -> Result<Vec<Result<u64>>> {
    if limit == 0 {
        return Err(super::classic::ZERO_LIMIT);
    }
    for_each(boards, options, |board, options| dispatch::count(board, limit, options))
}

fn for_each<T: Clone + Send>(
    boards: &[Board],
    options: &Options,
    work: impl Fn(&Board, &Options) -> Result<T> + Sync,
) -> Result<Vec<Result<T>>> {
    let threads = if boards.len() == 1 { options.threads } else { 1 };
    let clock = options.clock;
    batch::collect(boards.len(), Share::One, options, &|index, watch| {
        // A board stops when the batch does.
        let watch = RefCell::new(watch);
        let may_go_on = |_, _| watch.borrow_mut().check().is_ok();
        work(&boards[index], &Options { threads, timeout: None, progress: Some(&may_go_on), clock })
    })
}
