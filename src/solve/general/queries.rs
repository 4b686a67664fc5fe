//! The questions that the search answers, each about a board whose givens do not clash.

use super::literal::Placement;
use super::search::{Outcome, Search};
use crate::model::{Board, Error, MAX_SIZE, Result};
use crate::random::Random;
use crate::run::Watch;

/// The conflicts after which a search for the generator gives up, since to fill some shapes is as
/// hard as to find orthogonal Latin squares. It leaves room for the walk that comes at 2¹⁹.
const MAX_GENERATOR_CONFLICTS: u64 = 600_000;

pub(crate) fn solve(board: &Board, watch: &mut Watch) -> Result<Board> {
    Search::new(with_first_row(board).as_ref().unwrap_or(board), None)?.solve(watch)
}

/// What [`solve`] gives, and whether it is the only solution.
pub(crate) fn solve_and_check(board: &Board, watch: &mut Watch) -> Result<(Board, bool)> {
    let pinned = with_first_row(board);
    let mut search = Search::new(pinned.as_ref().unwrap_or(board), None)?;
    let solution = search.solve(watch)?;
    Ok((solution, pinned.is_none() && !search.advance(watch)?))
}

pub(crate) fn count(board: &Board, limit: u64, watch: &mut Watch) -> Result<u64> {
    let pinned = with_first_row(board);
    let renamings = match pinned {
        Some(_) => (1..=board.shape().size() as u64).fold(1, u64::saturating_mul),
        None => 1,
    };
    let mut search = Search::new(pinned.as_ref().unwrap_or(board), None)?;
    let mut count = 0;
    while count < limit && search.advance(watch)? {
        let found = renamings.min(limit - count);
        count += found;
        watch.advance(found);
    }
    Ok(count)
}

pub(crate) fn enumerate(
    board: &Board,
    visit: &mut dyn FnMut(&Board) -> bool,
    watch: &mut Watch,
) -> Result<u64> {
    let mut search = Search::new(board, None)?;
    let mut count = 0;
    while search.advance(watch)? {
        count += 1;
        watch.advance(1);
        if !visit(search.solution()) {
            break;
        }
        // The visit may have been slow.
        watch.check()?;
    }
    Ok(count)
}

/// A solution that `random` picks, or [`Error::Limit`] if none is found with bounded effort.
pub(crate) fn random_solution(
    empty: &Board,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Board> {
    let shape = empty.shape();
    let mut search = Search::new(with_first_row(empty).as_ref().unwrap_or(empty), None)?;
    search.prefer(|_| 1.0 + random.below(1024) as f32 / 1024.0);
    let mut solution = match search.next(MAX_GENERATOR_CONFLICTS, watch)? {
        Outcome::Solution => search.solution().clone(),
        Outcome::Exhausted => return Err(Error::NoSolution),
        Outcome::Undecided => return Err(Error::Limit),
    };
    if shape.can_rename_symbols() {
        let mut names: [u8; MAX_SIZE] = std::array::from_fn(|symbol| symbol as u8 + 1);
        random.shuffle(&mut names[..shape.size()]);
        solution.cells_mut().iter_mut().for_each(|value| *value = names[usize::from(*value - 1)]);
    }
    Ok(solution)
}

/// Whether `max_conflicts` are enough to prove that no solution of `puzzle` differs from `solution`
/// in the empty `cell`. If the generator's own limit comes first, that is [`Error::Limit`].
pub(crate) fn is_forced(
    puzzle: &Board,
    cell: usize,
    solution: &Board,
    max_conflicts: u64,
    watch: &mut Watch,
) -> Result<bool> {
    let known = solution.cells();
    let mut search =
        Search::new(puzzle, Some(Placement { cell: cell as u16, value: known[cell] }))?;
    // A second solution most often differs from the first in a few cells.
    search.prefer(|at| if known[usize::from(at.cell)] == at.value { 8.0 } else { 1.0 });
    match search.next(max_conflicts.min(MAX_GENERATOR_CONFLICTS), watch)? {
        Outcome::Undecided if max_conflicts > MAX_GENERATOR_CONFLICTS => Err(Error::Limit),
        outcome => Ok(outcome == Outcome::Exhausted),
    }
}

/// For an empty board whose symbols can be renamed, the same with its first row filled in order.
///
/// Every solution is one of that board's with its symbols renamed. Without this, a shape that has
/// no solution would be refuted once for each order of the symbols.
fn with_first_row(board: &Board) -> Option<Board> {
    let size = board.shape().size();
    let is_empty = board.cells().iter().all(|&value| value == 0) && board.marks().is_none();
    (size > 1 && is_empty && board.shape().can_rename_symbols()).then(|| {
        let mut pinned = board.clone();
        pinned.cells_mut()[..size].iter_mut().zip(1..).for_each(|(cell, value)| *cell = value);
        pinned
    })
}
