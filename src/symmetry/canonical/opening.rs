//! The first two rows of a dense grid.
//!
//! A first row reads 1, 2, 3... in any order of its givens, so it settles little. Instead of
//! listing those orders, this goes along the second row. A digit there has the label of the place
//! to which its column in the first row goes, so that column must go as far left as it can. Each
//! cell thus places up to two columns, and few choices remain after the first.

use std::array;

use super::key::{Key, NEW, pack};
use super::lines::{Line, Lines, columns_of};
use super::ties::Ties;
use super::view::View;
use crate::Result;

/// Where the columns may still go: bit `9 * place + column`.
#[derive(Clone, Copy)]
struct Places(u128);

/// The bits of column 0.
const EVERY_PLACE: u128 = 0o001_001_001_001_001_001_001_001_001;

/// What remains possible once a column is in a place, by the bit of that choice.
static AFTER_PLACING: [u128; 81] = {
    let mut table = [0; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (chosen, other) = (pair / 81, pair % 81);
        let (place, column, other_place, other_column) =
            (chosen / 9, chosen % 9, other / 9, other % 9);
        if (place == other_place) == (column == other_column)
            && (place / 3 == other_place / 3) == (column / 3 == other_column / 3)
        {
            table[chosen] |= 1 << other;
        }
        pair += 1;
    }
    table
};

impl Places {
    /// The places in which `line` has the blanks of `row`.
    fn matching(line: &Line, row: &[u8; 9]) -> Self {
        // A cell fits another if both or neither are given, in stacks with equally many givens.
        let kinds = |cells: &[u8]| -> [u8; 9] {
            let given: [u8; 9] = array::from_fn(|i| u8::from(cells[i] != 0));
            array::from_fn(|i| given[i] + 2 * given[i / 3 * 3..][..3].iter().sum::<u8>())
        };
        let mut columns_of_kind = [0u16; 8];
        for (column, kind) in kinds(line).into_iter().enumerate() {
            columns_of_kind[usize::from(kind)] |= 1 << column;
        }
        let columns = kinds(row).map(|kind| u128::from(columns_of_kind[usize::from(kind)]));
        Self(columns.into_iter().rev().fold(0, |later, columns| later << 9 | columns))
    }

    fn columns_for(self, place: usize) -> u16 {
        (self.0 >> (9 * place)) as u16 & 0o777
    }

    fn leftmost(self, column: usize) -> usize {
        (self.0 >> column & EVERY_PLACE).trailing_zeros() as usize / 9
    }

    fn with(self, column: usize, place: usize) -> Self {
        Self(self.0 & AFTER_PLACING[9 * place + column])
    }
}

/// The search for the smallest row that line `second` makes under the last line of `view`.
struct Opening<'a> {
    lines: &'a Lines,
    view: &'a View,
    second: usize,
    /// The column in which the first line holds each digit.
    column_of: [Option<u8>; 16],
    first_row: &'a [u8; 9],
    ties: &'a mut Ties,
}

/// Offers the views for the row after the first with givens, from those for that `first_row`.
pub(super) fn second_row(
    lines: &Lines,
    views: &[View],
    first_row: &[u8; 9],
    ties: &mut Ties,
) -> Result<()> {
    for view in views {
        let first = &lines[view.last_line()];
        let places = Places::matching(first, first_row);
        let column_of = columns_of(first);
        for second in view.next_lines(lines) {
            Opening { lines, view, second, column_of, first_row, ties }.fill(0, places, 0)?;
        }
    }
    Ok(())
}

impl Opening<'_> {
    /// Tries each column in `place`, the cells to the left of it having made `key`.
    fn fill(&mut self, place: usize, places: Places, key: Key) -> Result<()> {
        if place == 9 {
            let order = array::from_fn(|place| places.columns_for(place).trailing_zeros() as u8);
            let mut view = *self.view;
            view.columns = pack(order);
            view.label(self.lines, self.first_row);
            return self.ties.offer(key, view.then(self.second, view.columns));
        }
        let mut columns = places.columns_for(place);
        while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            let (value, places) = self.smallest_value(column, places.with(column, place));
            let key = key | Key::from(value) << (32 - 4 * place);
            if key <= self.ties.key {
                self.fill(place + 1, places, key)?;
            }
        }
        Ok(())
    }

    /// The smallest value that the second line can show in `column`, and the places that give it.
    #[inline]
    fn smallest_value(&self, column: usize, places: Places) -> (u8, Places) {
        let digit = self.lines[self.second][column];
        match self.column_of[usize::from(digit)] {
            _ if digit == 0 => (0, places),
            None => (NEW, places),
            Some(above) => {
                let place = places.leftmost(above.into());
                (self.first_row[place], places.with(above.into(), place))
            }
        }
    }
}
