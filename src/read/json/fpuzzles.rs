//! The JSON of f-puzzles, in which a cell is an object, and any further list or flag is a rule.

use serde::Deserialize;
use serde_json::Value;

use super::node::{Field, get, parsed, text_of};
use crate::model::{Cause, Cell, Constraint, MAX_SIZE, Shape};
use crate::read::cells::Content;
use crate::read::rules::{Rules, cause_of, switch, unknown, variant_in};

/// The keys of a cell that say nothing of its value, or that [`regions`] reads.
const CELL_NOTES: [&str; 6] = ["region", "c", "cArray", "highlight", "style", "label"];

/// Keys whose lists state no rule.
const SETTINGS: [&str; 6] =
    ["grid", "solution", "disabledlogic", "truecandidatesoptions", "fogofwar", "foglight"];

/// The cell that an object stands for, here or in ipuz, where `given` holds the value.
pub(super) fn cell(fields: &[Field]) -> Content {
    let is_note = |key: &str| CELL_NOTES.contains(&key) || key.ends_with("PencilMarks");
    if !fields.iter().all(|Field { key, .. }| key == "value" || key == "given" || is_note(key)) {
        return Content::Word(1);
    }
    let text = |key| get(fields, key).map(text_of).unwrap_or_default();
    let written = match (&*text("given"), text("value")) {
        ("true", value) => Content::of(value.as_bytes()),
        ("" | "false", value) => match value.parse() {
            Ok(entry @ 1..) => Content::Entry(entry),
            _ => Content::of(value.as_bytes()),
        },
        (given, _) => Content::of(given.as_bytes()),
    };
    if written == Content::Empty { Content::BLANK } else { written }
}

/// The rules of the object, if it is in this form.
pub(super) fn rules(fields: &[Field]) -> Option<Result<Rules, Cause>> {
    let grid = get(fields, "grid")?;
    let start = grid.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(3);
    start.eq(*b"[[{").then(|| rules_of(fields, &parsed(grid)))
}

fn rules_of(fields: &[Field], grid: &Value) -> Result<Rules, Cause> {
    let mut rules = Rules { regions: regions(grid)?, ..Rules::default() };
    let is_set = |key| get(fields, key) == Some("true");
    for Field { key, value, .. } in fields.iter().filter(|field| !SETTINGS.contains(&&*field.key)) {
        match (&**key, parsed(value)) {
            (_, value) if switch(&value) == Some(false) => {}
            ("diagonal+" | "diagonal-", _) if is_set("diagonal+") && is_set("diagonal-") => {
                rules.push(Constraint::Diagonals)?;
            }
            ("antiknight", _) => rules.push(Constraint::AntiKnight)?,
            (key @ "thermometer", value) => {
                for thermometer in Vec::<Lines>::deserialize(value).map_err(|_| unknown(key))? {
                    for cells in thermometer.lines {
                        rules.push(Constraint::Thermometer { cells })?;
                    }
                }
            }
            (key, Value::Array(_) | Value::Bool(_)) => return Err(unknown(key)),
            (key, value) => rules.add(key, &value)?,
        }
    }
    // Prose usually repeats what the keys say, but a rule that none of them holds is not read.
    let is_classic = rules.constraints.is_empty()
        && rules.regions.iter().all(|shape| shape.box_size().is_some());
    match get(fields, "ruleset").and_then(|prose| variant_in(prose.as_bytes())) {
        Some(variant) if is_classic => Err(unknown(variant)),
        _ => Ok(rules),
    }
}

#[derive(Deserialize)]
struct Lines {
    lines: Vec<Vec<Cell>>,
}

/// The regions of a square grid: boxes that are no higher than wide, but for the cells that differ.
fn regions(grid: &Value) -> Result<Option<Shape>, Cause> {
    let rows = grid.as_array().map_or(&[][..], Vec::as_slice);
    let cells: Vec<_> = rows.iter().filter_map(Value::as_array).flatten().collect();
    let size = rows.len();
    if cells.len() != size * size || size > MAX_SIZE {
        return Ok(None);
    }
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
    let boxes = Shape::boxes(size / height, height).map_err(cause_of)?;
    let labels = cells.iter().zip(boxes.regions()).map(|(cell, &usual)| match cell.get("region") {
        _ if switch(&cell["givenPencilMarks"]) != Some(false) => Err(unknown("givenPencilMarks")),
        Some(region) => region.as_u64().ok_or_else(|| unknown(&format!("region: {region}"))),
        None => Ok(u64::from(usual)),
    });
    Shape::jigsaw(&labels.collect::<Result<Vec<_>, _>>()?).map(Some).map_err(cause_of)
}
