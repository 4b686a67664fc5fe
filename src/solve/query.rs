//! The one door from plain Rust to the vector code, for a question about one board.

use super::board::Board;
use super::search::{Listener, Search};
use super::simd::{Backend, Task, Vector};
use super::smallest::smallest;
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

    pub(super) fn to_marks(self) -> Marks {
        match self {
            Self::Givens(&grid) => grid.into(),
            Self::Marks(&marks) => marks,
        }
    }
}

/// Which solution a [`Query`] stores, if it finds any.
pub enum Keep<'a> {
    None,
    Any(&'a mut Grid),
    /// This needs a limit of at least 2.
    Smallest(&'a mut Grid),
}

/// Counts the solutions of a puzzle up to a limit, which is at least 1.
pub struct Query<'a> {
    pub puzzle: Puzzle<'a>,
    /// Candidates to strike out first.
    pub struck: Option<(Cell, Digits)>,
    pub limit: u64,
    pub keep: Keep<'a>,
    pub listener: Option<&'a mut dyn Listener>,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn new(puzzle: Puzzle<'a>, limit: u64) -> Self {
        Self { puzzle, struck: None, limit, keep: Keep::None, listener: None }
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
        let mut board = match self.puzzle {
            Puzzle::Givens(grid) => Board::<V>::from_grid(grid),
            Puzzle::Marks(marks) => Board::from_marks(marks),
        };
        if let Some((cell, digits)) = self.struck {
            board = board.without(cell, digits);
        }
        let mut search = Search::new(self.listener.take());
        let found = search.run(board, self.limit);
        if let (Keep::Any(solution) | Keep::Smallest(solution), 1..) = (&mut self.keep, found.count)
        {
            **solution = found.last.to_grid();
        }
        if let (Keep::Smallest(solution), 2..) = (&mut self.keep, found.count) {
            **solution = smallest(&mut search, board, **solution);
        }
        found.count
    }
}
