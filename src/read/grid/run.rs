//! Grids that touch: no more stands between them than between their own rows or bands.
//!
//! If one has lost a row, it takes a row from the next, and so do all that follow. Such a grid may
//! look sound, so the last grids of a run are held back until the text below them confirms them.

use std::collections::VecDeque;

use super::layout;
use super::row::{Break, Row};
use super::spacers::regular_breaks;
use crate::model::{Board, Cause, Shape};
use crate::read::results::Results;

/// A grid with the wrong rows clashes in a column a third of the time or more, so this many
/// in a row do not pass.
const MAX_HELD_GRIDS: usize = 64;

/// How many sound grids show that a run goes on from another row than expected.
pub(super) const WITNESSES: usize = 3;

#[derive(Default)]
pub(super) struct Run {
    /// The strongest break inside its last grid, unless it has ended.
    gap: Option<Break>,
    /// The rows of the grids that are held back.
    rows: VecDeque<Row>,
}

impl Run {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.gap.is_some()
    }

    /// Ends it if a break of this `strength` sets its last grid apart.
    pub fn meet(&mut self, strength: Break, results: &mut Results) {
        if self.gap.is_some_and(|gap| strength > gap) {
            self.end(results);
        }
    }

    pub fn end(&mut self, results: &mut Results) {
        self.gap = None;
        self.release(results);
    }

    /// Yields the grids that are held back.
    pub fn release(&mut self, results: &mut Results) {
        self.rows.clear();
        results.hold_last(0);
    }

    /// Takes the `rows` of the last result. Too few or too many put the grids above in doubt.
    pub fn add(&mut self, rows: impl Iterator<Item = Row>, size: usize, results: &mut Results) {
        let held_rows = self.rows.len();
        self.rows.extend(rows);
        let rows = self.rows.make_contiguous();
        if rows.len() - held_rows != size {
            let cause = Cause::Unclear("this grid or one below it has a row too few or too many");
            results.refuse_held(count_suspects(rows, held_rows, size, results), cause);
            return self.end(results);
        }
        self.gap = Some(gap_in(&rows[held_rows..]));
        self.rows.drain(..self.rows.len().saturating_sub(MAX_HELD_GRIDS * size));
        results.hold_last(self.rows.len() / size);
    }
}

/// How many of the grids before the row `damaged` may have taken rows from their neighbours. The
/// true grids would end with the last row, so the doubt goes up as far as those are sound.
fn count_suspects(rows: &[Row], damaged: usize, size: usize, results: &Results) -> usize {
    let is_repeat = |pair: &[Row]| pair[0].cells().eq(pair[1].cells());
    if rows.len() == damaged + size + 1 && rows[damaged..].windows(2).any(is_repeat) {
        return 0;
    }
    let is_suspect = |(as_read, shifted): &(&[Row], &[Row])| {
        regular_breaks(size, |index| shifted[index].above.strength).is_some()
            && (is_sound(shifted, results) || !is_sound(as_read, results))
    };
    rows[..damaged].rchunks_exact(size).zip(rows.rchunks_exact(size)).take_while(is_suspect).count()
}

/// The row where the second grid of a run starts, if the grids from there on are sound. The run
/// has just these `rows` if it `has_ended`.
pub(super) fn second_start(
    rows: &[Row],
    size: usize,
    has_ended: bool,
    results: &Results,
) -> Option<usize> {
    let starts_grids = |&start: &usize| {
        start + size <= rows.len()
            && rows[start].above.strength == gap_in(&rows[..size])
            && rows[start..].chunks_exact(size).take(WITNESSES).all(|grid| is_sound(grid, results))
    };
    let leaves_scrap = |start: usize| has_ended && !(rows.len() - start).is_multiple_of(size);
    let starts = (1..=size + 1).filter(starts_grids);
    starts.min_by_key(|&start| (leaves_scrap(start), start.abs_diff(size)))
}

/// The strongest break inside a grid.
pub(super) fn gap_in(grid: &[Row]) -> Break {
    grid[1..].iter().map(|row| row.above.strength).max().unwrap_or_default()
}

/// Whether the rows of `grid` read as one whose givens break no rule that is known.
pub(super) fn is_sound(grid: &[Row], results: &Results) -> bool {
    let Ok(draft) = layout::read(grid, grid.len(), &results.alphabet) else { return false };
    let stated = draft.rules.regions.as_ref().or(results.stated_shape.as_ref());
    match stated.cloned().map_or_else(|| Shape::square(grid.len()), Ok) {
        Ok(shape) => Board::new(&shape, &draft.cells).and_then(|board| board.check()).is_ok(),
        Err(_) => !draft.has_clash_in_column(),
    }
}
