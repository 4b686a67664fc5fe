//! The one door from plain Rust to the vector code, for a question about one board.

use super::board::{State, VectorBoard};
use super::dive::Dive;
use super::search::{Listener, Search};
use super::simd::{Backend, Task, Vector};
use super::smallest;
use crate::{Error, Grid, Marks};

/// What a search starts from: a [`Grid`] or [`Marks`], by reference.
#[derive(Clone, Copy, Debug)]
pub enum Clues<'a> {
    /// Givens, which are checked for a clash.
    Givens(&'a Grid),
    /// Pencil marks. They hold no givens, so marks that cannot be met just have no solution.
    Marks(&'a Marks),
}

impl<'a> From<&'a Grid> for Clues<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self::Givens(grid)
    }
}

impl<'a> From<&'a Marks> for Clues<'a> {
    fn from(marks: &'a Marks) -> Self {
        Self::Marks(marks)
    }
}

impl Clues<'_> {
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

/// What a [`Query`] searches, and what it does with a solution if it finds any.
pub enum Goal<'a> {
    Count(Clues<'a>),
    /// Put any solution in the place of these givens, none of which is over 9.
    Any(&'a mut [u8; 81]),
    /// Likewise the smallest. This needs a limit of at least 2, as does the next.
    Smallest(&'a mut [u8; 81]),
    /// Write the smallest solution of the puzzle there.
    SmallestOf(Clues<'a>, &'a mut [u8; 81]),
}

impl Goal<'_> {
    #[inline(always)]
    fn board<V: Vector>(&self) -> VectorBoard<V> {
        let givens = match self {
            Self::Any(cells) | Self::Smallest(cells) => &**cells,
            Self::Count(puzzle) | Self::SmallestOf(puzzle, _) => match puzzle {
                Clues::Givens(grid) => &grid.0,
                Clues::Marks(marks) => return VectorBoard::from_marks(marks),
            },
        };
        VectorBoard::from_digits(givens)
    }

    #[inline(always)]
    fn place(&mut self) -> Option<&mut [u8; 81]> {
        match self {
            Self::Count(_) => None,
            Self::Any(cells) | Self::Smallest(cells) | Self::SmallestOf(_, cells) => Some(cells),
        }
    }
}

/// Counts the solutions of a puzzle up to a limit, which is at least 1.
pub struct Query<'a> {
    pub goal: Goal<'a>,
    pub limit: u64,
    pub listener: Option<&'a mut dyn Listener>,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub fn new(goal: Goal<'a>, limit: u64) -> Self {
        Self { goal, limit, listener: None }
    }

    #[inline(always)]
    pub fn counting(puzzle: impl Into<Clues<'a>>, limit: u64) -> Self {
        Self::new(Goal::Count(puzzle.into()), limit)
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
        let (mut board, mut search) = (self.goal.board::<V>(), Search::new(self.listener.take()));
        let wants_smallest = matches!(self.goal, Goal::Smallest(_) | Goal::SmallestOf(..));
        let state = board.propagate();
        // Near the end a dive is quickest, and its first solution is the smallest.
        let dive = Dive { limit: self.limit, ..Dive::for_one(smallest::MAX_DIVE_DEAD_ENDS) };
        let count = if state == State::NearlySolved
            && !search.wants_solutions()
            && let Some(count) = dive.run(&mut board)
        {
            count
        } else {
            let count = search.run_propagated(&mut board, state, self.limit);
            if wants_smallest && count > 1 {
                board = smallest::find(&mut search, self.goal.board(), board);
            }
            count
        };
        if let (Some(cells), 1..) = (self.goal.place(), count) {
            board.write(cells);
        }
        count
    }
}
