//! The keys of an f-puzzles object, which are read in one pass.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error as _, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::clues::{Clue, Found, Meaning, meaning_of};
use super::grid::{self, GridCell};
use super::value::Value;
use crate::export::ruleset;
use crate::model::{Cause, Constraint, SYMBOLS};
use crate::read::draft::Draft;
use crate::read::line::printable;
use crate::read::rules::{Rules, fault_in, switch, unknown, variant_in};

/// No puzzle has more cells, clues and drawings, and each takes far more memory than its text.
const MAX_OBJECTS: usize = 20_000;

/// Keys that state no rule: credits, settings, and fog, which only hides clues.
#[rustfmt::skip]
const NOTES: [&str; 13] = [
    "size", "author", "source", "id", "date", "difficulty", "solutions", "disabledlogic",
    "truecandidatesoptions", "successMessage", "highlightConflicts", "fogofwar", "foglight",
];

/// Whether `value` is a list of lists of objects, as the `grid` of f-puzzles is.
pub(in crate::read) fn is_grid(value: &[u8]) -> bool {
    value.iter().filter(|byte| !byte.is_ascii_whitespace()).take(3).eq(b"[[{")
}

pub(in crate::read) fn read(json: &str) -> Result<Draft, Cause> {
    if memchr::memchr_iter(b'{', json.as_bytes()).count() > MAX_OBJECTS {
        return Err(Cause::Shape(format!("a puzzle has {MAX_OBJECTS} clues and drawings at most")));
    }
    let mut document = Document::default();
    let mut parser = serde_json::Deserializer::from_str(json);
    let parsed = parser.deserialize_map(&mut document).and_then(|()| parser.end());
    match (document.refusal.take(), parsed) {
        (Some(cause), _) => Err(cause),
        (None, Err(_)) => Err(Cause::Json("it is no f-puzzles object".into())),
        (None, Ok(())) => document.into_draft(),
    }
}

#[derive(Default)]
struct Document<'a> {
    rows: Vec<Vec<GridCell>>,
    title: Option<String>,
    ruleset: Option<String>,
    solution: Option<Vec<Value>>,
    flags: Vec<Constraint>,
    clues: Vec<(&'a str, Meaning, Vec<Clue>)>,
    /// It has drawings or text that may stand for a rule.
    has_unread_parts: bool,
    /// Why parsing was stopped.
    refusal: Option<Cause>,
}

impl<'a> Visitor<'a> for &mut Document<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<(), Map::Error> {
        while let Some(key) = map.next_key::<&RawValue>()? {
            let key = key.get().trim_matches('"');
            if let Err(error) = self.read_value(key, &mut map) {
                self.refusal.get_or_insert_with(|| fault_in(key, &error));
                return Err(error);
            }
        }
        Ok(())
    }
}

impl<'a> Document<'a> {
    fn read_value<Map: MapAccess<'a>>(
        &mut self,
        key: &'a str,
        map: &mut Map,
    ) -> Result<(), Map::Error> {
        if let Some(meaning) = meaning_of(key) {
            self.clues.push((key, meaning, map.next_value::<Option<_>>()?.unwrap_or_default()));
            return Ok(());
        }
        let mut refuse = |rule: &str| {
            self.refusal = Some(unknown(rule));
            Err(Map::Error::custom("an unknown rule"))
        };
        match key {
            "grid" => self.rows = map.next_value()?,
            "title" => self.title = map.next_value()?,
            "ruleset" => self.ruleset = map.next_value()?,
            "solution" => self.solution = solution_of(map.next_value()?),
            "negative" => {
                for rule in map.next_value::<Option<Vec<String>>>()?.unwrap_or_default() {
                    self.flags.push(match &*rule {
                        "ratio" => Constraint::NegativeRatio,
                        "xv" => Constraint::NegativeXv,
                        _ => return refuse(&format!("negative: {rule}")),
                    });
                }
            }
            "line" | "circle" | "rectangle" | "text" | "cage" => {
                let drawings = map.next_value::<Option<Vec<Drawing>>>()?;
                drawings.into_iter().flatten().for_each(|drawing| self.note(key, drawing));
            }
            _ if NOTES.contains(&key) => drop(map.next_value::<IgnoredAny>()?),
            _ => {
                let value: serde_json::Value = map.next_value()?;
                let is_remark = value.is_string() || value.is_number();
                match (flag(key), switch(&value)) {
                    (_, Some(false)) => {}
                    (Some(flag), Some(true)) => self.flags.push(flag),
                    (None, None) if is_remark && variant_in(key.as_bytes()).is_none() => {
                        self.has_unread_parts = true;
                    }
                    _ => return refuse(key),
                }
            }
        }
        Ok(())
    }

    /// SudokuPad keeps its fog and its metadata, such as `solution: 123…`, in cages.
    fn note(&mut self, key: &str, drawing: Drawing) {
        let label = drawing.value.as_str().filter(|_| key == "cage").unwrap_or_default();
        match label.split_once(": ") {
            Some(("solution", digits)) => self.solution = Some(split_solution(digits)),
            Some(("title" | "author" | "source" | "msgcorrect" | "video", _)) => {}
            _ => {
                self.has_unread_parts |=
                    !matches!(label, "FOW" | "FOGLIGHT") && !drawing.is_tagged()
            }
        }
    }

    fn into_draft(self) -> Result<Draft, Cause> {
        if self.rows.is_empty() {
            return Err(Cause::Missing);
        }
        let mut draft = grid::draft(&self.rows)?;
        let mut found = Found { size: draft.size(), constraints: self.flags, has_labels: false };
        for (key, meaning, clues) in self.clues {
            for clue in clues {
                clue.add(meaning, &mut found).map_err(|reason| fault_in(key, reason))?;
            }
        }
        draft.rules.constraints.append(&mut found.constraints);
        draft.check_has_givens()?;
        draft.title = self
            .title
            .filter(|title| !title.is_empty())
            .map(|title| printable(title.as_bytes()).into());
        draft.solution = self.solution.and_then(|values| digits_of(&values, draft.cells.len()));
        // Our own words say no more than the keys do.
        let Rules { regions, constraints, .. } = &draft.rules;
        let is_ours =
            |prose| regions.as_ref().is_some_and(|shape| prose == ruleset(shape, constraints));
        let has_prose =
            self.ruleset.is_some_and(|prose| !prose.trim().is_empty() && !is_ours(prose));
        draft.rules.may_be_incomplete = has_prose || self.has_unread_parts || found.has_labels;
        Ok(draft)
    }
}

fn flag(key: &str) -> Option<Constraint> {
    Some(match key {
        "diagonal+" => Constraint::RisingDiagonal,
        "diagonal-" => Constraint::FallingDiagonal,
        "antiknight" => Constraint::AntiKnight,
        "antiking" => Constraint::AntiKing,
        "disjointgroups" => Constraint::DisjointGroups,
        "nonconsecutive" => Constraint::Nonconsecutive,
        _ => return None,
    })
}

/// A shape or a text on the board. A user script tags those that only show one of its keys.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Drawing {
    value: serde_json::Value,
    from_constraint: Option<IgnoredAny>,
    is_new_constraint: bool,
    #[serde(rename = "isLLConstraint")]
    is_lockout: bool,
    from_rangsk_solver: bool,
}

impl Drawing {
    fn is_tagged(&self) -> bool {
        self.from_constraint.is_some()
            || self.is_new_constraint
            || self.is_lockout
            || self.from_rangsk_solver
    }
}

/// The values of a `solution`, which is a list or a string.
fn solution_of(json: &RawValue) -> Option<Vec<Value>> {
    match json.get().strip_prefix('"') {
        Some(text) => Some(split_solution(text.trim_end_matches('"'))),
        None => serde_json::from_str(json.get()).ok(),
    }
}

fn split_solution(text: &str) -> Vec<Value> {
    if text.contains(',') {
        return text.split(',').map(Value::of).collect();
    }
    let value = |symbol: u8| SYMBOLS.bytes().position(|known| known == symbol.to_ascii_uppercase());
    text.bytes().map(|symbol| Value::Number(value(symbol).map_or(0, |at| at as u64 + 1))).collect()
}

/// A solution's digits, if it has one value for each cell. Setters leave some of them blank.
fn digits_of(values: &[Value], cells: usize) -> Option<Box<[u8]>> {
    let digit = |value: &Value| match *value {
        Value::Number(number) => u8::try_from(number).unwrap_or(u8::MAX),
        Value::Blank | Value::Text(_) => 0,
    };
    (values.len() == cells).then(|| values.iter().map(digit).collect())
}
