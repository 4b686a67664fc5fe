//! Puzzles with many solutions, or very hard ones: work that takes options.

use super::product;
use super::query::{Clues, Goal, Query};
use super::watched::Watched;
use crate::run::{Job, Watch};
use crate::solve::candidates;
use crate::{Digits, Error, Grid, Marks, Options, Result};

/// Up to this many solutions are found one by one, on one thread. More are counted by multiplying.
pub(crate) const FEW_SOLUTIONS: u64 = 128;

pub(crate) const ZERO_LIMIT: Error = Error::BadArgument("a limit is at least 1");

/// The smaller of the number of solutions and `limit`, which is at least 1.
///
/// Large counts use threads. Progress is in solutions, with no total.
#[inline]
pub fn count<'a>(puzzle: impl Into<Clues<'a>>, limit: u64, options: &Options) -> Result<u64> {
    let puzzle = puzzle.into();
    let count = match limit {
        0 => return Err(ZERO_LIMIT),
        1..=FEW_SOLUTIONS if options.timeout.is_none() && options.progress.is_none() => {
            Query::counting(puzzle, limit).count()
        }
        _ => count_watched(puzzle, limit, &mut Job::new(options, 0).watch(options))?,
    };
    if count == 0 {
        puzzle.check()?;
    }
    Ok(count)
}

/// As [`count`], but clashing givens just give 0.
pub(crate) fn count_watched(puzzle: Clues, limit: u64, watch: &mut Watch) -> Result<u64> {
    let first = if limit <= FEW_SOLUTIONS { limit } else { FEW_SOLUTIONS / 2 };
    let found = Watched::new(watch).run(Query::counting(puzzle, first))?;
    if found < first || first == limit {
        Ok(found)
    } else {
        product::count(&puzzle.to_marks(), limit, watch)
    }
}

/// Calls `visit` once with each solution, until it returns `false`, and counts the calls.
///
/// The order may vary with the CPU and the release. Progress is in solutions, with no total.
pub fn enumerate<'a>(
    puzzle: impl Into<Clues<'a>>,
    options: &Options,
    mut visit: impl FnMut(&Grid) -> bool,
) -> Result<u64> {
    let (puzzle, job) = (puzzle.into(), Job::new(options, 0));
    puzzle.check()?;
    let mut visit = |solution: &Grid| {
        if options.progress.is_some() {
            job.advance(1);
        }
        visit(solution)
    };
    Watched::new(&mut job.watch(options))
        .visiting(&mut visit)
        .run(Query::counting(puzzle, u64::MAX))
}

/// The smallest solution within pencil marks, which can be far harder than any grid of givens.
pub fn smallest_within(marks: &Marks, options: &Options) -> Result<Grid> {
    smallest_within_and_check(marks, options).map(|(solution, _)| solution)
}

/// What [`smallest_within`] gives, and whether that is the only solution.
pub(crate) fn smallest_within_and_check(marks: &Marks, options: &Options) -> Result<(Grid, bool)> {
    let mut solution = Grid::EMPTY;
    let query = Query::new(Goal::SmallestOf(marks.into(), &mut solution.0), 2);
    match Watched::new(&mut Job::new(options, 0).watch(options)).run(query)? {
        0 => Err(Error::NoSolution),
        count => Ok((solution, count == 1)),
    }
}

/// The one solution within pencil marks, or [`Error::Multiple`].
pub(crate) fn unique_within(marks: &Marks, watch: &mut Watch) -> Result<Grid> {
    let mut solution = Grid::EMPTY;
    let mut keep = |found: &Grid| {
        solution = *found;
        true
    };
    match Watched::new(watch).visiting(&mut keep).run(Query::counting(marks, 2))? {
        0 => Err(Error::NoSolution),
        1 => Ok(solution),
        _ => Err(Error::Multiple),
    }
}

/// The *true* candidates: each cell's digits that are in at least one solution.
///
/// Progress is in cells.
pub fn true_candidates<'a>(puzzle: impl Into<Clues<'a>>, options: &Options) -> Result<Marks> {
    let (puzzle, job) = (puzzle.into(), Job::new(options, 81));
    let watch = &mut job.watch(options);
    let mut search = |marks: &[Digits], limit, note: &mut dyn FnMut(&[u8]), watch: &mut Watch| {
        let marks = Marks(marks.try_into().expect("there is a mark for each cell"));
        let mut visit = |solution: &Grid| {
            note(&solution.0);
            true
        };
        Watched::new(watch).visiting(&mut visit).run(Query::counting(&marks, limit))
    };
    let mut marks = puzzle.to_marks();
    match candidates::narrow(&mut marks.0, &mut [0; 81], &mut search, watch) {
        Err(Error::NoSolution) => Err(puzzle.failure()),
        result => result.map(|()| marks),
    }
}
