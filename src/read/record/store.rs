//! The records of many puzzles, in one piece of memory.

use std::collections::TryReserveError;
use std::ops::Range;
use std::sync::Arc;

use super::header::{Header, Syntax};
use super::split::{Fields, Members, members};
use super::value::Value;
use crate::read::line::{is_quote, separates_fields};

/// The record of each puzzle or error that a [`Reader`](crate::read::Reader) has yielded, in order.
#[derive(Default)]
pub struct Records {
    text: Vec<u8>,
    headers: Vec<Arc<Header>>,
    entries: Vec<Option<Entry>>,
}

struct Entry {
    header: usize,
    text: Range<usize>,
    puzzle: Range<u32>,
}

impl Records {
    /// The record of the item with this index. A grid of rows has none, and a bare line may not.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Record<'_>> {
        let Entry { header, text, puzzle } = self.entries.get(index)?.as_ref()?;
        let puzzle = (puzzle.start as usize, puzzle.end as usize);
        Some(Record { header: &self.headers[*header], text: &self.text[text.clone()], puzzle })
    }

    #[inline]
    pub(super) fn push(&mut self, record: Option<Record>) -> Result<(), TryReserveError> {
        self.entries.try_reserve(1)?;
        let Some(Record { header, text, puzzle }) = record else {
            self.entries.push(None);
            return Ok(());
        };
        if self.headers.last().is_none_or(|last| !Arc::ptr_eq(last, header)) {
            self.headers.try_reserve(1)?;
            self.headers.push(header.clone());
        }
        let start = self.text.len();
        self.text.try_reserve(text.len())?;
        self.text.extend_from_slice(text);
        self.entries.push(Some(Entry {
            header: self.headers.len() - 1,
            text: start..self.text.len(),
            puzzle: puzzle.0 as u32..puzzle.1 as u32,
        }));
        Ok(())
    }

    /// Takes them all, and leaves room for as many again.
    pub(super) fn take(&mut self) -> Self {
        let mut next = Self::default();
        // Without the room, the next records ask for it themselves.
        let _ = next.text.try_reserve_exact(self.text.len() + self.text.len() / 16);
        let _ = next.entries.try_reserve_exact(self.entries.len() + self.entries.len() / 16);
        std::mem::replace(self, next)
    }
}

/// The row, the line or the object that holds a puzzle.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub(super) header: &'a Arc<Header>,
    pub(super) text: &'a [u8],
    /// Where the puzzle starts and ends in prose.
    pub(super) puzzle: (usize, usize),
}

impl<'a> Record<'a> {
    /// Its columns.
    #[inline]
    pub fn header(&self) -> &'a Arc<Header> {
        self.header
    }

    /// Its values in the order of its columns, that of the puzzle included.
    #[inline]
    pub fn values(&self) -> Values<'a> {
        Values(match self.header.syntax {
            Syntax::Delimited(delimiter) => Split::Row(Fields::new(self.text, delimiter)),
            Syntax::Json => Split::Object(members(self.text)),
            Syntax::Prose => Split::Prose(self.parts().into_iter()),
        })
    }

    /// What follows the puzzle in its row or line, from the delimiter on.
    pub fn after_puzzle(&self) -> &'a [u8] {
        let rest = match (self.header.syntax, self.header.puzzle) {
            (Syntax::Prose, _) => Some(&self.text[self.puzzle.1..]),
            (Syntax::Delimited(delimiter), Some(column)) => {
                let mut fields = Fields::new(self.text, delimiter);
                let rest = fields.nth(column).and(fields.rest);
                rest.map(|rest| &self.text[self.text.len() - rest.len() - 1..])
            }
            _ => None,
        };
        rest.unwrap_or_default()
    }

    /// The label, the puzzle, the solution and the comment of prose.
    fn parts(&self) -> [&'a [u8]; 4] {
        let (start, end) = self.puzzle;
        let puzzle = &self.text[start..end];
        let rest = without_separators(&self.text[end..]);
        let word = rest.split(|&byte| separates_fields(byte)).next().unwrap_or_default();
        let solution = if is_like_solution(word, puzzle) { word } else { &[] };
        let comment = without_separators(&rest[solution.len()..]);
        [without_separators(&self.text[..start]), puzzle, solution, comment]
    }
}

fn without_separators(mut text: &[u8]) -> &[u8] {
    let separates = |byte: &u8| byte.is_ascii_whitespace() || b",;:|".contains(byte);
    if text.iter().all(|byte| separates(byte) || is_quote(*byte)) {
        return &[];
    }
    text = &text[text.iter().take_while(|byte| separates(byte)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|byte| separates(byte)).count()]
}

/// Whether a field with no name is meant as a solution: it is as long as the puzzle, and is full or
/// keeps the givens. Other grids beside a puzzle are its isomorphs, as a rule.
pub(super) fn is_like_solution(field: &[u8], puzzle: &[u8]) -> bool {
    let is_blank = |byte: &u8| !byte.is_ascii_alphanumeric() || *byte == b'0';
    field.len() == puzzle.len()
        && (!field.iter().any(is_blank)
            || puzzle.iter().zip(field).all(|(given, cell)| is_blank(given) || given == cell))
}

/// The iterator of [`Record::values`].
pub struct Values<'a>(Split<'a>);

enum Split<'a> {
    Row(Fields<'a>),
    Object(Members<'a>),
    Prose(std::array::IntoIter<&'a [u8], 4>),
}

impl<'a> Iterator for Values<'a> {
    type Item = Value<'a>;

    #[inline]
    fn next(&mut self) -> Option<Value<'a>> {
        match &mut self.0 {
            Split::Row(fields) => fields.next().map(Value::Text),
            Split::Object(members) => members.next().map(|(_, value)| Value::Json(value)),
            Split::Prose(parts) => parts
                .next()
                .map(|part| if part.is_empty() { Value::Absent } else { Value::Text(part.into()) }),
        }
    }
}
