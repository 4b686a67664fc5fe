//! The first two rows of a dense grid.
//!
//! A first row reads 1, 2, 3... in any order of its givens, so it settles little. Instead of
//! listing those orders, this goes along the second row. A digit there has the label of the place
//! to which its column in the first row goes, so that column must go as far left as it can. Each
//! cell thus places up to two columns, and few choices remain after the first.

use std::array;

use super::ties::Ties;
use super::view::{Key, Line, Lines, NEW, View, values};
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
        let kinds = |cells: &[u8; 9]| -> [u8; 9] {
            let given = cells.map(|value| u8::from(value != 0));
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

/// The search for the smallest row that line `second` makes under line `first`.
struct Opening<'a> {
    lines: &'a Lines,
    view: &'a View,
    first: usize,
    second: usize,
    /// The column in which the first line holds each digit.
    column_of: [Option<u8>; 10],
    /// The label that the first row gives to its digit in each place.
    label_at: [u8; 9],
    ties: &'a mut Ties,
}

/// The choices for the second row that has givens, from those for the first.
pub(super) fn second_row(lines: &Lines, firsts: &Ties) -> Result<Ties> {
    let row = values(firsts.key);
    let label_at = array::from_fn(|place| row[..=place].iter().map(|&v| u8::from(v != 0)).sum());
    let mut ties = Ties { key: Key::MAX, choices: Vec::new() };
    for &(ref view, first) in &firsts.choices {
        let places = Places::matching(&lines[first], &row);
        let mut column_of = [None; 10];
        for (column, digit) in (0..).zip(lines[first]) {
            column_of[usize::from(digit)] = Some(column);
        }
        for second in view.after(lines, first).next_lines(lines) {
            Opening { lines, view, first, second, column_of, label_at, ties: &mut ties }
                .fill(0, places, 0)?;
        }
    }
    Ok(ties)
}

impl Opening<'_> {
    /// Tries each column in `place`, the cells to the left of it having made `key`.
    fn fill(&mut self, place: usize, places: Places, key: Key) -> Result<()> {
        if place == 9 {
            let order = array::from_fn(|place| places.columns_for(place).trailing_zeros() as u8);
            let view = self.view.with_columns(order).after(self.lines, self.first);
            return self.ties.offer(key, &view, self.second);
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
                (self.label_at[place], places.with(above.into(), place))
            }
        }
    }
}
