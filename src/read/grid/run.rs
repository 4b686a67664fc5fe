//! Grids that touch: no more stands between them than between their own rows or bands.
//!
//! If one has lost a row, it takes a row from the next, and so do all that follow. Such a grid may
//! look sound, so the last grids of a run are held back until the text below them confirms them.

use super::alignment::{Below, sure_starts};
use super::row::{Break, Row};
use super::strip::Strip;
use crate::model::Cause;
use crate::read::results::Results;

/// The limit keeps memory from growing with the input. A band lost from a sorted list of 17-clue
/// puzzles can take thousands of grids to show, but fewer such puzzles than this are known.
const MAX_UNCONFIRMED_GRIDS: usize = 50_000;

/// Among many invalid grids, only a clash below them shows that the last few have lost a row.
const MIN_HELD_GRIDS: usize = 32;

/// How many grids below one that clashes show whether it has the wrong rows or is mistyped.
pub(super) const GRIDS_AHEAD: usize = 128;

/// How many grids gather before those that are confirmed are let go.
const GRIDS_PER_CHECK: usize = 256;

#[derive(Default)]
pub(super) struct Run {
    /// The strongest break inside its last grid, unless it has ended.
    gap: Option<Break>,
    /// The rows of its last grids.
    strip: Strip,
    /// How many of those grids were left after the last check.
    unconfirmed: usize,
    /// How many of the next grids a review has seen, and found no loss among.
    reviewed: usize,
}

impl Run {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.gap.is_some()
    }

    pub fn has_reviewed_next(&self) -> bool {
        self.reviewed > 0
    }

    /// Ends it if a break of this `strength` sets its last grid apart.
    pub fn meet(&mut self, strength: Break, results: &mut Results) {
        if self.gap.is_some_and(|gap| strength > gap) {
            self.end(results);
        }
    }

    pub fn end(&mut self, results: &mut Results) {
        (self.gap, self.unconfirmed, self.reviewed) = (None, 0, 0);
        self.strip.remove(0..self.strip.rows());
        results.release_all_but(0);
    }

    /// Holds the last result, which was read from the rows of `grid`.
    pub fn add(&mut self, grid: &[Row], results: &mut Results) {
        self.set_size(grid.len(), results);
        self.gap = Some(gap_in(grid));
        self.reviewed = self.reviewed.saturating_sub(1);
        match results.last_givens().filter(|givens| givens.len() == grid.len().pow(2)) {
            Some(givens) => self.strip.extend_with(grid, givens),
            None => self.strip.extend(grid, &results.alphabet),
        }
        results.hold_last();
        // A check reads all that is held, so the more that is, the longer the next one waits.
        if self.strip.grids() >= GRIDS_PER_CHECK + self.unconfirmed * 5 / 4 {
            self.release_confirmed(results);
        }
    }

    /// Lets go of the grids that are sure whatever follows.
    fn release_confirmed(&mut self, results: &mut Results) {
        let (size, grids) = (self.strip.size, self.strip.grids());
        let is_sure = sure_starts(&self.strip, Below::Anything, results.stated_shape.as_ref());
        // Copies of one grid would never be confirmed, but a loss among them would show.
        let confirmed =
            if self.strip.repeats_one_grid() { grids } else { count_sure_grids(&is_sure, size) };
        self.unconfirmed = (grids - confirmed).clamp(MIN_HELD_GRIDS, MAX_UNCONFIRMED_GRIDS);
        self.strip.remove(0..(grids - self.unconfirmed) * size);
        results.release_all_but(self.unconfirmed);
    }

    /// Ends it with `scrap`, whose rows are too few or too many for a grid.
    pub fn end_with_scrap(&mut self, scrap: &[Row], results: &mut Results) {
        if self.is_open() {
            self.review(scrap, Below::Nothing, results);
        }
        self.end(results);
    }

    /// Grids of another size start a run of their own.
    pub fn set_size(&mut self, size: usize, results: &mut Results) {
        if self.strip.size != size {
            self.end(results);
            self.strip = Strip::new(size);
        }
    }

    /// Makes errors of the held grids that the `next` rows put in doubt, and returns how many of
    /// those rows come before the next sure grid.
    pub fn review(&mut self, next: &[Row], below: Below, results: &mut Results) -> usize {
        let (size, held) = (self.strip.size, self.strip.rows());
        self.strip.extend(next, &results.alphabet);
        let sure_starts = |below| sure_starts(&self.strip, below, results.stated_shape.as_ref());
        let mut is_sure = sure_starts(below);
        if below == Below::MoreOfTheSame && !is_sure[held] {
            // The run ends at this loss, so no later row can reveal another loss above it.
            is_sure[..held].copy_from_slice(&sure_starts(Below::Anything)[..held]);
        }
        self.strip.remove(held..held + next.len());

        let (held, next) = is_sure.split_at(held);
        let cause = Cause::Unclear("this grid or one below it has a row too few or too many");
        results.refuse_held(held.rchunks_exact(size).map(|grid| !grid[0]), cause);
        // The last grids of a run that goes on have too few below them to be judged.
        let next = if below == Below::Nothing { next } else { &next[..GRIDS_AHEAD / 2 * size] };
        self.reviewed = count_sure_grids(next, size);
        // An early check keeps the next review short.
        self.unconfirmed = 0;
        // A row that is left over from a grid above stands for no puzzle of its own.
        (0..next.len()).find(|&row| next[row] && row != 1).unwrap_or(next.len())
    }
}

/// How many grids from the top are sure as they stand.
fn count_sure_grids(is_sure: &[bool], size: usize) -> usize {
    is_sure.iter().step_by(size).take_while(|&&is_sure| is_sure).count()
}

/// The strongest break inside a grid.
pub(super) fn gap_in(grid: &[Row]) -> Break {
    grid[1..].iter().map(|row| row.above.strength).max().unwrap_or_default()
}
