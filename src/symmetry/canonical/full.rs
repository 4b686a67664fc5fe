//! The first two rows of a full grid.
//!
//! The first is 123456789. The second can always start with 45, and its first two columns then
//! decide the order of all nine. Few starts need trying, because it begins in one of three ways:
//!
//! - 456, in a *pure* band, where each minirow has the digits of a single minirow above;
//! - 4571, where the first column is a side of a *rectangle*: two digits that the rows hold
//!   crosswise;
//! - 457 and a larger digit, which is the smallest only if the grid has neither.

use std::array;

use super::key::{CELLS, pack};
use super::lines::{Lines, columns_of};
use super::ties::Ties;
use super::view::View;
use crate::model::Result;
use crate::model::sets::bits;

const ALL_COLUMNS: u16 = 0o777;

/// Offers the views that may give the smallest second row.
pub(super) fn second_row(lines: &Lines, first_row: &[u8; 9], ties: &mut Ties) -> Result<()> {
    // A pair's best starts are the same whichever of its lines comes first.
    let pairs: [Pair; 18] = array::from_fn(|line| Pair::of(lines, line, next_of_three(line)));
    let starts = [Pair::pure_columns, Pair::rectangle_columns]
        .into_iter()
        .map(|columns| pairs.each_ref().map(columns))
        .find(|&starts| starts != [0; 18])
        .unwrap_or([ALL_COLUMNS; 18]);
    for line in (0..18).filter(|&line| starts[line] != 0) {
        for (first, second) in [(line, next_of_three(line)), (next_of_three(line), line)] {
            let pair = Pair::of(lines, first, second);
            for a in bits(starts[line]) {
                let b = next_of_three(a);
                let c = next_of_three(b);
                for order in [[a, b, c], [a, c, b]].into_iter().filter_map(|abc| pair.order(abc)) {
                    let mut view = View::START.then(first, pack(order));
                    view.label(lines, first_row);
                    ties.offer_line(&view, lines, second, CELLS)?;
                }
            }
        }
    }
    Ok(())
}

/// The next line of a band or stack, and after the last the first.
fn next_of_three(line: usize) -> usize {
    line / 3 * 3 + (line + 1) % 3
}

/// Two lines of a band: for each digit of the second, the column in which the first has it.
struct Pair([u8; 9]);

impl Pair {
    fn of(lines: &Lines, first: usize, second: usize) -> Self {
        let column_of = columns_of(&lines[first]);
        let above = |column: usize| column_of[usize::from(lines[second][column] & 15)];
        Self(array::from_fn(|column| above(column).unwrap_or_default()))
    }

    fn above(&self, column: usize) -> usize {
        self.0[column].into()
    }

    /// All the columns of a pure band, and none of another. One minirow tells which it is.
    fn pure_columns(&self) -> u16 {
        let [a, b, c] = [0, 1, 2].map(|column| self.above(column) / 3);
        if a == b && b == c { ALL_COLUMNS } else { 0 }
    }

    fn rectangle_columns(&self) -> u16 {
        (0..9).map(|column| u16::from(self.above(self.above(column)) == column) << column).sum()
    }

    /// The best order of columns with this first stack, if the second row then starts with 45.
    fn order(&self, [a, b, c]: [usize; 3]) -> Option<[u8; 9]> {
        let (d, e) = (self.above(a), self.above(b));
        if d / 3 != e / 3 {
            return None;
        }
        let f = if next_of_three(d) == e { next_of_three(e) } else { next_of_three(d) };
        // The last stack's columns go in the order in which the second row has their digits.
        let last_stack = 3 - a / 3 - d / 3;
        let mut order = [a, b, c, d, e, f, 0, 0, 0];
        let last = [c, d, e, f].into_iter().map(|column| self.above(column));
        for (place, column) in (6..).zip(last.filter(|column| column / 3 == last_stack)) {
            order[place] = column;
        }
        Some(order.map(|column| column as u8))
    }
}
