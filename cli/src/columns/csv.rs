//! A row of CSV, with each value in the column of its name.

use std::ops::Range;

use sudoku::read::record::{Column, Value};
use sudoku::render;

use super::header::CsvHeader;
use super::row::{Named, Row};
use super::schema::{Plan, Schema, Target};
use super::text::{write_field, write_json, write_string};

pub struct CsvWriter<'a> {
    schema: &'a Schema,
    header: &'a CsvHeader,
    plan: Option<Plan<Slot>>,
    fields: Fields,
    line: Vec<u8>,
}

/// Where a value goes.
enum Slot {
    Column(usize),
    /// The header lacks this name.
    Missing(String),
}

/// The fields of the row at hand, which may come in any order.
struct Fields {
    text: Vec<u8>,
    /// Each column's part of the text.
    spans: Vec<Range<usize>>,
    /// The members of a JSON object, for the values that have no column.
    unplaced: Vec<u8>,
}

impl Fields {
    #[inline]
    fn put(&mut self, slot: &Slot, value: &Value, is_board: bool) {
        match slot {
            Slot::Column(column) => {
                let start = self.text.len();
                write_field(value, is_board, &mut self.text);
                self.spans[*column] = start..self.text.len();
            }
            Slot::Missing(name) => self.put_aside(name, value, is_board),
        }
    }

    #[cold]
    fn put_aside(&mut self, name: &str, value: &Value, is_board: bool) {
        if !value.text().is_empty() {
            self.unplaced.push(if self.unplaced.is_empty() { b'{' } else { b',' });
            write_string(name.as_bytes(), &mut self.unplaced);
            self.unplaced.push(b':');
            write_json(value, is_board, &mut self.unplaced);
        }
    }

    /// Moves the row to `out`, and says whether it fits the header.
    #[inline]
    fn end_row(&mut self, out: &mut Vec<u8>) -> bool {
        for span in &mut self.spans {
            out.extend_from_slice(&self.text[std::mem::take(span)]);
            out.push(b',');
        }
        self.text.clear();
        let fits = self.unplaced.is_empty();
        if fits {
            out.pop();
        } else {
            self.unplaced.push(b'}');
            write_field(&Value::Json(&std::mem::take(&mut self.unplaced)), false, out);
        }
        out.push(b'\n');
        fits
    }
}

impl<'a> CsvWriter<'a> {
    pub fn new(schema: &'a Schema, header: &'a CsvHeader) -> Self {
        let spans = vec![0..0; header.names.len()];
        let fields = Fields { text: Vec::new(), spans, unplaced: Vec::new() };
        Self { schema, header, plan: None, fields, line: Vec::new() }
    }

    /// Says whether the header has a column for each value. Any others follow the last column.
    #[inline]
    pub fn write<'r>(
        &mut self,
        row: &Row,
        results: impl Iterator<Item = Named<'r>>,
        out: &mut Vec<u8>,
    ) -> bool {
        let Self { schema, header, fields, line, .. } = self;
        let error = header.names.len() - 1;
        let slot_of = |name: String| {
            header.carried.get(&name).map_or(Slot::Missing(name), |&column| Slot::Column(column))
        };
        let mut earlier_error = Vec::new();
        if let Some(input) = row.record.map(|record| record.header()) {
            let plan = Plan::reuse(&mut self.plan, input);
            row.for_each_value(|index, value| {
                let slot = plan.target(index, schema, |target| match target {
                    Target::Puzzle => Slot::Column(header.puzzle),
                    Target::Named(name) => slot_of(name),
                    Target::Error(_) => Slot::Column(error),
                });
                if matches!(slot, Slot::Column(column) if *column == error) {
                    earlier_error = value.text().into_owned();
                }
                fields.put(slot, value, input.column(index) == Column::Solution);
            });
        }
        let puzzle = row.puzzle.map_or_else(
            || row.unread_puzzle(),
            |puzzle| {
                line.clear();
                render::write_line_of(&puzzle.board, puzzle.symbols.as_deref(), line);
                Value::Text(line[..].into())
            },
        );
        fields.put(&Slot::Column(header.puzzle), &puzzle, true);
        for (name, json) in row.facts().iter() {
            fields.put(&slot_of(String::from_utf8_lossy(name).into()), &Value::Json(json), true);
        }
        for (name, mut value) in results {
            let mut columns = header.first_result..=error;
            let Some(column) = columns.find(|&column| header.names[column].as_bytes() == name)
            else {
                continue;
            };
            if column == error && !earlier_error.is_empty() {
                value = Value::Text(joined(&earlier_error, &value.text()).into());
            }
            let is_text = matches!(value, Value::Text(_) | Value::Json([b'"', ..]));
            fields.put(&Slot::Column(column), &value, is_text);
        }
        fields.end_row(out)
    }
}

/// The `earlier` causes of a row's failure, with the new `cause` unless that is the last of them.
fn joined(earlier: &[u8], cause: &[u8]) -> Vec<u8> {
    if earlier.ends_with(cause) { earlier.into() } else { [earlier, b"; ", cause].concat() }
}
