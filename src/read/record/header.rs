//! The names of a record's columns, and what they hold.

use std::borrow::Cow;

use super::value::Value;
use crate::read::names::{Role, announces_solution, is_solution_name, role_of};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The puzzle, or one of its cells.
    Puzzle,
    /// Its solution, as `solution` and `answers` do.
    Solution,
    /// Perhaps a solution, as `model_answer` and `solution_time` may.
    MaybeSolution,
    /// Anything else.
    Other,
}

/// How the text of a record is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    Delimited(u8),
    Json,
    /// Words around a puzzle: a label, the puzzle, its solution and a comment.
    Prose,
}

/// The columns of a table, or the keys of an object. Records that have the same share one.
#[derive(Debug, PartialEq, Eq)]
pub struct Header {
    pub(super) syntax: Syntax,
    columns: Vec<(String, Column)>,
    /// The first column of the puzzle.
    pub(super) puzzle: Option<usize>,
}

impl Header {
    /// The puzzle's column keeps its name only if a reader would find it by that.
    pub(super) fn new(syntax: Syntax, names: Vec<String>, puzzle: &[usize]) -> Self {
        let describe = |(index, name): (usize, String)| match name.as_bytes() {
            bytes if puzzle == [index] && role_of(bytes) < Role::Unknown => (name, Column::Puzzle),
            _ if puzzle.contains(&index) => ("puzzle".into(), Column::Puzzle),
            bytes if is_solution_name(bytes) => (name, Column::Solution),
            bytes if announces_solution(bytes) => (name, Column::MaybeSolution),
            _ => (name, Column::Other),
        };
        let columns = names.into_iter().enumerate().map(describe).collect();
        Self { syntax, columns, puzzle: puzzle.iter().copied().min() }
    }

    /// The header of an object whose `keys` are as JSON spells them, without their quotes.
    pub(in crate::read) fn of_keys<'a>(
        keys: impl Iterator<Item = &'a [u8]>,
        puzzle: Option<usize>,
    ) -> Self {
        let name = |key: &[u8]| {
            let quoted = [b"\"", key, b"\""].concat();
            String::from_utf8_lossy(&Value::Json(&quoted).text()).into_owned()
        };
        Self::new(Syntax::Json, keys.map(name).collect(), puzzle.as_slice())
    }

    /// How many columns it names. A row may have more or fewer.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The name of a column, counting from 0. One that the input does not name is called by its
    /// place, from `column1` on.
    pub fn name(&self, index: usize) -> Cow<'_, str> {
        self.columns.get(index).map_or_else(|| unnamed(index).into(), |(name, _)| name.into())
    }

    /// What a column holds.
    #[inline]
    pub fn column(&self, index: usize) -> Column {
        self.columns.get(index).map_or(Column::Other, |&(_, column)| column)
    }

    /// Whether its records are rows with delimiters.
    pub fn is_table(&self) -> bool {
        matches!(self.syntax, Syntax::Delimited(_))
    }

    /// Whether its records are JSON objects, whose keys may change from one to the next.
    pub fn is_json(&self) -> bool {
        self.syntax == Syntax::Json
    }
}

pub(super) fn unnamed(index: usize) -> String {
    format!("column{}", index + 1)
}
