//! A row as a JSON object: the puzzle and its rules, the other keys, and then the results.

use sudoku::read::record::{Column, Value};
use sudoku::render;

use super::row::{FAILURE_KEYS, Named, Row, State};
use super::schema::{Plan, Schema, Target};
use super::text::{write_json, write_string};

pub struct JsonWriter<'a> {
    schema: &'a Schema,
    plan: Option<Plan<Key>>,
}

#[derive(Default)]
struct Key {
    name: String,
    /// The name as it is written, between its comma and its colon.
    text: Vec<u8>,
    is_left_out_if_empty: bool,
}

impl Key {
    fn new(target: Target) -> Self {
        let is_left_out_if_empty = matches!(target, Target::Error(_));
        let (Target::Named(name) | Target::Error(name)) = target else { return Self::default() };
        let mut text = vec![b','];
        write_string(name.as_bytes(), &mut text);
        text.push(b':');
        Self { name, text, is_left_out_if_empty }
    }
}

impl<'a> JsonWriter<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        Self { schema, plan: None }
    }

    #[inline(always)]
    pub fn write<'r>(
        &mut self,
        row: &Row,
        results: impl Iterator<Item = Named<'r>>,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        out.extend_from_slice(br#"{"puzzle":"#);
        if let Some(puzzle) = row.puzzle {
            out.push(b'"');
            render::write_line_of(&puzzle.board, puzzle.symbols.as_deref(), out);
            out.push(b'"');
        } else {
            write_json(row.unread_puzzle(&mut Vec::new()), true, out);
        }
        let has_keys = self.write_keys(row, out);
        // A failure with nothing to carry is just its cause and its place.
        let is_bare = row.state != State::Answered && !has_keys;
        if is_bare {
            out.truncate(start);
        }
        results.for_each(|(name, value)| write_member(name, value, out));
        if is_bare {
            out[start] = b'{';
        }
        out.extend_from_slice(b"}\n");
    }

    /// Writes the rules and the other keys, and says whether there were any of those.
    #[inline(always)]
    fn write_keys(&mut self, row: &Row, out: &mut Vec<u8>) -> bool {
        let facts = row.facts();
        facts.iter().for_each(|(name, json)| write_member(name.as_bytes(), Value::Json(json), out));
        let Some(header) = row.record.map(|record| record.header()) else { return false };
        let start = out.len();
        let mut failing;
        let plan = if row.state == State::Answered {
            Plan::reuse(&mut self.plan, header)
        } else {
            failing = Plan::new(header, FAILURE_KEYS);
            &mut failing
        };
        row.for_each_value(
            #[inline(always)]
            |index, value| {
                let key = plan.target(index, self.schema, Key::new);
                let is_stated = facts.iter().any(|(name, _)| *name == key.name);
                if !(is_stated || key.is_left_out_if_empty && value.text().is_empty()) {
                    out.extend_from_slice(&key.text);
                    write_json(value, header.column(index) == Column::Solution, out);
                }
            },
        );
        out.len() > start
    }
}

/// `name` is one of ours, and needs no escaping.
#[inline(always)]
fn write_member(name: &[u8], value: Value, out: &mut Vec<u8>) {
    out.extend_from_slice(b",\"");
    out.extend_from_slice(name);
    out.extend_from_slice(b"\":");
    write_json(value, false, out);
}
