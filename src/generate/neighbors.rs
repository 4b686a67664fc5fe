//! The proper puzzles that differ from a grid in a few givens.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::minimize::is_minimal;
use crate::memory;
use crate::model::sets::bits;
use crate::model::{ALL_DIGITS, Error, Grid, Marks, Result};
use crate::run::{Job, Options, Watch};
use crate::solve::classic::{Sightings, basic_candidates, lone_candidates, unique};
use crate::symmetry::{Symmetry, canonical};

/// A thread repays its start over this many parts of the search.
const PARTS_PER_THREAD: usize = 16;

/// Which puzzles are the [`neighbors`] of a grid. The forums write the default as {-1+1}.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighborhood {
    /// How many givens are taken away, up to [`MAX_REMOVE`](Self::MAX_REMOVE).
    pub remove: usize,
    /// How many are then added, up to [`MAX_ADD`](Self::MAX_ADD). One may go in any cell that is
    /// empty by then, and may be one that was taken away.
    pub add: usize,
    /// Whether a puzzle with a given to spare is left out.
    pub is_minimal: bool,
}

impl Default for Neighborhood {
    fn default() -> Self {
        Self::new(1, 1)
    }
}

impl Neighborhood {
    /// The most givens that can be taken away.
    pub const MAX_REMOVE: usize = 2;
    /// The most that can be added. Each multiplies the work by about a hundred.
    pub const MAX_ADD: usize = 3;

    /// All the proper puzzles at {-`remove`+`add`}, minimal or not.
    pub const fn new(remove: usize, add: usize) -> Self {
        Self { remove, add, is_minimal: false }
    }

    /// [`Error::BadArgument`] if it is past the limits.
    pub fn check(&self) -> Result<()> {
        if self.remove > Self::MAX_REMOVE {
            return Err(Error::BadArgument("at most 2 givens can be removed"));
        }
        if self.add > Self::MAX_ADD {
            return Err(Error::BadArgument("at most 3 givens can be added"));
        }
        Ok(())
    }
}

/// Every proper puzzle in the `neighborhood` of `grid`, which must obey the rules, but may have any
/// number of solutions.
///
/// They come in rising order, read as 81-digit numbers. Of those that are isomorphs only the first is
/// kept, and `grid` itself and its isomorphs are left out. Progress is in parts of the search.
pub fn neighbors(grid: &Grid, neighborhood: Neighborhood, options: &Options) -> Result<Vec<Grid>> {
    neighborhood.check()?;
    let found = Found { own_form: canonical(grid)?, by_form: Mutex::default(), neighborhood };
    let Neighborhood { remove, add, .. } = neighborhood;
    let removals = removals(grid, remove);
    // Where several givens are added, each cell for the first of them makes a part.
    let parts_each = if add > 1 { 81 } else { 1 };
    let parts = removals.len() * parts_each;
    let job = Job::new(options, parts as u64);
    let watch = &mut job.watch(options);
    watch.check()?;
    let seen_without = if (remove, add) == (2, 1) { sightings(grid, watch)? } else { Vec::new() };
    watch.for_each(parts / PARTS_PER_THREAD, 0..parts, |part, watch| {
        let removed = &removals[part / parts_each];
        let rest = without(grid, removed);
        match add {
            0 if unique(&rest).is_ok() => found.insert(rest)?,
            0 => {}
            1 => {
                let mut seen = Sightings::NONE;
                let known = removed.iter().filter_map(|&cell| seen_without.get(cell));
                known.for_each(|known| seen.merge(known));
                found.add_last(&rest, 0, seen)?;
            }
            _ => found.add_from(&rest, part % parts_each, add, watch)?,
        }
        watch.advance(1);
        Ok(())
    })?;
    watch.finish();
    found.into_sorted()
}

/// Each set of `count` cells that have givens.
fn removals(grid: &Grid, count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |sets, _| {
        let longer = |set: Vec<usize>| {
            let later = set.last().map_or(0, |last| last + 1)..81;
            later.filter(|&cell| grid.0[cell] != 0).map(move |cell| [&set[..], &[cell]].concat())
        };
        sets.into_iter().flat_map(longer).collect()
    })
}

fn without(grid: &Grid, cells: &[usize]) -> Grid {
    let mut rest = *grid;
    cells.iter().for_each(|&cell| rest.0[cell] = 0);
    rest
}

/// Every digit in each empty cell from `first` on.
fn additions(grid: &Grid, first: usize) -> Marks {
    Marks(std::array::from_fn(
        |cell| if cell >= first && grid.0[cell] == 0 { ALL_DIGITS } else { 0 },
    ))
}

/// For each cell, what the solutions of `grid` without that given show. They remain solutions when a
/// second one goes, and rule out most of what could be added then.
fn sightings(grid: &Grid, watch: &mut Watch) -> Result<Vec<Sightings>> {
    let mut seen = vec![Sightings::NONE; 81];
    for cell in (0..81).filter(|&cell| grid.0[cell] != 0) {
        watch.check()?;
        let rest = without(grid, &[cell]);
        lone_candidates(&rest, &additions(&rest, 0), &mut seen[cell]);
    }
    Ok(seen)
}

/// The neighbours so far, which threads share.
struct Found {
    neighborhood: Neighborhood,
    own_form: Grid,
    /// The smallest one with each canonical form.
    by_form: Mutex<HashMap<Grid, Grid>>,
}

impl Found {
    /// Adds `count` givens to `grid`, at least two: one in `cell`, and the others after it.
    fn add_from(&self, grid: &Grid, cell: usize, count: usize, watch: &mut Watch) -> Result<()> {
        let mut candidates = [0; 81];
        if grid.0[cell] != 0 || !basic_candidates(grid, &mut candidates) {
            return Ok(());
        }
        let mut larger = *grid;
        for digit in bits(candidates[cell]) {
            watch.check()?;
            larger.0[cell] = digit as u8 + 1;
            if count == 2 {
                self.add_last(&larger, cell + 1, Sightings::NONE)?;
            } else {
                (cell + 1..81)
                    .try_for_each(|next| self.add_from(&larger, next, count - 1, watch))?;
            }
        }
        Ok(())
    }

    /// Adds to `grid` each given, in a cell from `first` on, that makes it proper.
    fn add_last(&self, grid: &Grid, first: usize, mut seen: Sightings) -> Result<()> {
        let lone = lone_candidates(grid, &additions(grid, first), &mut seen);
        for (cell, &digits) in lone.0.iter().enumerate() {
            for digit in bits(digits) {
                let mut puzzle = *grid;
                puzzle.0[cell] = digit as u8 + 1;
                self.insert(puzzle)?;
            }
        }
        Ok(())
    }

    fn insert(&self, puzzle: Grid) -> Result<()> {
        let form = canonical(&puzzle)?;
        if form != self.own_form
            && (!self.neighborhood.is_minimal || is_minimal(&puzzle, Symmetry::None)?)
        {
            let mut by_form = self.by_form.lock().unwrap_or_else(PoisonError::into_inner);
            by_form.try_reserve(1)?;
            let smallest = by_form.entry(form).or_insert(puzzle);
            *smallest = puzzle.min(*smallest);
        }
        Ok(())
    }

    fn into_sorted(self) -> Result<Vec<Grid>> {
        let by_form = self.by_form.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut puzzles = memory::with_capacity(by_form.len())?;
        puzzles.extend(by_form.into_values());
        puzzles.sort_unstable();
        Ok(puzzles)
    }
}
