//! One list: of cells, of rows, or of puzzles.

use super::cells::{MOST_SLOTS, Sign, Slot, whole_puzzle};
use super::line::Scratch;
use super::object::{Found, Item, Text};
use super::row::Row;
use super::rules::Rules;
use super::{Outcome, grid};

/// A list of more rows is no grid, and is cut here.
const MOST_ROWS: usize = 100;

#[derive(Default)]
pub(super) struct List {
    cells: Vec<Slot>,
    rows: Vec<Row>,
    /// How many puzzles it has held.
    puzzles: usize,
}

/// What a list amounts to, for the list or object around it.
pub(super) enum Closed {
    Row(Row),
    Item(Item),
}

impl List {
    /// Whether it has begun as a list of cells, which holds no lists.
    pub(super) fn is_row(&self) -> bool {
        self.cells.len() > 3 && self.rows.is_empty() && self.puzzles == 0
    }

    pub(super) fn has_held_a_puzzle(&self) -> bool {
        self.puzzles > 0
    }

    /// Adds a string or a bare word, or returns it if it may be a whole puzzle.
    pub(super) fn add(&mut self, mut slot: Slot, text: &Text, rules: &Rules) -> Option<Item> {
        if text.bytes.len() >= 4
            && matches!(slot.sign, Sign::Word(_) | Sign::Digits { .. } if text.is_string || text.bytes.len() >= 9)
        {
            match row_in(text, rules) {
                Some(row) if !row.is_whole(rules) && self.rows.len() < MOST_ROWS => {
                    self.rows.push(row);
                    return None;
                }
                _ if text.bytes.len() >= 16 => return Some(Item::from(text)),
                _ => {}
            }
        }
        slot.sign = match slot.sign {
            Sign::Gap => Sign::Character(b'.'),
            // A number in a list is a number, and no pencil marks.
            Sign::Digits { number, .. } => Sign::Digits { number, candidates: None },
            sign => sign,
        };
        if self.cells.len() < MOST_SLOTS {
            self.cells.push(slot);
        }
        None
    }

    /// Adds a row, or returns the puzzles that are complete.
    pub(super) fn add_inner(&mut self, inner: Closed, rules: &Rules) -> Vec<Found> {
        let item = match inner {
            Closed::Item(item) => item,
            Closed::Row(row) => {
                self.rows.push(row);
                let is_cut = self.rows.len() >= MOST_ROWS;
                let outcomes = if is_cut { self.take_rows(rules) } else { Vec::new() };
                return outcomes.into_iter().map(Found::from).collect();
            }
        };
        let Some(mut last) = item.read(rules) else { return Vec::new() };
        let mut found: Vec<_> = self.take_rows(rules).into_iter().map(Found::from).collect();
        self.puzzles += found.len() + 1;
        last.may_be_solution |= self.puzzles == 2;
        found.push(last);
        found
    }

    fn take_rows(&mut self, rules: &Rules) -> Vec<Outcome> {
        let rows = std::mem::take(&mut self.rows);
        let side = grid::side_of(&rows, rules);
        // An id or a date beside a puzzle is no grid of one row.
        if rows.is_empty()
            || rows.len() < side.min(3) && rows.iter().all(|row| row.slots.len() != 16)
        {
            return Vec::new();
        }
        grid::outcomes(&rows, rules)
    }

    pub(super) fn close(mut self, rules: &Rules) -> Vec<Closed> {
        let item = |outcome: Outcome| Closed::Item(Item::Read(outcome.into()));
        if !self.rows.is_empty() && self.cells.len() < 4 * self.rows.len() {
            return self.take_rows(rules).into_iter().map(item).collect();
        }
        // A long word among cells is a damaged cell, which keeps its place in the count.
        let words = self.rows.iter().map(|row| Slot { place: row.start(), sign: Sign::Word(1) });
        self.cells.extend(words);
        let row = Row::new(self.cells);
        let is_word = |sign: &Sign| sign.foreign_length(25, rules) > 0;
        if row.slots.len() < rules.sides()[0].min(4)
            || 4 * row.signs().filter(is_word).count() > row.slots.len()
        {
            Vec::new()
        } else if row.is_whole(rules) {
            vec![item(whole_puzzle(&row.slots, rules))]
        } else {
            vec![Closed::Row(row)]
        }
    }
}

/// The row that a string holds.
fn row_in(text: &Text, rules: &Rules) -> Option<Row> {
    let mut scratch = Scratch::default();
    let bytes = Some(text.bytes).filter(|bytes| bytes.len() < 80 || bytes.contains(&b' '))?;
    let mut row = Row::of(&scratch.line(text.place.line, bytes).ok()?, rules)?;
    row.slots.iter_mut().for_each(|slot| slot.place.offset += text.place.offset);
    Some(row)
}
