//! Where the grids of a run start, if rows may have been lost or repeated.
//!
//! Each way to cut the rows into grids and scraps has a cost, for the slips that it supposes. A
//! grid is sure if all the cheapest ways have it.

use std::ops::Range;

use super::layout;
use super::row::{Break, Row};
use super::spacers::regular_breaks;
use crate::model::{Board, Shape};
use crate::read::draft::Draft;
use crate::read::results::Results;

const MISTYPED_GRID: u32 = 1;
/// A mistyped grid that rows above it have also moved. Were it no dearer, a file of nothing but
/// such grids would be cut anywhere.
const MOVED_AND_MISTYPED_GRID: u32 = 4;
const LOST_OR_REPEATED_ROW: u32 = 3;
const OTHER_SCRAP: u32 = 2 * LOST_OR_REPEATED_ROW;
/// A cut that costs more must also halve the cost of the rows as they stand. Otherwise the file
/// just has many invalid grids, and a clash in it is no sign of a lost row.
const FEW_SLIPS: u32 = 2 * OTHER_SCRAP;

/// For each row, whether a sure grid starts there. The first row starts a grid or a scrap, and the
/// last ends one if the run `has_ended`.
pub(super) fn sure_starts(
    rows: &[Row],
    size: usize,
    has_ended: bool,
    results: &Results,
) -> Vec<bool> {
    let sound_starts = sound_starts(rows, size, results);
    let pieces = pieces(rows, size, has_ended, &sound_starts);
    let mut before = vec![u32::MAX; rows.len() + 1];
    let mut after = before.clone();
    before[0] = 0;
    after[if has_ended { rows.len() } else { rows.len() + 1 - size }..].fill(0);
    for (Range { start, end }, cost) in pieces.iter().cloned() {
        before[end] = before[end].min(before[start].saturating_add(cost));
    }
    for (Range { start, end }, cost) in pieces.iter().rev().cloned() {
        after[start] = after[start].min(after[end].saturating_add(cost));
    }

    let clashes = sound_starts.iter().step_by(size).filter(|&&is_sound| !is_sound).count();
    if after[0] > FEW_SLIPS.max(clashes as u32 * MISTYPED_GRID / 2) {
        let starts_grid = |row: usize| row.is_multiple_of(size) && row + size <= rows.len();
        return (0..rows.len()).map(starts_grid).collect();
    }

    let is_cheapest = |(piece, cost): &&(Range<usize>, u32)| {
        before[piece.start].saturating_add(*cost).saturating_add(after[piece.end]) == after[0]
    };
    let cheapest = pieces.iter().filter(is_cheapest).map(|(piece, _)| piece.clone());
    let mut claims = vec![0; rows.len()];
    cheapest.clone().flatten().for_each(|row| claims[row] += 1);
    let mut is_sure = vec![false; rows.len()];
    for grid in cheapest.filter(|piece| piece.len() == size) {
        is_sure[grid.start] = grid.clone().all(|row| claims[row] == 1);
    }
    is_sure
}

/// Each range of rows that could be a grid or what is left of one, with its cost, from the top.
fn pieces(
    rows: &[Row],
    size: usize,
    has_ended: bool,
    sound_starts: &[bool],
) -> Vec<(Range<usize>, u32)> {
    let gap = gap_in(&rows[..size]);
    let is_edge = |&index: &usize| {
        index.is_multiple_of(size)
            || rows.get(index).map_or(has_ended, |it| it.above.strength >= gap)
    };
    let is_repeat = |pair: &[Row]| pair[0].cells().eq(pair[1].cells());
    let cost = |piece: Range<usize>| {
        let own = &rows[piece.clone()];
        if own.len() != size {
            let has_repeat = own.len() == size + 1 && own.windows(2).any(is_repeat);
            let is_one_slip = own.len() == size - 1 || has_repeat;
            return Some(if is_one_slip { LOST_OR_REPEATED_ROW } else { OTHER_SCRAP });
        }
        let clash = match piece.start.is_multiple_of(size) {
            true => MISTYPED_GRID,
            false => regular_breaks(size, |row| own[row].above.strength)
                .map(|_| MOVED_AND_MISTYPED_GRID)?,
        };
        Some(if sound_starts[piece.start] { 0 } else { clash })
    };
    let mut pieces = Vec::new();
    for start in (0..rows.len()).filter(is_edge) {
        let ends = (start + 1..=rows.len().min(start + size + 1)).filter(is_edge);
        pieces.extend(ends.filter_map(|end| Some((start..end, cost(start..end)?))));
    }
    pieces
}

/// For each row, whether a grid whose givens break no rule could start there. If hardly any fits
/// its regions, they may be a jigsaw's that nobody has stated, and then only columns count.
fn sound_starts(rows: &[Row], size: usize, results: &Results) -> Vec<bool> {
    let read = |grid| layout::read(grid, size, &results.alphabet).ok();
    let (by_rules, by_columns): (Vec<_>, Vec<_>) = (rows.windows(size).map(read))
        .map(|draft| draft.filter(|draft| !draft.has_clash_in_column()))
        .map(|draft| (draft.as_ref().is_some_and(|it| is_sound(it, results)), draft.is_some()))
        .unzip();
    let sound = by_rules.iter().filter(|&&is_sound| is_sound).count();
    if 2 * sound >= rows.len() / size { by_rules } else { by_columns }
}

/// Whether its givens break no rule of the shape that it seems to have.
pub(super) fn is_sound(draft: &Draft, results: &Results) -> bool {
    let stated = draft.rules.regions.as_ref().or(results.stated_shape.as_ref());
    let shape = stated.cloned().map_or_else(|| Shape::square(draft.size()), Ok);
    shape.and_then(|shape| Board::new(&shape, &draft.cells)?.check()).is_ok()
}

/// The strongest break inside a grid.
pub(super) fn gap_in(grid: &[Row]) -> Break {
    grid[1..].iter().map(|row| row.above.strength).max().unwrap_or_default()
}
