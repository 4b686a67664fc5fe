//! The one place that chooses the solver for a board: the vector search for the classic shape, and
//! the searches behind `queries` for any other.

use super::{classic, queries};
use crate::model::{Board, Digits, Error, Grid, Marks, Result};
use crate::random::Random;
use crate::run::{Job, Options, Watch};

/// A solution, and whether it is the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    /// The one that [`solve`] gives.
    pub solution: Board,
    /// Whether the puzzle has no other.
    pub is_unique: bool,
}

enum Solver<'a> {
    Grid(&'a Grid),
    Marks(Marks),
    Other,
    /// The same, on a board that may give its solution only if it has no other.
    UniqueOnly,
}

/// The solver for `board`. The vector search checks the givens only when it fails, so only those
/// of other boards are checked here.
fn solver_for(board: &Board) -> Result<Solver<'_>> {
    match (board.as_grid(), board.to_classic_marks()) {
        (Some(grid), _) => Ok(Solver::Grid(grid)),
        (_, Some(marks)) => Ok(Solver::Marks(marks)),
        _ if board.shape().has_unread_rules() => board.check().map(|()| Solver::UniqueOnly),
        _ => board.check().map(|()| Solver::Other),
    }
}

/// A solution. On the classic shape it is the smallest. On any other, it is the same one on every
/// run and CPU, but may change between releases.
pub fn solve(board: &Board, options: &Options) -> Result<Board> {
    match solver_for(board)? {
        Solver::Grid(grid) => classic::smallest(grid).map(Board::Grid),
        Solver::Marks(marks) => classic::smallest_within(&marks, options).map(Board::Grid),
        Solver::UniqueOnly => unique(board, options),
        Solver::Other => queries::solve(board, &mut Job::new(options, 0).watch(options)),
    }
}

/// The one solution of a proper puzzle, or [`Error::Multiple`].
pub fn unique(board: &Board, options: &Options) -> Result<Board> {
    unique_watched(board, &mut Job::new(options, 0).watch(options))
}

/// [`unique`], as part of a larger job.
pub(crate) fn unique_watched(board: &Board, watch: &mut Watch) -> Result<Board> {
    match solver_for(board)? {
        Solver::Grid(grid) => classic::unique(grid).map(Board::Grid),
        Solver::Marks(marks) => classic::unique_within(&marks, watch).map(Board::Grid),
        Solver::Other | Solver::UniqueOnly => match queries::solve_and_check(board, watch)? {
            (solution, true) => Ok(solution),
            (_, false) if board.shape().has_unread_rules() => Err(Error::UnreadRules),
            (_, false) => Err(Error::Multiple),
        },
    }
}

/// What [`solve`] gives, and whether that is the only solution.
pub fn solve_and_check(board: &Board, options: &Options) -> Result<Solved> {
    let (solution, is_unique) = match solver_for(board)? {
        Solver::Other => queries::solve_and_check(board, &mut Job::new(options, 0).watch(options))?,
        Solver::Marks(marks) => {
            let (solution, is_unique) = classic::smallest_within_and_check(&marks, options)?;
            (solution.into(), is_unique)
        }
        Solver::Grid(_) | Solver::UniqueOnly => match unique(board, options) {
            Err(Error::Multiple) => (solve(board, options)?, false),
            solution => (solution?, true),
        },
    };
    Ok(Solved { solution, is_unique })
}

/// The smaller of the number of solutions and `limit`, which is at least 1. Progress is the number
/// found so far.
pub fn count(board: &Board, limit: u64, options: &Options) -> Result<u64> {
    if limit == 0 {
        return Err(classic::ZERO_LIMIT);
    }
    match solver_for(board)? {
        Solver::Grid(grid) => classic::count(grid, limit, options),
        Solver::Marks(marks) => classic::count(&marks, limit, options),
        Solver::UniqueOnly => enumerate(board, options, |_| true),
        Solver::Other => queries::count(board, limit, &mut Job::new(options, 0).watch(options)),
    }
}

/// [`count`] as part of a larger job, whose progress it leaves alone. Givens that clash give 0.
pub(crate) fn count_up_to(board: &Board, limit: u64, watch: &mut Watch) -> Result<u64> {
    watch.for_item(|watch| match solver_for(board) {
        Ok(Solver::Grid(grid)) => classic::count_watched(grid.into(), limit, watch),
        Ok(_) => queries::count(board, limit, watch),
        Err(_) => Ok(0),
    })
}

/// Calls `visit` with each solution once, on the calling thread, until it returns `false`. Gives
/// the number of calls. The order may change between releases and, on the classic shape alone, with
/// the CPU.
pub fn enumerate(
    board: &Board,
    options: &Options,
    mut visit: impl FnMut(&Board) -> bool,
) -> Result<u64> {
    match solver_for(board)? {
        Solver::Grid(grid) => classic::enumerate(grid, options, |one| visit(&one.into())),
        Solver::Marks(marks) => classic::enumerate(&marks, options, |one| visit(&one.into())),
        Solver::UniqueOnly => match unique(board, options) {
            Err(Error::NoSolution) => Ok(0),
            solution => solution.map(|solution| visit(&solution)).map(|_| 1),
        },
        Solver::Other => {
            queries::enumerate(board, &mut visit, &mut Job::new(options, 0).watch(options))
        }
    }
}

/// The *true* candidates: each cell's digits that are in at least one solution, on a board up to
/// 16×16. Progress is in cells.
pub fn candidates(board: &Board, options: &Options) -> Result<Vec<Digits>> {
    match solver_for(board)? {
        Solver::Grid(grid) => Ok(classic::true_candidates(grid, options)?.0.into()),
        Solver::Marks(marks) => Ok(classic::true_candidates(&marks, options)?.0.into()),
        Solver::UniqueOnly => unique(board, options)?.to_marks(),
        Solver::Other => {
            let job = Job::new(options, board.cells().len() as u64);
            queries::candidates(board, &mut job.watch(options))
        }
    }
}

/// A solution of the `empty` board that `random` picks. The vector search never finds it,
/// since a seed's result may not depend on the CPU. After `max_conflicts` it is [`Error::Limit`].
pub(crate) fn random_solution(
    empty: &Board,
    max_conflicts: u64,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Board> {
    queries::random_solution(empty, max_conflicts, random, watch)
}

/// Whether it is proved that each solution of `puzzle` agrees with `solution` in the empty `cell`.
/// On any shape but the classic one, it gives up after `max_conflicts`.
pub(crate) fn is_forced(
    puzzle: &Board,
    cell: usize,
    solution: &Board,
    max_conflicts: u64,
    watch: &mut Watch,
) -> Result<bool> {
    let Some(grid) = puzzle.as_grid() else {
        return queries::is_forced(puzzle, cell, solution, max_conflicts, watch);
    };
    let strike = classic::Strike { cell: puzzle.shape().cell(cell), digit: solution.cells()[cell] };
    Ok(!classic::solvable_without(grid, strike))
}
