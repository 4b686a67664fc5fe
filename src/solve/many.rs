//! Puzzles with many solutions, or very hard ones: work that takes options.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::partition::partition;
use super::query::{Keep, Puzzle, Query};
use super::search::Listener;
use crate::grid::digit_bit;
use crate::run::{Job, Watch};
use crate::{Cell, Error, Grid, Marks, Options, Result};

/// A count that passes this many solutions is worth threads.
pub(super) const COUNT_ALONE: u64 = 4096;
/// The parts of a shared count differ much in size, so each thread needs many.
const PARTS_PER_THREAD: usize = 64;

pub(super) const ZERO_LIMIT: Error = Error::BadArgument("a limit is at least 1");

/// Lets a watch stop a search.
pub(super) struct Watched<'a, 'job> {
    watch: &'a mut Watch<'job>,
    visit: Option<&'a mut dyn FnMut(&Grid) -> bool>,
    /// Is told of solutions as they are found, and says whether more are wanted.
    tally: Option<&'a dyn Fn(&Watch, u64) -> bool>,
    tallied: u64,
    result: Result<()>,
}

impl<'a, 'job> Watched<'a, 'job> {
    #[inline(always)]
    pub(super) fn new(watch: &'a mut Watch<'job>) -> Self {
        Self { watch, visit: None, tally: None, tallied: 0, result: Ok(()) }
    }

    #[inline(always)]
    pub(super) fn run(mut self, query: Query) -> Result<u64> {
        let found = Query { listener: Some(&mut self), ..query }.count();
        self.result?;
        self.tally_up_to(found);
        Ok(found)
    }

    #[inline(always)]
    fn tally_up_to(&mut self, found: u64) -> bool {
        // Each of the searches for a smallest solution counts from zero.
        let new = found.saturating_sub(std::mem::replace(&mut self.tallied, found));
        self.tally.is_none_or(|tally| tally(self.watch, new))
    }
}

impl Listener for Watched<'_, '_> {
    fn wants_solutions(&self) -> bool {
        self.visit.is_some()
    }

    fn solution(&mut self, solution: &Grid) -> bool {
        if self.watch.can_stop() {
            // The visitor may be slow, so guesses are no measure of time.
            self.result = self.watch.check();
        }
        self.result.is_ok() && self.visit.as_mut().is_none_or(|visit| visit(solution))
    }

    fn pause(&mut self, found: u64) -> bool {
        let wanted = self.tally_up_to(found);
        self.result = self.watch.check();
        wanted && self.result.is_ok()
    }
}

fn report(watch: &Watch, solutions: u64) -> bool {
    watch.advance(solutions);
    true
}

/// The smaller of the number of solutions and `limit`, which is at least 1.
///
/// Large counts use threads. Progress is in solutions, with no total.
#[inline]
pub fn count<'a>(puzzle: impl Into<Puzzle<'a>>, limit: u64, options: &Options) -> Result<u64> {
    let puzzle = puzzle.into();
    let count = match limit {
        0 => return Err(ZERO_LIMIT),
        1..=COUNT_ALONE if options.timeout.is_none() && options.progress.is_none() => {
            Query::new(puzzle, limit).count()
        }
        _ => count_watched(puzzle, limit, &mut Job::new(options, 0).watch(options))?,
    };
    if count == 0 {
        puzzle.check()?;
    }
    Ok(count)
}

fn count_watched(puzzle: Puzzle, limit: u64, watch: &mut Watch) -> Result<u64> {
    if limit > 4 * COUNT_ALONE && !watch.is_alone() {
        let few = Watched::new(watch).run(Query::new(puzzle, COUNT_ALONE))?;
        if few < COUNT_ALONE {
            return Ok(few);
        }
        return count_shared(puzzle, limit, watch);
    }
    Watched { tally: Some(&report), ..Watched::new(watch) }.run(Query::new(puzzle, limit))
}

fn count_shared(puzzle: Puzzle, limit: u64, watch: &mut Watch) -> Result<u64> {
    let threads = watch.threads_for(usize::try_from(limit / COUNT_ALONE).unwrap_or(usize::MAX));
    let parts = partition(&puzzle.to_marks(), PARTS_PER_THREAD * threads)?;
    let total = AtomicU64::new(0);
    let tally =
        |watch: &Watch, new| report(watch, new) && total.fetch_add(new, Relaxed) + new < limit;
    watch.for_each(threads, parts.iter(), |part, watch| {
        let wanted = limit.saturating_sub(total.load(Relaxed));
        if wanted > 0 {
            Watched { tally: Some(&tally), ..Watched::new(watch) }
                .run(Query::new(part.into(), wanted))?;
        }
        Ok(())
    })?;
    Ok(total.into_inner().min(limit))
}

/// Calls `visit` once with each solution, until it returns `false`, and counts the calls.
///
/// The order may vary with the CPU and the release. Progress is in solutions, with no total.
pub fn enumerate<'a>(
    puzzle: impl Into<Puzzle<'a>>,
    options: &Options,
    mut visit: impl FnMut(&Grid) -> bool,
) -> Result<u64> {
    let (puzzle, job) = (puzzle.into(), Job::new(options, 0));
    puzzle.check()?;
    let watch = &mut job.watch(options);
    Watched { visit: Some(&mut visit), tally: Some(&report), ..Watched::new(watch) }
        .run(Query::new(puzzle, u64::MAX))
}

/// The smallest solution within pencil marks, which can be far harder than any grid of givens.
pub fn smallest_within(marks: &Marks, options: &Options) -> Result<Grid> {
    let mut solution = Grid::EMPTY;
    let query = Query { keep: Keep::Smallest(&mut solution), ..Query::new(marks.into(), 2) };
    match Watched::new(&mut Job::new(options, 0).watch(options)).run(query)? {
        0 => Err(Error::NoSolution),
        _ => Ok(solution),
    }
}

/// The *true* candidates: each cell's digits that are in at least one solution.
///
/// Progress is in cells.
pub fn true_candidates<'a>(puzzle: impl Into<Puzzle<'a>>, options: &Options) -> Result<Marks> {
    /// Nearby solutions come cheaply, and each may show a few more candidates.
    const AT_ONCE: u64 = 4;

    let (puzzle, job) = (puzzle.into(), Job::new(options, 81));
    let watch = &mut job.watch(options);
    let (mut possible, mut seen) = (puzzle.to_marks(), Marks([0; 81]));
    for cell in Cell::all() {
        while possible[cell] != seen[cell] {
            watch.check()?;
            let query = Query {
                struck: Some((cell, seen[cell])),
                ..Query::new((&possible).into(), AT_ONCE)
            };
            let unconstrained = seen[cell] == 0;
            let mut note = |solution: &Grid| {
                seen.0
                    .iter_mut()
                    .zip(solution.0)
                    .for_each(|(seen, digit)| *seen |= digit_bit(digit));
                true
            };
            if (Watched { visit: Some(&mut note), ..Watched::new(watch) }).run(query)? < AT_ONCE {
                // The search ran to its end, so all the solutions that it could reach have been seen.
                if unconstrained {
                    possible = seen;
                }
                possible.0[cell.index()] = seen[cell];
            }
        }
        if seen[cell] == 0 {
            return Err(puzzle.failure());
        }
        watch.advance(1);
    }
    watch.finish();
    Ok(seen)
}
