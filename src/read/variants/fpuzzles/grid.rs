//! The `grid` of f-puzzles: givens, entries, regions, and the digits that a cell may hold.

use serde::de::{Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer};

use super::value::{Value, digits};
use crate::model::{Cause, Cell, Constraint, MAX_SIZE, NO_REGION, Shape};
use crate::read::draft::Draft;
use crate::read::rules::{cause_of, fault_in};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct GridCell {
    value: Value,
    given: Option<bool>,
    /// Nothing for the usual box.
    #[serde(deserialize_with = "region")]
    region: Option<u8>,
    given_pencil_marks: Option<Vec<Value>>,
    /// How old files state odd and even cells.
    parity: Option<Parity>,
    // The player's notes and colours.
    center_pencil_marks: IgnoredAny,
    corner_pencil_marks: IgnoredAny,
    highlight: IgnoredAny,
    c: IgnoredAny,
    c_array: IgnoredAny,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
enum Parity {
    Odd,
    Even,
}

fn region<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u8>, D::Error> {
    Ok(Some(Value::deserialize(value)?.number().map_err(D::Error::custom)?.unwrap_or(NO_REGION)))
}

pub(super) fn draft(rows: &[Vec<GridCell>]) -> Result<Draft, Cause> {
    let size = rows.len();
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(Cause::Shape(format!("a board has 1 to {MAX_SIZE} rows, not {size}")));
    }
    if let Some(row) = rows.iter().find(|row| row.len() != size) {
        return Err(Cause::Row { found: row.len(), expected: size });
    }
    let mut draft = Draft::of_rules(vec![0; size * size], regions(rows)?, Vec::new());
    for (index, cell) in rows.iter().flatten().enumerate() {
        let value = cell.value.number().ok().map(Option::unwrap_or_default);
        match value.filter(|&value: &u8| usize::from(value) <= size) {
            None => return Err(Cause::Number { size }),
            Some(0) => {}
            Some(given) if cell.given == Some(true) => draft.cells[index] = given,
            Some(entry) => draft.enter(index, entry),
        }
        let cells = || vec![Cell::at(index / size, index % size)];
        if let Some(marks @ [_, ..]) = cell.given_pencil_marks.as_deref() {
            let digits = digits(marks).map_err(|reason| fault_in("givenPencilMarks", reason))?;
            draft.rules.push(Constraint::PencilMarks { cells: cells(), digits })?;
        }
        match cell.parity {
            Some(Parity::Odd) => draft.rules.push(Constraint::Odd { cells: cells() })?,
            Some(Parity::Even) => draft.rules.push(Constraint::Even { cells: cells() })?,
            None => {}
        }
    }
    Ok(draft)
}

fn regions(rows: &[Vec<GridCell>]) -> Result<Shape, Cause> {
    let boxes = Shape::usual(rows.len()).map_err(cause_of)?;
    let stated = rows.iter().flatten().map(|cell| cell.region);
    if stated.clone().all(|region| region.is_none()) {
        return Ok(boxes);
    }
    let regions = stated.zip(boxes.regions()).map(|(region, &usual)| region.unwrap_or(usual));
    Shape::from_regions(&regions.collect::<Vec<_>>()).map_err(cause_of)
}
