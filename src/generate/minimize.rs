//! Minimising a puzzle, and asking whether one is minimal.

use super::grid_givens::GridGivens;
use super::thin::{Thinning, thin};
use super::together::{Start, thin_together};
use crate::batch::{self, Share, stream_index};
use crate::random::Random;
use crate::symmetry::Symmetry;
use crate::{Grid, Options, Result, solve};

/// `puzzle` with givens taken away until none is to spare. It must have exactly one solution, and
/// keeps it. Under a symmetry, the givens of an orbit go or stay together.
///
/// `seed` and `index` pick the order in which givens are tried, and so which of the many minimal
/// puzzles results. It is the same in every release.
pub fn minimize(puzzle: &Grid, symmetry: Symmetry, seed: u64, index: u64) -> Result<Grid> {
    let mut givens = GridGivens::new(puzzle, &solve::unique(puzzle)?);
    thin(&mut givens, symmetry, 0..=81, &mut Random::new(seed, index))?;
    Ok(*givens.grid())
}

/// Does [`minimize`] to each puzzle, with the indices from `first` on.
pub fn minimize_batch(
    puzzles: &[Grid],
    symmetry: Symmetry,
    seed: u64,
    first: u64,
    options: &Options,
) -> Result<Vec<Result<Grid>>> {
    let together = |start: usize, count: usize| {
        let part = puzzles[start..][..count].iter().map(|&puzzle| Some(puzzle));
        minimize_together(part, symmetry, seed, stream_index(first, start))
    };
    batch::collect_together(puzzles.len(), Share::Together, options, &together, &|item, _| {
        minimize(&puzzles[item], symmetry, seed, stream_index(first, item))
    })
}

/// What [`minimize`] makes of each proper one of `puzzles`, with the indices from `first` on.
pub(crate) fn minimize_together(
    puzzles: impl ExactSizeIterator<Item = Option<Grid>>,
    symmetry: Symmetry,
    seed: u64,
    first: u64,
) -> Result<Vec<Option<Grid>>> {
    let starts = puzzles.enumerate().map(|(item, puzzle)| {
        let puzzle = puzzle?;
        let solution = solve::unique(&puzzle).ok()?;
        Some(Start { puzzle, solution, random: Random::new(seed, stream_index(first, item)) })
    });
    thin_together(starts, symmetry, 0..=81)
}

/// Whether `puzzle`, which must have exactly one solution, would have several without any one of
/// its givens or, under a symmetry, without those of any one orbit.
pub fn is_minimal(puzzle: &Grid, symmetry: Symmetry) -> Result<bool> {
    let mut givens = GridGivens::new(puzzle, &solve::unique(puzzle)?);
    Ok(Thinning::new(&givens, symmetry, 0..=81, None).run(&mut givens, 1)? == 0)
}

/// Asks [`is_minimal`] of each puzzle.
pub fn is_minimal_batch(
    puzzles: &[Grid],
    symmetry: Symmetry,
    options: &Options,
) -> Result<Vec<Result<bool>>> {
    batch::collect(puzzles.len(), Share::Few, options, &|item, _| {
        is_minimal(&puzzles[item], symmetry)
    })
}
