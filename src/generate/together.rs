//! Thinning many classic puzzles in step, so that the solver answers their questions abreast.

use std::ops::RangeInclusive;

use super::grid_givens::GridGivens;
use super::thin::Thinning;
use crate::memory;
use crate::model::{Grid, Result};
use crate::random::Random;
use crate::solve::classic::each_solvable_without;
use crate::symmetry::Symmetry;

/// A puzzle, its one solution, and the source of the order in which its givens are tried.
pub(super) struct Start {
    pub(super) puzzle: Grid,
    pub(super) solution: Grid,
    pub(super) random: Random,
}

/// What [`thin`](super::thin::thin) leaves of each start, where there is one and that succeeds.
pub(super) fn thin_together(
    starts: impl ExactSizeIterator<Item = Option<Start>>,
    symmetry: Symmetry,
    wanted: RangeInclusive<usize>,
) -> Result<Vec<Option<Grid>>> {
    let mut puzzles = memory::with_capacity(starts.len())?;
    puzzles.extend(starts.map(|start| {
        let Start { puzzle, solution, mut random } = start?;
        let givens = GridGivens::new(&puzzle, &solution);
        Some((Thinning::new(&givens, symmetry, wanted.clone(), Some(&mut random)), givens))
    }));
    let mut busy: Vec<_> = puzzles.iter_mut().flatten().collect();
    let mut grids = Vec::with_capacity(busy.len());
    let mut strikes = Vec::with_capacity(busy.len());
    while !busy.is_empty() {
        grids.clear();
        strikes.clear();
        busy.retain_mut(|(thinning, givens)| {
            let Some(cell) = next_question(thinning, givens) else { return false };
            grids.push(givens.grid().0);
            strikes.push(givens.strike(cell));
            true
        });
        let answers = each_solvable_without(&grids, &strikes);
        for ((thinning, givens), is_solvable) in busy.iter_mut().zip(answers) {
            thinning.settle(givens, !is_solvable);
        }
    }
    let result = |puzzle: &Option<(Thinning, GridGivens)>| {
        let (thinning, givens) = puzzle.as_ref()?;
        (!thinning.has_failed()).then_some(*givens.grid())
    };
    Ok(puzzles.iter().map(result).collect())
}

/// Goes on until a cell has been emptied that only a search can settle.
#[inline]
fn next_question(thinning: &mut Thinning, givens: &mut GridGivens) -> Option<usize> {
    loop {
        let cell = thinning.empty_next(givens)?;
        let is_single = givens.is_single(cell);
        if !is_single && !givens.can_swap(cell) {
            return Some(cell);
        }
        thinning.settle(givens, is_single);
    }
}
