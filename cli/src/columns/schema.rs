//! The name that each column of the input has in the output.

use std::collections::HashSet;
use std::sync::Arc;

use sudoku::read::record::{Column, Header};

use super::text::read_name;

/// What a command does to the columns.
#[derive(Default)]
pub struct Schema {
    /// The results that it may add.
    pub results: Vec<&'static str>,
    /// Results of other commands that do not hold for the puzzles that it writes.
    pub outdated: Vec<&'static str>,
    /// Nor does a solution.
    pub outdates_solution: bool,
}

/// What becomes of a column.
pub enum Target {
    Puzzle,
    Named(String),
    /// The last column of a table, in which earlier commands have said why a row failed.
    Error(String),
}

/// The targets of a header's columns, in the form `T` that a writer needs. A row that is wider than
/// its header adds to them.
pub struct Plan<T> {
    header: Arc<Header>,
    /// Names that no column may keep, besides those of the schema.
    reserved: &'static [&'static str],
    /// The names of the input, which a renamed column must avoid.
    in_input: HashSet<String>,
    in_output: HashSet<String>,
    targets: Vec<T>,
}

impl<T> Plan<T> {
    pub fn new(header: &Arc<Header>, reserved: &'static [&'static str]) -> Self {
        Self {
            header: header.clone(),
            reserved,
            in_input: (0..header.width()).map(|index| header.name(index).into()).collect(),
            in_output: HashSet::new(),
            targets: Vec::new(),
        }
    }

    #[inline]
    pub fn is_for(&self, header: &Arc<Header>) -> bool {
        Arc::ptr_eq(&self.header, header)
    }

    /// The plan for `header`, which is the `last` one as a rule.
    #[inline]
    pub fn reuse<'a>(last: &'a mut Option<Self>, header: &Arc<Header>) -> &'a mut Self {
        last.take_if(|last| !last.is_for(header));
        last.get_or_insert_with(|| Self::new(header, &[]))
    }

    /// The target of a column, which `prepare` puts into form the first time.
    #[inline]
    pub fn target(
        &mut self,
        index: usize,
        schema: &Schema,
        prepare: impl FnMut(Target) -> T,
    ) -> &T {
        if index >= self.targets.len() {
            self.extend_to(index, schema, prepare);
        }
        &self.targets[index]
    }

    #[cold]
    fn extend_to(&mut self, last: usize, schema: &Schema, mut prepare: impl FnMut(Target) -> T) {
        for index in self.targets.len()..=last {
            let ends_table = !self.header.is_json() && index + 1 == self.header.width();
            let target = match self.header.column(index) {
                Column::Puzzle => Target::Puzzle,
                _ if ends_table && self.header.name(index) == "error" => {
                    Target::Error(self.name(index, schema))
                }
                _ => Target::Named(self.name(index, schema)),
            };
            self.targets.push(prepare(target));
        }
    }

    /// A column gives way to a result by taking `input_` before its name. One whose name is in use
    /// takes its own number after it.
    fn name(&mut self, index: usize, schema: &Schema) -> String {
        let name = self.header.name(index);
        let mut name = String::from(if self.header.is_table() { read_name(&name) } else { &name });
        let taken = [&["puzzle", "error"], self.reserved, &schema.results, &schema.outdated];
        if taken.iter().any(|names| names.contains(&&*name))
            || schema.outdates_solution && self.header.column(index) == Column::Solution
        {
            while self.in_input.contains(&name) {
                name.insert_str(0, "input_");
            }
        }
        while !self.in_output.insert(name.clone()) {
            name = format!("{name}_{}", index + 1);
        }
        name
    }
}
