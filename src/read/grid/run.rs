//! Grids that touch: no more stands between them than between their own rows or bands.
//!
//! If one has lost a row, it takes a row from the next, and so do all that follow. Such a grid may
//! look sound, so the last grids of a run are held back until the text below them confirms them.

use std::collections::VecDeque;
use std::vec::Drain;

use super::alignment::{gap_in, sure_starts};
use super::row::{Break, Row};
use crate::model::Cause;
use crate::read::results::Results;

/// Among sparse puzzles, few of the grids with the wrong rows clash in a column, so it takes many
/// to show a loss. The limit keeps memory from growing with the input.
const MAX_HELD_GRIDS: usize = 256;

/// How many grids below one that clashes show whether it has the wrong rows or is mistyped.
pub(super) const GRIDS_AHEAD: usize = 128;

#[derive(Default)]
pub(super) struct Run {
    /// The strongest break inside its last grid, unless it has ended.
    gap: Option<Break>,
    size: usize,
    /// The rows of its last grids.
    rows: VecDeque<Row>,
    /// How many of the next grids are known to have their own rows.
    confirmed: usize,
}

impl Run {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.gap.is_some()
    }

    pub fn has_confirmed_next(&self) -> bool {
        self.confirmed > 0
    }

    /// Ends it if a break of this `strength` sets its last grid apart.
    pub fn meet(&mut self, strength: Break, results: &mut Results) {
        if self.gap.is_some_and(|gap| strength > gap) {
            self.end(results);
        }
    }

    pub fn end(&mut self, results: &mut Results) {
        (self.gap, self.confirmed) = (None, 0);
        self.rows.clear();
        results.release();
    }

    /// Holds the last result, which was read from the rows of `grid`, unless it is confirmed.
    pub fn add(&mut self, grid: Drain<Row>, results: &mut Results) {
        let size = grid.len();
        self.set_size(size, results);
        self.gap = Some(gap_in(grid.as_slice()));
        if self.has_confirmed_next() {
            self.confirmed -= 1;
            self.rows.clear();
            return results.release();
        }
        self.rows.extend(grid);
        self.rows.drain(..self.rows.len().saturating_sub(MAX_HELD_GRIDS * size));
        results.hold_last(MAX_HELD_GRIDS);
    }

    /// Ends it with the first `count` of `rows`, which are too few or too many for a grid.
    pub fn end_with_scrap(&mut self, rows: &mut Vec<Row>, count: usize, results: &mut Results) {
        if !self.rows.is_empty() {
            self.review(rows, count, true, results);
        }
        self.end(results);
    }

    /// Grids of another size start a run of their own.
    pub fn set_size(&mut self, size: usize, results: &mut Results) {
        if std::mem::replace(&mut self.size, size) != size {
            self.end(results);
        }
    }

    /// Makes errors of the held grids that the first `count` of `rows` put in doubt, and returns
    /// how many of those come before the next sure grid. They are the last if the run `has_ended`.
    pub fn review(
        &mut self,
        rows: &mut Vec<Row>,
        count: usize,
        has_ended: bool,
        results: &mut Results,
    ) -> usize {
        let (size, held) = (self.size, self.rows.len());
        self.rows.extend(rows.drain(..count));
        let is_sure = sure_starts(self.rows.make_contiguous(), size, has_ended, results);
        rows.splice(..0, self.rows.drain(held..));

        let (above, below) = is_sure.split_at(held);
        let cause = Cause::Unclear("this grid or one below it has a row too few or too many");
        results.refuse_held(above.rchunks_exact(size).map(|grid| !grid[0]), cause);
        // The last grids of a run that goes on have too few below them to be judged.
        let below = if has_ended { below } else { &below[..GRIDS_AHEAD / 2 * size] };
        self.confirmed = below.iter().step_by(size).take_while(|&&is_sure| is_sure).count();
        // A row that is left over from a grid above stands for no puzzle of its own.
        (0..below.len()).find(|&row| below[row] && row != 1).unwrap_or(below.len())
    }
}
