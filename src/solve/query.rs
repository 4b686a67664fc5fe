//! The one door from plain Rust to the vector code, for a question about one board.

use super::board::{Board, State};
use super::dive::Dive;
use super::search::{Listener, Search};
use super::simd::{Backend, Task, Vector};
use super::smallest;
use crate::{Cell, Digits, Error, Grid, Marks};

/// What a search starts from: a [`Grid`] or [`Marks`], by reference.
#[derive(Clone, Copy, Debug)]
pub enum Puzzle<'a> {
    /// Givens, which are checked for a clash.
    Givens(&'a Grid),
    /// Pencil marks. They hold no givens, so marks that cannot be met just have no solution.
    Marks(&'a Marks),
}

impl<'a> From<&'a Grid> for Puzzle<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self::Givens(grid)
    }
}

impl<'a> From<&'a Marks> for Puzzle<'a> {
    fn from(marks: &'a Marks) -> Self {
        Self::Marks(marks)
    }
}

impl Puzzle<'_> {
    /// Fails if givens clash. The search finds no solution then, so only its failures need this.
    pub(super) fn check(self) -> crate::Result<()> {
        match self {
            Self::Givens(grid) => grid.check(),
            Self::Marks(_) => Ok(()),
        }
    }

    /// Why a search found nothing.
    #[cold]
    pub(super) fn failure(self) -> Error {
        self.check().err().unwrap_or(Error::NoSolution)
    }

    #[inline(always)]
    fn board<V: Vector>(self) -> Board<V> {
        match self {
            Self::Givens(grid) => Board::from_digits(&grid.0),
            Self::Marks(marks) => Board::from_marks(marks),
        }
    }

    pub(super) fn to_marks(self) -> Marks {
        match self {
            Self::Givens(&grid) => grid.into(),
            Self::Marks(&marks) => marks,
        }
    }
}

/// Where a [`Query`] writes a solution, if it finds any.
pub enum Keep<'a> {
    None,
    Any(&'a mut [u8; 81]),
    /// This needs a limit of at least 2.
    Smallest(&'a mut [u8; 81]),
}

/// Counts the solutions of a puzzle up to a limit, which is at least 1.
pub struct Query<'a> {
    pub puzzle: Puzzle<'a>,
    pub limit: u64,
    pub keep: Keep<'a>,
    pub listener: Option<&'a mut dyn Listener>,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn new(puzzle: Puzzle<'a>, limit: u64) -> Self {
        Self { puzzle, limit, keep: Keep::None, listener: None }
    }

    #[inline(always)]
    pub fn count(mut self) -> u64 {
        Backend::run(&mut self)
    }
}

impl Task for &mut Query<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self) -> u64 {
        let mut board = self.puzzle.board::<V>();
        let mut search = Search::new(self.listener.take());
        let state = board.settle();
        // Near the end, one dive finds both the count and the smallest solution.
        if let (Keep::Smallest(cells), State::NearlySolved) = (&mut self.keep, state)
            && let Some(count) =
                (Dive { limit: self.limit, ..Dive::for_one(smallest::PATIENCE) }).run(&mut board)
        {
            if count > 0 {
                board.write(cells);
            }
            return count;
        }
        let count = search.run_settled(&mut board, state, self.limit);
        match (&mut self.keep, count) {
            (Keep::None, _) | (_, 0) => {}
            (Keep::Any(cells), _) | (Keep::Smallest(cells), 1) => board.write(cells),
            (Keep::Smallest(cells), _) => {
                smallest::write(&mut search, &mut self.puzzle.board(), &board, cells)
            }
        }
        count
    }
}

/// Asks, by a short dive, whether a grid has a solution with none of these digits in this cell.
pub struct Probe<'a>(pub &'a Grid, pub Cell, pub Digits);

impl Task for Probe<'_> {
    /// `None` if the dive could not tell.
    type Output = Option<bool>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<bool> {
        let Self(grid, cell, digits) = self;
        Some(Dive::for_one(8).run(&mut Board::<V>::from_digits(&grid.0).without(cell, digits))? > 0)
    }
}
