//! The retries of the plain walk.
//!
//! The *plain walk* takes the first empty cell in reading order, tries 1 to 9 in turn, places a
//! digit that its row, column and box do not hold, and goes on; when that leads nowhere it takes the
//! digit back and counts one *retry*.
//!
//! A short [`walk`] is simply walked. Otherwise the fast solver gives the solution, and so the path
//! to it; the retries are the nodes of the [`subtrees`] to the left of that path. Narrow subtrees are
//! counted together as a [`frontier`], and a wide one by [`sets`].

mod blanks;
mod frontier;
mod levels;
mod sets;
mod stacks;
mod subtrees;
mod walk;

use blanks::Blanks;
use levels::Levels;
use sets::Sets;
use subtrees::Subtrees;
use walk::{End, Walk};

use super::one::smallest;
use super::query::Clues;
use super::simd::Backend;
use crate::run::{Job, Watch};
use crate::{Error, Grid, Options, Result};

/// What the plain walk finds, and at what cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walked {
    /// The smallest solution, if there is one.
    pub solution: Option<Grid>,
    /// How often it took a digit back.
    pub retries: u64,
}

/// The result of the plain walk: backtracking in reading order, with the digits in rising order.
///
/// Fails with [`Error::Limit`] if it would take more than `limit` retries. Progress is in retries,
/// with no total.
pub fn plain_walk(grid: &Grid, limit: u64, options: &Options) -> Result<Walked> {
    let (solution, retries) = run(grid, limit, true, &mut Job::new(options, 0).watch(options))?;
    Ok(Walked { solution, retries: retries? })
}

/// The limit on retries that the C interface and the command use. It bounds the work to about a second.
pub const MAX_RETRIES: u64 = 1 << 32;

/// The smallest solution, with the retries of the plain walk unless they are more than `limit`.
#[inline]
pub fn smallest_with_retries(grid: &Grid, limit: u64) -> Result<(Grid, Option<u64>)> {
    let (solution, retries) = run(grid, limit, false, &mut Watch::never())?;
    let solution = solution.ok_or(Error::NoSolution)?;
    match retries {
        Err(Error::Limit) => Ok((solution, None)),
        retries => Ok((solution, Some(retries?))),
    }
}

/// The smallest solution and the retries. Those of a grid without one are counted only if `always`.
fn run(
    grid: &Grid,
    limit: u64,
    always: bool,
    watch: &mut Watch,
) -> Result<(Option<Grid>, Result<u64>)> {
    let blanks = &Blanks::of(grid).ok_or_else(|| Clues::from(grid).failure())?;
    let walk = Walk::run(blanks, patience(blanks));
    let within_limit = |retries| if retries <= limit { Ok(retries) } else { Err(Error::Limit) };
    Ok(match walk.end {
        End::Solved => (Some(walk.path), within_limit(walk.placements - blanks.count as u64)),
        End::NoSolution => (None, within_limit(walk.placements)),
        End::TooLong => match smallest(grid).ok() {
            None if !always => return Err(Error::NoSolution),
            solution => (solution, finish(&walk, blanks, solution.as_ref(), limit, watch)),
        },
    })
}

/// How many placements for each filled blank it pays to walk, before solving and counting.
fn patience(blanks: &Blanks) -> u64 {
    // So sparse a grid mostly has many solutions, and the solver is slow to find the smallest.
    let is_sparse = blanks.count >= 58;
    let has_wide_vectors = matches!(Backend::current(), Backend::Avx512 | Backend::Avx2);
    if has_wide_vectors && !is_sparse { 6 } else { 70 }
}

/// The retries of a walk that was broken off: its wrong placements so far, and the subtrees that lie
/// to the right of its path and to the left of the solution's.
fn finish(
    walk: &Walk,
    blanks: &Blanks,
    solution: Option<&Grid>,
    limit: u64,
    watch: &mut Watch,
) -> Result<u64> {
    let mut subtrees = Subtrees::new();
    let shared = subtrees::find_between(blanks, &walk.path, solution, &mut subtrees);
    let wrong_placements = walk.placements - shared as u64;
    let mut spare = limit.checked_sub(wrong_placements).ok_or(Error::Limit)?;

    let (mut levels, mut sets) = (Levels::default(), Sets::new());
    let mut uncounted = subtrees.as_slice();
    while let [top, rest @ ..] = uncounted {
        if let Some(size) = frontier::size(blanks, uncounted, &mut levels)? {
            spare = spare.checked_sub(size).ok_or(Error::Limit)?;
            break;
        }
        // The subtree that starts highest is likely the widest.
        let grid = blanks.filled(top.path, top.depth);
        spare -= sets.size(&grid, blanks.cell(top.depth), top.digits, spare, watch)?;
        uncounted = rest;
    }
    Ok(limit - spare)
}
