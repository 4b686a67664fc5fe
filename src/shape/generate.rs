//! New puzzles of any shape: fill a board at random, then take out each given that can go.

use super::search::{Outcome, Placement, Search};
use super::solve::with_first_row;
use super::{Board, BoardError, MOST_CELLS, MOST_SIZE, Shape};
use crate::grid::digit_bit;
use crate::random::Random;
use crate::run::{Job, Watch};
use crate::solve::solvable_without;
use crate::{Cell, Options, Result};

/// A new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generated {
    /// Its givens.
    pub puzzle: Board,
    /// Its one solution.
    pub solution: Board,
}

/// Puzzle number `index` of `seed`: the same on every run and CPU, though it may change between
/// releases. It has exactly one solution, and up to 9×9 it needs all of its givens.
///
/// A shape that cannot be filled gives [`Error::NoSolution`](crate::Error::NoSolution). Progress is
/// the number of cells tried.
pub fn generate(
    shape: &Shape,
    seed: u64,
    index: u64,
    options: &Options,
) -> Result<Generated, BoardError> {
    let job = Job::new(options, shape.cell_count() as u64);
    let watch = &mut job.watch(options);
    let mut random = Random::new(seed, index);
    let solution = random_solution(shape, &mut random, watch)?;

    let mut order: [u16; MOST_CELLS] = std::array::from_fn(|cell| cell as u16);
    let order = &mut order[..shape.cell_count()];
    random.shuffle(order);
    let mut puzzle = solution;
    for &cell in &*order {
        watch.check()?;
        let value = std::mem::take(&mut puzzle.cells_mut()[usize::from(cell)]);
        if !is_forced(Placement { cell, value }, &puzzle, &solution, watch)? {
            puzzle.cells_mut()[usize::from(cell)] = value;
        }
        watch.advance(1);
    }
    watch.finish();
    Ok(Generated { puzzle, solution })
}

fn random_solution(shape: &Shape, random: &mut Random, watch: &mut Watch) -> Result<Board> {
    let empty = Board::empty(shape);
    let board = with_first_row(&empty).unwrap_or(empty);
    let mut search = Search::new(&board, None)?;
    search.prefer(|_| 1.0 + random.below(1024) as f32 / 1024.0);
    let mut solution = search.solve(watch)?;
    let mut names: [u8; MOST_SIZE] = std::array::from_fn(|symbol| symbol as u8 + 1);
    random.shuffle(&mut names[..shape.size()]);
    solution.cells_mut().iter_mut().for_each(|value| *value = names[usize::from(*value - 1)]);
    Ok(solution)
}

/// Whether it is proved that each solution of `puzzle` holds the given that was just `removed`.
fn is_forced(
    removed: Placement,
    puzzle: &Board,
    solution: &Board,
    watch: &mut Watch,
) -> Result<bool> {
    if let Some(grid) = puzzle.to_grid() {
        let cell = Cell::new(removed.cell.into()).expect("a grid has 81 cells");
        return Ok(!solvable_without(&grid, cell, digit_bit(removed.value)));
    }
    let (mut search, cells) = (Search::new(puzzle, Some(removed))?, solution.cells());
    // A second solution most often differs from the first in a few cells.
    search.prefer(|at| if cells[usize::from(at.cell)] == at.value { 8.0 } else { 1.0 });
    Ok(search.next(conflicts_per_removal(puzzle.shape()), watch)? == Outcome::Exhausted)
}

/// The effort after which a given is kept. More would take out only a few more givens, and make the
/// puzzle slower both to make and to solve.
fn conflicts_per_removal(shape: &Shape) -> u64 {
    if shape.size() <= 9 {
        u64::MAX
    } else if shape.box_size().is_some() && !shape.has_diagonals() {
        100
    } else {
        // These need fewer givens, so more of their searches use up the whole allowance.
        32
    }
}
