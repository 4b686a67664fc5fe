//! The retries of the plain walk.
//!
//! The *plain walk* takes the first empty cell in reading order, tries 1 to 9 in turn, places a
//! digit that its row, column and box do not hold, and goes on; when that leads nowhere it takes the
//! digit back and counts one *retry*.
//!
//! A short walk is simply walked. Otherwise the fast solver gives the solution, and so the path to
//! it; the retries are the nodes of the subtrees to the left of that path.

mod stacks;
mod subtree;
mod walk;

use subtree::Counter;
use walk::{End, Walk};

use crate::grid::digit_bit;
use crate::run::{Job, Watch};
use crate::{Digits, Error, Grid, Options, Result};

/// A walk of this many retries takes about as long as it takes to set up the counting.
const SHORT_WALK: u64 = 1000;
/// Likewise for one subtree.
const SMALL_SUBTREE: u64 = 100;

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
    let (mut walk, job) = (start(grid)?, Job::new(options, 0));
    let (solution, ended) = find_solution(&mut walk, grid);
    if !ended {
        finish(&mut walk, solution.as_ref(), limit, &mut job.watch(options))?;
    }
    if walk.retries > limit {
        Err(Error::Limit)
    } else {
        Ok(Walked { solution, retries: walk.retries })
    }
}

/// The smallest solution, with the retries of the plain walk unless they are more than `limit`.
pub fn smallest_with_retries(grid: &Grid, limit: u64) -> Result<(Grid, Option<u64>)> {
    let mut walk = start(grid)?;
    let (solution, ended) = find_solution(&mut walk, grid);
    let solution = solution.ok_or(Error::NoSolution)?;
    let counted =
        if ended { Ok(()) } else { finish(&mut walk, Some(&solution), limit, &mut Watch::never()) };
    match counted {
        Ok(()) => Ok((solution, Some(walk.retries).filter(|&retries| retries <= limit))),
        Err(Error::Limit) => Ok((solution, None)),
        Err(error) => Err(error),
    }
}

#[inline(always)]
fn start(grid: &Grid) -> Result<Walk> {
    Walk::new(grid).ok_or_else(|| super::Puzzle::from(grid).failure())
}

/// The smallest solution of `grid`, and whether its walk was short enough to reach its end.
fn find_solution(walk: &mut Walk, grid: &Grid) -> (Option<Grid>, bool) {
    match walk.run(0, SHORT_WALK) {
        End::Solved => (Some(walk.grid()), true),
        End::NoSolution => (None, true),
        End::OutOfRetries => (super::smallest(grid).ok(), false),
    }
}

/// Adds the retries that a walk has yet to make.
fn finish(walk: &mut Walk, solution: Option<&Grid>, limit: u64, watch: &mut Watch) -> Result<()> {
    let mut counter = Counter::new(watch);
    // Back out of the wrong digits, and then follow the right ones.
    let right = solution.map_or(0, |solution| walk.agreement(solution));
    while walk.depth > right {
        exhaust(walk, Digits::MAX, &mut counter, limit)?;
        walk.take_back();
    }
    let Some(solution) = solution else { return exhaust(walk, Digits::MAX, &mut counter, limit) };
    while let Some(cell) = walk.cell() {
        let digit = digit_bit(solution.0[cell]);
        exhaust(walk, digit - 1, &mut counter, limit)?;
        walk.place(digit);
    }
    Ok(())
}

/// Adds the retries of the untried digits of the next cell that are among `wrong`.
fn exhaust(walk: &mut Walk, wrong: Digits, counter: &mut Counter, limit: u64) -> Result<()> {
    *walk.untried() &= wrong;
    let (depth, before, digits) = (walk.depth, walk.retries, *walk.untried());
    if walk.run(depth, before.saturating_add(SMALL_SUBTREE)) == End::OutOfRetries {
        while walk.depth > depth {
            walk.take_back();
        }
        let (cell, most) =
            (walk.cell().expect("a blank"), limit.checked_sub(before).ok_or(Error::Limit)?);
        walk.retries = before + counter.size(&walk.grid(), cell, digits, most)?;
    }
    Ok(())
}
