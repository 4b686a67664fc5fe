//! The retries of the plain walk.
//!
//! The *plain walk* takes the first empty cell in reading order, tries 1 to 9 in turn, places a
//! digit that its row, column and box do not hold, and goes on; when that leads nowhere it takes the
//! digit back and counts one *retry*.
//!
//! A short walk is simply walked. Otherwise the fast solver gives the solution, and so the path to
//! it; the retries are the nodes of the subtrees to the left of that path. A small subtree
//! is counted as a [`frontier`], and a large one by [`sets`].

mod blanks;
mod frontier;
mod sets;
mod stacks;
mod walk;

use blanks::{Blanks, Node};
use frontier::Frontier;
use sets::Sets;
use walk::{End, Walk};

use super::one::smallest;
use super::query::Clues;
use crate::model::digit_bit;
use crate::run::{Job, Watch};
use crate::{Error, Grid, Options, Result};

/// A walk of this many placements takes about as long as it takes to solve and set up the counting.
const SHORT_WALK: u64 = 2000;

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
    let mut walk = Walk::new();
    let within_limit = |retries| if retries <= limit { Ok(retries) } else { Err(Error::Limit) };
    Ok(match walk.run(blanks, SHORT_WALK) {
        End::Solved => (
            Some(blanks.filled(&walk.path[..blanks.count])),
            within_limit(walk.placements - blanks.count as u64),
        ),
        End::NoSolution => (None, within_limit(walk.placements)),
        End::TooLong => match smallest(grid).ok() {
            None if !always => return Err(Error::NoSolution),
            solution => (solution, finish(&mut walk, blanks, solution.as_ref(), limit, watch)),
        },
    })
}

/// The retries of a walk that was broken off: its wrong placements so far, and the subtrees that it
/// has yet to visit.
fn finish(
    walk: &mut Walk,
    blanks: &Blanks,
    solution: Option<&Grid>,
    limit: u64,
    watch: &mut Watch,
) -> Result<u64> {
    let right_digit = |depth| solution.map(|solution| digit_bit(solution.0[blanks.cell(depth)]));
    let right =
        (0..walk.depth).take_while(|&depth| Some(walk.path[depth]) == right_digit(depth)).count();
    let (mut frontier, mut sets) = (Frontier::new()?, Sets::new());
    let mut spare = limit.checked_sub(walk.placements - right as u64).ok_or(Error::Limit)?;
    let mut add_subtree = |root: Node, path: &[_]| {
        let size = match frontier.size(blanks, root, path.len()) {
            Some(size) => size,
            None => sets.size(
                &blanks.filled(path),
                blanks.cell(path.len()),
                root.untried(),
                spare,
                watch,
            )?,
        };
        spare = spare.checked_sub(size).ok_or(Error::Limit)?;
        Ok::<_, Error>(())
    };
    // Back out of the wrong digits. The solution's own is then still untried at depth `right`.
    while let Some((mut node, depth)) = walk.forks.pop() {
        if depth > right || solution.is_none() {
            add_subtree(node, &walk.path[..depth])?;
            continue;
        }
        for (depth, digit) in
            (right..blanks.count).filter_map(|depth| Some((depth, right_digit(depth)?)))
        {
            add_subtree(node.with_untried(node.untried() & (digit - 1)), &walk.path[..depth])?;
            (walk.path[depth], node) = (digit, blanks.link(depth).follow(node, digit));
        }
        break;
    }
    Ok(limit - spare)
}
