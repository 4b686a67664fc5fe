//! The rows of one grid to a puzzle.

use super::cells::{self, Sign, Slot, is_small_puzzle};
use super::results::Results;
use super::row::{Row, counts_up};
use super::rules::Rules;
use super::{Board, Cause, Outcome, frame};

/// The side that most of `rows` are as wide as.
pub(super) fn side_of(rows: &[Row], rules: &Rules) -> usize {
    let votes = |&side: &usize| {
        rows.iter().filter(|row| row.slots.len() == side && row.doubt().is_none()).count()
    };
    // Of equals the last is taken, which should be the likeliest. One line may be a year.
    let side = rules.sides().iter().rev().copied().max_by_key(votes);
    side.filter(|side| votes(side) > 1).unwrap_or(rules.sides()[0])
}

pub(super) fn push(mut rows: Vec<Row>, results: &mut Results) {
    let lead = std::mem::take(&mut rows[0].lead);
    rows[0].lead.rule.clone_from(&lead.rule);
    let mut lead = Some(lead);
    for outcome in outcomes(&rows, &results.rules) {
        results.push_with(outcome, lead.take().unwrap_or_default());
    }
}

/// The grid that `rows` make, or the 4×4 puzzles if each is one.
pub(super) fn outcomes(rows: &[Row], rules: &Rules) -> Vec<Outcome> {
    let has_given = |row: &Row| row.signs().any(|sign| sign.value(0, rules).is_none());
    if rows.iter().all(|row| is_small_puzzle(&row.slots, rules))
        && (rows.len() != 16 || rules.side.is_some() || rows.iter().all(has_given))
    {
        return rows.iter().map(|row| cells::puzzle(&row.slots, 4, rules)).collect();
    }
    vec![read(rows, side_of(rows, rules), rules)]
}

pub(super) fn read(rows: &[Row], side: usize, rules: &Rules) -> Outcome {
    let (start, width) = (rows[0].start(), rows[0].slots.len());
    let columns = cell_columns(rows, side);
    let mut slots: Vec<Slot> = Vec::with_capacity(side * side);
    let unclear = || start.error(Cause::Unclear("the spaces do not show which cells are blank"));
    for (row, settled) in rows.iter().zip(frame::settle(rows).ok_or_else(unclear)?) {
        match &columns {
            _ if row.slots.len() == side => slots.extend(settled),
            Some(columns) if row.slots.len() > side => {
                slots.extend(columns.iter().map(|&column| row.slots[column]));
            }
            _ if width == rows.len() && rows.iter().all(|row| row.slots.len() == width) => {
                return Err(start.error(Cause::Size { found: width, expected: side }));
            }
            _ => {
                return Err(row
                    .start()
                    .error(Cause::Row { found: row.slots.len(), expected: side }));
            }
        }
    }
    if rows.len() != side {
        return Err(start.error(Cause::Rows { found: rows.len(), expected: side }));
    }
    let mut puzzle = cells::puzzle(&slots, side, rules)?;
    match frame::jigsaw(rows) {
        Some(Ok(shape)) => puzzle.shape = Some(Box::new(shape)),
        // A region may be in several pieces, which walls do not join.
        Some(Err(_)) if !rules.is_shape_stated => {
            return Err(
                start.error(Cause::Unclear("these walls do not show the regions: state them"))
            );
        }
        _ => {}
    }
    Ok(puzzle)
}

/// Which columns of the rows that are too wide hold the cells, if it is clear that the others are
/// margins, numbers of rows or spacers between boxes.
fn cell_columns(rows: &[Row], side: usize) -> Option<Vec<usize>> {
    let wide = rows.iter().filter(|row| row.slots.len() > side);
    let width = wide.clone().next()?.slots.len();
    if wide.clone().any(|row| row.slots.len() != width) {
        return None;
    }
    let signs = |column: usize| wide.clone().map(move |row| row.slots[column].sign);
    let is_empty = |&column: &usize| signs(column).all(|sign| sign == Sign::Gap);
    let is_numbers = |column: usize| counts_up(signs(column), side);
    let mut columns = (0..width).find(|column| !is_empty(column))?..width;
    columns.end = columns.clone().rfind(|column| !is_empty(column))? + 1;
    if is_numbers(0) && width == side + 1 {
        return Some((1..width).collect());
    }
    if columns.len() > side && is_numbers(columns.start) {
        columns.start += 1;
        columns.end -= usize::from(columns.len() > side && is_numbers(columns.end - 1));
    }
    let boxes = side.isqrt();
    let is_spacer = |column: &usize| (column - columns.start) % (boxes + 1) == boxes;
    if columns.len() == side + boxes - 1
        && columns.clone().filter(is_spacer).all(|column| is_empty(&column))
    {
        return Some(columns.clone().filter(|column| !is_spacer(column)).collect())
            .filter(|kept: &Vec<_>| kept.len() == side);
    }
    (columns.len() == side).then(|| columns.collect())
}

pub(super) fn has_clash_in_column(board: &Board) -> bool {
    let side = board.side();
    board.cells().is_some_and(|cells| {
        (side..cells.len()).any(|cell| {
            cells[cell] != 0
                && (cell % side..cell).step_by(side).any(|above| cells[above] == cells[cell])
        })
    })
}
