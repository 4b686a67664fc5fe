//! The JSON of f-puzzles.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::drawings::drawings;
use super::keys::{Entry, entry, refusal};
use super::ruleset::ruleset;
use crate::model::{Board, Constraint, NO_REGION, Result, Shape, digit_bit};

/// Programs know the packed form by its start, so `size` comes first.
#[derive(Serialize)]
struct Document<'a> {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    ruleset: String,
    grid: Vec<&'a [Value]>,
    #[serde(flatten)]
    flags: BTreeMap<&'static str, bool>,
    #[serde(flatten)]
    lists: BTreeMap<&'static str, Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a [u8]>,
}

pub(super) fn write(
    board: &Board,
    title: Option<&str>,
    solution: Option<&Board>,
) -> Result<String> {
    let shape = board.shape();
    let size = shape.size();
    let constraints = [shape.constraints(), &marks_as_constraints(board)].concat();
    let cells = grid(board, &constraints)?;
    let mut document = Document {
        size,
        title,
        ruleset: ruleset(shape, &constraints),
        grid: cells.chunks(size).collect(),
        flags: BTreeMap::new(),
        lists: BTreeMap::new(),
        solution: solution.map(Board::cells),
    };
    for constraint in &constraints {
        match entry(constraint, size)? {
            Entry::Flags(keys) => document.flags.extend(keys.iter().map(|&key| (key, true))),
            Entry::Items(key, items) => document.lists.entry(key).or_default().extend(items),
        }
        for (key, drawing) in drawings(constraint, size) {
            document.lists.entry(key).or_default().push(drawing);
        }
    }
    Ok(serde_json::to_string(&document).expect("its keys are strings"))
}

/// The cells of a board of pencil marks that lack a digit.
fn marks_as_constraints(board: &Board) -> Vec<Constraint> {
    let shape = board.shape();
    let cells = board.marks().unwrap_or_default().iter().enumerate();
    let narrowed = cells.filter(|(_, marks)| (marks.count_ones() as usize) < shape.size());
    let constraint = |(index, &marks)| Constraint::PencilMarks {
        cells: vec![shape.cell(index)],
        digits: (1..=shape.size() as u8).filter(|&digit| marks & digit_bit(digit) != 0).collect(),
    };
    narrowed.map(constraint).collect()
}

fn grid(board: &Board, constraints: &[Constraint]) -> Result<Vec<Value>> {
    let shape = board.shape();
    let boxes = Shape::usual(shape.size())?;
    let mut cells = vec![json!({}); shape.cell_count()];
    for (index, cell) in cells.iter_mut().enumerate() {
        if let given @ 1.. = board.cells()[index] {
            *cell = json!({ "value": given, "given": true });
        }
        if shape.regions() != boxes.regions() {
            let region = shape.regions()[index];
            cell["region"] = json!((region != NO_REGION).then_some(region));
        }
    }
    for constraint in constraints {
        let Constraint::PencilMarks { cells: marked, digits } = constraint else { continue };
        for &place in marked {
            let cell = &mut cells[shape.index(place)];
            let mut digits: Vec<Value> = digits.iter().map(|&digit| digit.into()).collect();
            if let Some(earlier) = cell["givenPencilMarks"].as_array() {
                digits.retain(|digit| earlier.contains(digit));
            }
            if digits.is_empty() {
                return Err(refusal(constraint, ", with no digit left for a cell"));
            }
            // SudokuPad shows only the player's kind.
            cell["centerPencilMarks"] = digits.clone().into();
            cell["givenPencilMarks"] = digits.into();
        }
    }
    Ok(cells)
}
