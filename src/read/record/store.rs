//! The records of many puzzles, in one piece of memory.

use std::collections::TryReserveError;
use std::ops::Range;
use std::sync::Arc;

use super::header::{Header, Syntax};
use super::prose;
use super::split::{Fields, members, plain_length};
use super::value::{Kind, Slot, Value};
use crate::read::line::Span;

pub(in crate::read) type Stored = Result<(), TryReserveError>;

/// The record of each puzzle or error that a [`Reader`](crate::read::Reader) has yielded, in order.
#[derive(Default)]
pub struct Records {
    /// Each record as it was written, and after it those of its fields that are not plain.
    text: Vec<u8>,
    slots: Vec<Slot>,
    headers: Vec<Arc<Header>>,
    entries: Vec<Entry>,
    /// How many items there have been. Those after the last record have no entry.
    count: usize,
}

/// An item that has no record has no slots.
#[derive(Clone, Default)]
struct Entry {
    header: usize,
    start: usize,
    slots: Range<usize>,
    after_puzzle: Range<u32>,
}

impl Records {
    /// The record of the item with this index. A grid of rows has none, and a bare line may not.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Record<'_>> {
        let entry = self.entries.get(index).filter(|entry| !entry.slots.is_empty())?;
        Some(Record { records: self, entry })
    }

    /// Counts an item that has no record.
    #[inline]
    pub(super) fn skip(&mut self) {
        self.count += 1;
    }

    /// Splits `text` as its `header` says. Prose must be told where its `puzzle` is, and a row may
    /// be, if that is plain.
    #[inline]
    pub(super) fn push(&mut self, header: &Arc<Header>, text: &[u8], puzzle: Span) -> Stored {
        match header.syntax {
            Syntax::Delimited(delimiter) => self.push_row(header, text, delimiter, puzzle),
            Syntax::Json => {
                let slots = members(text).map(|(_, value)| Slot::of(Kind::Json, value, text));
                self.push_split(header, text, &Vec::from_iter(slots), text.len())
            }
            Syntax::Prose => {
                self.push_split(header, text, &prose::slots(text, puzzle.clone()), puzzle.end)
            }
        }
    }

    /// Adds a record whose `slots` are known, and where the text after its puzzle starts.
    #[inline]
    pub(super) fn push_split(
        &mut self,
        header: &Arc<Header>,
        text: &[u8],
        slots: &[Slot],
        after_puzzle: usize,
    ) -> Stored {
        let start = self.begin(header, text)?;
        let first_slot = self.slots.len();
        self.slots.try_reserve(slots.len())?;
        self.slots.extend_from_slice(slots);
        self.end(start, first_slot, after_puzzle..text.len())
    }

    #[inline]
    fn push_row(
        &mut self,
        header: &Arc<Header>,
        row: &[u8],
        delimiter: u8,
        puzzle: Span,
    ) -> Stored {
        let row_start = self.begin(header, row)?;
        let first_slot = self.slots.len();
        let puzzle_slot = header.puzzle.map(|column| first_slot + column);
        let mut after_puzzle = row.len();
        let mut start = 0;
        while start <= row.len() {
            let quote = usize::from(row.get(start) == Some(&b'"'));
            let content = start + quote;
            let is_known = content == puzzle.start && !puzzle.is_empty();
            let length =
                if is_known { puzzle.len() } else { plain_length(&row[content..], delimiter) };
            let mut slot = Slot::new(Kind::Plain, content..content + length);
            let mut end = content + length + quote;
            let is_closed = quote == 0 || row.get(end - 1) == Some(&b'"');
            if !is_closed
                || row.get(end).is_some_and(|&byte| byte != delimiter)
                || delimiter == b' '
            {
                let mut fields = Fields::new(&row[start..], delimiter);
                let Some(field) = fields.next() else { break };
                end = row.len() - fields.rest.map_or(0, |rest| rest.len() + 1);
                let at = self.text.len() - row_start;
                slot = Slot::new(Kind::Text, at..at + field.len());
                self.text.try_reserve(field.len())?;
                self.text.extend_from_slice(&field);
            }
            if puzzle_slot == Some(self.slots.len()) {
                after_puzzle = end;
            }
            self.slots.try_reserve(1)?;
            self.slots.push(slot);
            start = end + 1;
        }
        self.end(row_start, first_slot, after_puzzle..row.len())
    }

    /// Adds the text of a record, and says where it starts.
    #[inline]
    fn begin(&mut self, header: &Arc<Header>, text: &[u8]) -> Result<usize, TryReserveError> {
        if self.headers.last().is_none_or(|last| !Arc::ptr_eq(last, header)) {
            self.headers.try_reserve(1)?;
            self.headers.push(header.clone());
        }
        let start = self.text.len();
        self.text.try_reserve(text.len())?;
        self.text.extend_from_slice(text);
        Ok(start)
    }

    #[inline(always)]
    fn end(&mut self, start: usize, first_slot: usize, after_puzzle: Span) -> Stored {
        self.entries.try_reserve(self.count + 1 - self.entries.len())?;
        if self.entries.len() < self.count {
            self.entries.resize(self.count, Entry::default());
        }
        self.entries.push(Entry {
            header: self.headers.len() - 1,
            start,
            slots: first_slot..self.slots.len(),
            after_puzzle: after_puzzle.start as u32..after_puzzle.end as u32,
        });
        self.count += 1;
        Ok(())
    }

    /// Moves them all to `other`, whose memory serves for the next.
    pub(super) fn move_to(&mut self, other: &mut Self) {
        std::mem::swap(self, other);
        self.text.clear();
        self.slots.clear();
        self.headers.clear();
        self.entries.clear();
        self.count = 0;
    }
}

/// The row, the line or the object that holds a puzzle.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    records: &'a Records,
    entry: &'a Entry,
}

impl<'a> Record<'a> {
    /// Its columns.
    #[inline]
    pub fn header(self) -> &'a Arc<Header> {
        &self.records.headers[self.entry.header]
    }

    /// Its values in the order of its columns, that of the puzzle included.
    #[inline]
    pub fn values(self) -> impl Iterator<Item = Value<'a>> {
        let text = self.text();
        self.records.slots[self.entry.slots.clone()].iter().map(|slot| slot.value(text))
    }

    /// What follows the puzzle in its row or line, from the delimiter on.
    pub fn after_puzzle(self) -> &'a [u8] {
        let Range { start, end } = self.entry.after_puzzle;
        &self.text()[start as usize..end as usize]
    }

    #[inline]
    fn text(self) -> &'a [u8] {
        &self.records.text[self.entry.start..]
    }
}
