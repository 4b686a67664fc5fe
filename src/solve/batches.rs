//! Many boards of any shapes, on several threads.

use std::cell::RefCell;

use super::classic;
use super::dispatch::{Solved, count, solve_and_check};
use crate::batch::{self, Share};
use crate::clock::Clock;
use crate::model::{Board, Error, Grid, Result, Shape};
use crate::run::{Options, Watch};

/// What [`solve_and_check`] gives for each board. The timeout is for the
/// whole batch, and progress is in boards. Those that are not done when the batch is stopped have
/// [`Error::Cancelled`].
pub fn solve_batch(boards: &[Board], options: &Options) -> Result<Vec<Result<Solved>>> {
    for_each(boards, options, solve_and_check)
}

/// What [`count`] gives for each board. Otherwise as [`solve_batch`].
pub fn count_batch(boards: &[Board], limit: u64, options: &Options) -> Result<Vec<Result<u64>>> {
    if limit == 0 {
        return Err(classic::ZERO_LIMIT);
    }
    for_each(boards, options, |board, options| count(board, limit, options))
}

fn for_each<T: Clone + Send>(
    boards: &[Board],
    options: &Options,
    work: impl Fn(&Board, &Options) -> Result<T> + Sync,
) -> Result<Vec<Result<T>>> {
    let limits = BoardLimits::new(boards.len(), options);
    batch::collect(boards.len(), Share::One, options, &|index, watch| {
        limits.run(watch, |options| work(&boards[index], options))
    })
}

/// What the search of each board takes over from the options of its batch.
pub(crate) struct BoardLimits {
    threads: usize,
    clock: Option<Clock>,
}

impl BoardLimits {
    pub(crate) fn new(count: usize, options: &Options) -> Self {
        Self { threads: if count == 1 { options.threads } else { 1 }, clock: options.clock }
    }

    /// Runs a search that stops when the batch does.
    pub(crate) fn run<T>(&self, watch: &mut Watch, search: impl FnOnce(&Options) -> T) -> T {
        let Self { threads, clock } = *self;
        let watch = RefCell::new(watch);
        let may_go_on = |_, _| watch.borrow_mut().check().is_ok();
        search(&Options { threads, timeout: None, progress: Some(&may_go_on), clock })
    }
}

/// Does [`solve_and_check`] to many boards. The classic grids are solved first, as one batch, and
/// each other board when its turn comes. The timeout is for each board.
pub struct Solutions<'a, Boards> {
    boards: Boards,
    options: Options<'a>,
    grids: Vec<[u8; 81]>,
    unique: Vec<Result<bool>>,
    grids_taken: usize,
    current: Solved,
}

impl<'a, Boards: Iterator<Item = &'a Board> + Clone> Solutions<'a, Boards> {
    /// Solves the classic grids among `boards`.
    pub fn new(boards: Boards, options: &Options<'a>) -> Self {
        let mut grids = cells_of_grids(boards.clone());
        let mut unique = undone(grids.len());
        // No grid takes long. A failure of the batch shows in each grid's own result.
        let untimed = Options { timeout: None, ..*options };
        let _ = classic::smallest_batch(&mut grids, &mut unique, &untimed);
        let current = Solved { solution: Grid::EMPTY.into(), is_unique: false };
        Self { boards, options: *options, grids, unique, grids_taken: 0, current }
    }

    /// The result for the next board. It is lent, since moving it would add a fifth to the time.
    #[inline]
    pub fn next_result(&mut self) -> Option<Result<&Solved>> {
        let board = self.boards.next()?;
        if board.as_grid().is_none() {
            return Some(solve_and_check(board, &self.options).map(|solved| {
                self.current = solved;
                &self.current
            }));
        }
        self.grids_taken += 1;
        match &self.unique[self.grids_taken - 1] {
            Ok(is_unique) => self.current.is_unique = *is_unique,
            Err(error) => return Some(Err(error.clone())),
        }
        let cells = &self.grids[self.grids_taken - 1];
        match &mut self.current.solution {
            Board::Grid(grid) => grid.0 = *cells,
            other => *other = Grid(*cells).into(),
        }
        Some(Ok(&self.current))
    }
}

/// Yields [`count`] of each board, up to the limit that `limit_for` gives for its shape. Otherwise
/// as [`Solutions`].
pub fn count_each<'a>(
    boards: impl Iterator<Item = &'a Board> + Clone,
    limit_for: impl Fn(&Shape) -> u64,
    options: &Options,
) -> impl Iterator<Item = Result<u64>> {
    let mut grids = cells_of_grids(boards.clone());
    let limit = limit_for(&Shape::CLASSIC);
    // A batch has one clock for all its grids, and one thread for each.
    if options.timeout.is_some() || grids.len() == 1 || limit == 0 {
        grids.clear();
    }
    let mut counts = undone(grids.len());
    // A failure of the batch shows in each grid's own result.
    let _ = classic::count_batch(&grids, limit, &mut counts, options);
    let mut batch = counts.into_iter();
    boards.map(move |board| {
        let counted = board.as_grid().and_then(|_| batch.next());
        counted.unwrap_or_else(|| count(board, limit_for(board.shape()), options))
    })
}

fn undone<T>(count: usize) -> Vec<Result<T>> {
    (0..count).map(|_| Err(Error::Cancelled)).collect()
}

fn cells_of_grids<'a>(boards: impl Iterator<Item = &'a Board>) -> Vec<[u8; 81]> {
    boards.filter_map(|board| board.as_grid().map(|grid| grid.0)).collect()
}
