//! One thread's share of a batch.

use arrayvec::ArrayVec;

use super::grids::{Grids, MAX_CHUNK};
use super::interleave::{self, UNKNOWN};
use super::many::count_watched;
use super::puzzle_lanes::{self, Progress};
use super::query::{Goal, Query};
use crate::model::check_range;
use crate::run::Watch;
use crate::{Error, Grid, Result};

/// Works through `grids`, and gives `record` a result for each, even if it is stopped.
pub fn run(mut grids: Grids, watch: &mut Watch, record: impl FnOnce(&[Result<u64>])) -> Result<()> {
    let mut known = [UNKNOWN; MAX_CHUNK];
    interleave::run(&mut grids, &mut known);
    let (mut results, mut filled) =
        (ArrayVec::<Result<u64>, MAX_CHUNK>::new(), [[0; 81]; puzzle_lanes::GRIDS]);
    let (mut stopped, mut done) = (Ok(()), grids.cells().len() as u64);
    for first in (0..grids.cells().len()).step_by(puzzle_lanes::GRIDS) {
        let group = first..grids.cells().len().min(first + puzzle_lanes::GRIDS);
        stopped = stopped.and_then(|()| watch.check());
        let progress = stopped
            .as_ref()
            .ok()
            .and_then(|()| puzzle_lanes::propagate(&grids.cells()[group.clone()], &mut filled));
        for (lane, index) in group.enumerate() {
            let count = match (known[index], &stopped) {
                (UNKNOWN, Ok(())) => finish(
                    &mut grids,
                    index,
                    progress.as_ref().map(|all| (all[lane], &filled[lane])),
                    watch,
                ),
                (UNKNOWN, Err(error)) => Err(error.clone()),
                (count, _) => Ok(count.into()),
            };
            match count {
                Ok(0) => results.push(without_solution(&grids, index)),
                Ok(count) => results.push(Ok(count)),
                Err(error) => {
                    if error == Error::Cancelled {
                        (stopped, done) = (stopped.and(Err(Error::Cancelled)), done - 1);
                    }
                    results.push(Err(error));
                }
            }
        }
    }
    watch.advance(done);
    record(results.as_slice());
    stopped
}

/// Counts, and perhaps solves, one grid, from its head start if it has one.
#[inline(always)]
fn finish(
    grids: &mut Grids,
    index: usize,
    head_start: Option<(Progress, &[u8; 81])>,
    watch: &mut Watch,
) -> Result<u64> {
    check_range(&grids.cells()[index], 9)?;
    match (head_start, grids) {
        (Some((Progress::Dead, _)), _) => Ok(0),
        (Some((Progress::Solved, _)), Grids::Count(..)) => Ok(1),
        (Some((Progress::Solved, solution)), Grids::Solve(grids)) => {
            grids[index] = *solution;
            Ok(1)
        }
        (Some((Progress::Partly, &cells)), Grids::Solve(grids)) => {
            Ok(Query::new(Goal::SmallestOf((&Grid(cells)).into(), &mut grids[index]), 2).count())
        }
        (None, Grids::Solve(grids)) => Ok(Query::new(Goal::Smallest(&mut grids[index]), 2).count()),
        (_, Grids::Count(grids, limit)) => {
            let start = Grid(*head_start.map_or(&grids[index], |(_, cells)| cells));
            watch.for_item(|watch| count_watched((&start).into(), *limit, watch))
        }
    }
}

#[cold]
fn without_solution(grids: &Grids, index: usize) -> Result<u64> {
    Grid(grids.cells()[index]).check()?;
    if matches!(grids, Grids::Solve(_)) { Err(Error::NoSolution) } else { Ok(0) }
}
