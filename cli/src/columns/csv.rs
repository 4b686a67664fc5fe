//! A row of CSV, with each value in the column of its name.

use sudoku::read::record::{Column, Value};
use sudoku::render;

use super::header::CsvHeader;
use super::row::{Named, Row};
use super::schema::{Plan, Schema, Target};
use super::text::{write_field, write_json, write_string};

pub struct CsvWriter<'a> {
    schema: &'a Schema,
    header: &'a CsvHeader,
    plan: Option<Plan<Place>>,
    fields: Fields,
    /// The puzzle in the line style.
    line: Vec<u8>,
}

/// Where a value goes.
enum Place {
    Column(usize),
    /// The header lacks this name.
    Missing(String),
}

impl Place {
    fn of(name: String, header: &CsvHeader) -> Self {
        header.carried.get(&name).map_or(Self::Missing(name), |&column| Self::Column(column))
    }
}

impl<'a> CsvWriter<'a> {
    pub fn new(schema: &'a Schema, header: &'a CsvHeader) -> Self {
        Self { schema, header, plan: None, fields: Fields::default(), line: Vec::new() }
    }

    /// Says whether the header has a column for each value. Any others follow the last column.
    #[inline(always)]
    pub fn write<'r>(
        &mut self,
        row: &Row,
        results: impl Iterator<Item = Named<'r>>,
        out: &mut Vec<u8>,
    ) -> bool {
        let header = self.header;
        let error = header.names.len() - 1;
        let mut causes = self.write_input(row, out);
        for (name, value) in results {
            let mut columns = header.first_result..=error;
            match columns.find(|&column| header.names[column].as_bytes() == name) {
                Some(column) if column == error => add_cause(&mut causes, &value.text()),
                Some(column) => {
                    let is_text = matches!(value, Value::Plain(_) | Value::Json([b'"', ..]));
                    self.fields.put(column, value, is_text, out);
                }
                None => {}
            }
        }
        self.fields.put(
            error,
            if causes.is_empty() { Value::Absent } else { Value::Text(&causes) },
            false,
            out,
        );
        self.fields.end_row(out)
    }

    /// Writes the puzzle, its rules and the other columns. Gives the error of an earlier command.
    #[inline(always)]
    fn write_input(&mut self, row: &Row, out: &mut Vec<u8>) -> Vec<u8> {
        let Self { schema, header, plan, fields, line } = self;
        let error = header.names.len() - 1;
        let mut earlier_error = Vec::new();
        line.clear();
        let mut puzzle = Some(match row.puzzle {
            Some(puzzle) => {
                render::write_line_of(&puzzle.board, puzzle.symbols.as_deref(), line);
                Value::Plain(line)
            }
            None => row.unread_puzzle(line),
        });
        fields.start = out.len();
        if let Some(input) = row.record.map(|record| record.header()) {
            let plan = Plan::reuse(plan, input);
            let place_of = |target| match target {
                Target::Puzzle => Place::Column(header.puzzle),
                Target::Named(name) => Place::of(name, header),
                Target::Error(_) => Place::Column(error),
            };
            row.for_each_value(
                #[inline(always)]
                |index, value| {
                    let is_board = input.column(index) == Column::Solution;
                    match *plan.target(index, schema, place_of) {
                        Place::Column(column) if column == error => {
                            earlier_error = value.text().into()
                        }
                        Place::Column(column) => {
                            // Fields are quickest to write in their order.
                            if let Some(puzzle) = puzzle.take_if(|_| column > header.puzzle) {
                                fields.put(header.puzzle, puzzle, true, out);
                            }
                            fields.put(column, value, is_board, out);
                        }
                        Place::Missing(ref name) => fields.put_aside(name, value, is_board),
                    }
                },
            );
        }
        if let Some(puzzle) = puzzle {
            fields.put(header.puzzle, puzzle, true, out);
        }
        for (name, json) in row.facts() {
            match Place::of(name, header) {
                Place::Column(column) => fields.put(column, Value::Json(&json), true, out),
                Place::Missing(name) => fields.put_aside(&name, Value::Json(&json), true),
            }
        }
        earlier_error
    }
}

/// Adds to the earlier `causes` of a row's failure, unless `cause` is the last of them.
fn add_cause(causes: &mut Vec<u8>, cause: &[u8]) {
    if !causes.ends_with(cause) {
        causes.extend([if causes.is_empty() { &b""[..] } else { b"; " }, cause].concat());
    }
}

/// The row at the end of the output, whose fields may come in any order.
#[derive(Default)]
struct Fields {
    start: usize,
    /// Where the comma after each field stands.
    commas: Vec<usize>,
    /// The members of a JSON object, for the values that have no column.
    unplaced: Vec<u8>,
}

impl Fields {
    #[inline(always)]
    fn put(&mut self, column: usize, value: Value, is_board: bool, out: &mut Vec<u8>) {
        if column < self.commas.len() {
            return self.replace(column, value, is_board, out);
        }
        while self.commas.len() < column {
            self.end_field(out);
        }
        write_field(value, is_board, out);
        self.end_field(out);
    }

    #[inline]
    fn end_field(&mut self, out: &mut Vec<u8>) {
        self.commas.push(out.len());
        out.push(b',');
    }

    fn replace(&mut self, column: usize, value: Value, is_board: bool, out: &mut Vec<u8>) {
        let start = column.checked_sub(1).map_or(self.start, |before| self.commas[before] + 1);
        let old = start..self.commas[column];
        let mut field = Vec::new();
        write_field(value, is_board, &mut field);
        self.commas[column..]
            .iter_mut()
            .for_each(|comma| *comma = *comma + field.len() - old.len());
        out.splice(old, field);
    }

    #[cold]
    fn put_aside(&mut self, name: &str, value: Value, is_board: bool) {
        if !value.text().is_empty() {
            self.unplaced.push(if self.unplaced.is_empty() { b'{' } else { b',' });
            write_string(name.as_bytes(), &mut self.unplaced);
            self.unplaced.push(b':');
            write_json(value, is_board, &mut self.unplaced);
        }
    }

    /// Says whether the row fits the header.
    #[inline]
    fn end_row(&mut self, out: &mut Vec<u8>) -> bool {
        self.commas.clear();
        let fits = self.unplaced.is_empty();
        if fits {
            out.pop();
        } else {
            self.unplaced.push(b'}');
            write_field(Value::Json(&std::mem::take(&mut self.unplaced)), false, out);
        }
        out.push(b'\n');
        fits
    }
}
