//! The columns of a CSV, which must be known before its first row is written.

use std::collections::HashMap;
use std::sync::Arc;

use sudoku::read::record::{Column, Header};

use super::row::Row;
use super::schema::{Plan, Schema, Target};
use super::text::write_name;

/// As many as a spreadsheet has. Objects that all have keys of their own would need ever more.
const MAX_COLUMNS: usize = 16_384;

/// JSON has these beside the `cause` of a clash, which says the same. In a table, the next command
/// would take them for rules and cells.
const ONLY_IN_JSON: [&str; 2] = ["cells", "constraint"];

/// Gathers the columns of the rows that it is shown, in the order in which they first come.
pub struct Survey<'a> {
    schema: &'a Schema,
    header: CsvHeader,
    plan: Option<Plan<Target>>,
    /// Which columns of that plan have been added.
    added: Vec<bool>,
}

#[derive(Default)]
pub struct CsvHeader {
    pub(super) names: Vec<String>,
    /// The column for each name that an input has.
    pub(super) carried: HashMap<String, usize>,
    pub(super) puzzle: usize,
    /// The results run from here to the end, where `error` is.
    pub(super) first_result: usize,
}

impl<'a> Survey<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        Self { schema, header: CsvHeader::default(), plan: None, added: Vec::new() }
    }

    pub fn add(&mut self, row: &Row) {
        if let Some(header) = row.record.map(|record| record.header()) {
            self.add_record(row, header);
        }
        self.header.ensure_puzzle();
        for (name, _) in row.facts() {
            self.header.add_name(&name);
        }
    }

    fn add_record(&mut self, row: &Row, header: &Arc<Header>) {
        if !self.plan.as_ref().is_some_and(|plan| plan.is_for(header)) {
            self.added.clear();
        } else if header.is_json() && self.added.iter().all(|&is_added| is_added) {
            return;
        }
        // A table's columns count even if its rows stop short of them.
        let counts = |index| header.is_table() || header.column(index) == Column::Puzzle;
        let mut present: Vec<_> = (0..header.width()).map(counts).collect();
        row.for_each_value(|index, _| match present.get_mut(index) {
            Some(is_present) => *is_present = true,
            None => present.push(true),
        });
        self.added.resize(self.added.len().max(present.len()), false);
        let plan = Plan::reuse(&mut self.plan, header);
        for index in (0..present.len()).filter(|&index| present[index]) {
            match plan.target(index, self.schema, |target| target) {
                _ if std::mem::replace(&mut self.added[index], true) => {}
                Target::Puzzle => self.header.add_puzzle(&header.name(index)),
                Target::Named(name) => self.header.add_name(name),
                Target::Error(_) => {}
            }
        }
    }

    /// Adds columns that no row has shown.
    pub fn expect(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.header.add_name(name));
    }

    pub fn finish(mut self) -> CsvHeader {
        self.header.ensure_puzzle();
        let results = self.schema.results.iter().filter(|name| !ONLY_IN_JSON.contains(name));
        self.header.first_result = self.header.names.len();
        self.header.names.extend(results.chain(&["error"]).map(|&name| name.into()));
        self.header
    }
}

impl CsvHeader {
    fn add_name(&mut self, name: &str) {
        if self.names.len() < MAX_COLUMNS && !self.carried.contains_key(name) {
            self.carried.insert(name.into(), self.names.len());
            self.names.push(name.into());
        }
    }

    /// All puzzles share a column, which keeps its name if the inputs agree on that.
    fn add_puzzle(&mut self, name: &str) {
        if !self.has_puzzle() {
            self.puzzle = self.names.len();
            self.names.push(name.into());
        } else if self.names[self.puzzle] != name {
            self.names[self.puzzle] = "puzzle".into();
        }
    }

    fn has_puzzle(&self) -> bool {
        self.names.len() > self.carried.len()
    }

    fn ensure_puzzle(&mut self) {
        if !self.has_puzzle() {
            self.add_puzzle("puzzle");
        }
    }

    pub fn line(&self) -> Vec<u8> {
        let mut line = Vec::new();
        for name in &self.names {
            write_name(name, &mut line);
            line.push(b',');
        }
        line.pop();
        line.push(b'\n');
        line
    }
}
