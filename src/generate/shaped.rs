//! New puzzles of any shape, whose givens the search is asked about one by one.

use super::thin::{Givens, thin};
use crate::model::{Board, MAX_CELLS, Result, Shape};
use crate::random::Random;
use crate::run::{Job, Options, Watch};
use crate::solve::dispatch;
use crate::symmetry::Symmetry;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// Its givens.
    pub puzzle: Board,
    /// Its one solution.
    pub solution: Board,
}

/// Puzzle number `index` of `seed`: the same on every run and CPU, though it may change between
/// releases. It has exactly one solution, and up to 9×9 it needs all of its givens.
///
/// A shape that cannot be filled gives [`Error::NoSolution`](crate::Error::NoSolution), and one
/// that defeats a fixed amount of search gives [`Error::Limit`](crate::Error::Limit). Progress is
/// the number of cells tried.
pub fn generate(shape: &Shape, seed: u64, index: u64, options: &Options) -> Result<Generated> {
    let job = Job::new(options, shape.cell_count() as u64);
    let mut watch = job.watch(options);
    let mut random = Random::new(seed, index);
    let solution = dispatch::random_solution(&Board::empty(shape), &mut random, &mut watch)?;
    let puzzle = givens_for(&solution, &mut random, &mut watch)?;
    watch.finish();
    Ok(Generated { puzzle, solution })
}

/// Givens that leave only `solution`. Progress is the number of cells tried.
pub(super) fn givens_for(
    solution: &Board,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Board> {
    let mut givens = BoardGivens { puzzle: solution.clone(), solution, watch };
    thin(&mut givens, Symmetry::None, 0..=MAX_CELLS, random)?;
    Ok(givens.puzzle)
}

struct BoardGivens<'a, 'w> {
    puzzle: Board,
    solution: &'a Board,
    watch: &'a mut Watch<'w>,
}

impl Givens for BoardGivens<'_, '_> {
    fn size(&self) -> usize {
        self.puzzle.shape().size()
    }

    fn cells(&self) -> &[u8] {
        self.puzzle.cells()
    }

    fn toggle(&mut self, cell: usize) {
        self.puzzle.cells_mut()[cell] ^= self.solution.cells()[cell];
    }

    fn is_implied(&mut self, cell: usize) -> Result<bool> {
        let Self { puzzle, solution, watch } = self;
        watch.check()?;
        watch.advance(1);
        dispatch::is_forced(puzzle, cell, solution, conflicts_per_removal(puzzle.shape()), watch)
    }
}

/// The effort after which a given is kept. More would take out only a few more givens, and make the
/// puzzle slower both to make and to solve.
fn conflicts_per_removal(shape: &Shape) -> u64 {
    if shape.size() <= 9 {
        u64::MAX
    } else if shape.box_size().is_some() && shape.constraints().is_empty() {
        100
    } else {
        // These need fewer givens, so more of their searches use up the whole allowance.
        32
    }
}
