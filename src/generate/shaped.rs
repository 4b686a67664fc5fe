//! New puzzles of any shape, whose givens the search is asked about one by one.

use std::ops::RangeInclusive;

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

/// Puzzle number `index` of `seed`, with as few givens as the search can prove enough. It has exactly
/// one solution, and up to 9×9 it needs all of its givens. It may be far too hard for a person:
/// [`generate::board`](super::board) makes puzzles of a set difficulty.
///
/// A shape that cannot be filled gives [`Error::NoSolution`](crate::Error::NoSolution), and one
/// that defeats a fixed amount of search gives [`Error::Limit`](crate::Error::Limit). Progress is
/// the number of cells tried.
pub fn generate(shape: &Shape, seed: u64, index: u64, options: &Options) -> Result<Generated> {
    let job = Job::new(options, shape.cell_count() as u64);
    let watch = &mut job.watch(options);
    minimal(shape, &mut Random::new(seed, index), watch).inspect(|_| watch.finish())
}

/// [`generate`], as part of a larger job.
pub(super) fn minimal(shape: &Shape, random: &mut Random, watch: &mut Watch) -> Result<Generated> {
    let solution = dispatch::random_solution(&Board::empty(shape), u64::MAX, random, watch)?;
    let puzzle = thin_by_search(&solution, Symmetry::None, 0..=MAX_CELLS, random, watch)?;
    Ok(Generated { puzzle: puzzle.expect("any number of givens will do"), solution })
}

/// Givens that leave only `solution`, unless more must stay than are `wanted`. Progress is the number
/// of cells tried.
pub(super) fn thin_by_search(
    solution: &Board,
    symmetry: Symmetry,
    wanted: RangeInclusive<usize>,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Board>> {
    let mut givens = BoardGivens { puzzle: solution.clone(), solution, watch };
    Ok(thin(&mut givens, symmetry, wanted, random)?.then_some(givens.puzzle))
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
