//! One way of looking at a grid, and the row that each line makes in it.

use super::key::{Key, NEW, minirow, pack, values};
use super::lines::{Line, LineSet, Lines};
use crate::model::sets::bits;
use crate::symmetry::transformation::Transformation;

/// Once the middle column of each stack is settled, no column has another to swap with.
const MIDDLE_CELLS: Key = 0x010_010_010;

/// The last line of a view that has taken none.
const NO_LINE: u32 = 18;

/// The lines taken as rows so far, and the order of columns and the labels that they settle.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// The column in each place, packed as a key is.
    pub(super) columns: Key,
    /// For each digit its label or [`NEW`], and 0 for a blank.
    labels: [u8; 16],
    /// The lines not yet taken. After the first, only those parallel to it.
    left: LineSet,
    last_line: u32,
}

impl View {
    /// The view before the first row.
    pub(super) const START: Self = {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        Self { columns: 0x012_345_678, labels, left: (1 << 18) - 1, last_line: NO_LINE }
    };

    pub(super) fn last_line(&self) -> usize {
        self.last_line as usize
    }

    /// The lines that may be the next row. A band's blank lines are alike, so only its first.
    #[inline]
    pub(super) fn next_lines(&self, lines: &Lines) -> impl Iterator<Item = usize> + use<> {
        let in_band = self.left & 0o7 << (self.last_line / 3 * 3);
        let allowed = match in_band {
            _ if self.last_line == NO_LINE => lines.sparsest,
            0 => self.left,
            _ => in_band,
        };
        let blank = allowed & lines.blank;
        let repeats = (blank << 1 & 0o666_666) | (blank << 2 & 0o444_444);
        bits(allowed & !(blank & repeats))
    }

    /// The smallest row that `line` can make, and an order of columns that gives it.
    ///
    /// The columns and stacks that are blank in `settled` may move. They come before the others.
    #[inline]
    pub(super) fn arrange(&self, line: &Line, settled: Key) -> (Key, Key) {
        let columns = values(self.columns);
        let value = |column: u8| self.labels[usize::from(line[usize::from(column)] & 15)];
        if settled & MIDDLE_CELLS == MIDDLE_CELLS {
            return (pack(columns.map(value)), self.columns);
        }
        // Columns ride twelve bits below their values, so that sorting moves both.
        let cell =
            |place: usize| Key::from(value(columns[place])) << 12 | Key::from(columns[place]);
        let stack = |place: usize| {
            let cells = [cell(place), cell(place + 1), cell(place + 2)];
            let [a, b, c] = sort_unsettled(cells, minirow(settled, 24 - 4 * place), 4);
            a << 8 | b << 4 | c
        };
        let [a, b, c] = sort_unsettled([stack(0), stack(3), stack(6)], settled, 12);
        let join = |shift| minirow(a, shift) << 24 | minirow(b, shift) << 12 | minirow(c, shift);
        (join(12), join(0))
    }

    /// This view with `line` as its next row, and these `columns`.
    #[inline]
    pub(super) fn then(&self, line: usize, columns: Key) -> Self {
        let parallel = if line < 9 { 0o777 } else { 0o777_000 };
        Self { columns, left: self.left & parallel & !(1 << line), last_line: line as u32, ..*self }
    }

    /// Labels the digits of the last line, so that it reads as `row`.
    #[inline]
    pub(super) fn label(&mut self, lines: &Lines, row: &[u8; 9]) {
        let digits = &lines[self.last_line()];
        for (column, &label) in values(self.columns).into_iter().zip(row) {
            self.labels[usize::from(digits[usize::from(column)] & 15)] = label;
        }
    }

    /// What turns `lines` into the canonical form, once the view has taken all nine.
    pub(super) fn transformation(&self, lines: &Lines) -> Transformation {
        let transposes = self.last_line >= 9;
        let columns = values(self.columns).map(usize::from);
        let mut labels: [u8; 10] = std::array::from_fn(|digit| self.labels[digit]);
        let unused = (1..=9).filter(|label| !self.labels.contains(label));
        labels.iter_mut().filter(|label| **label == NEW).zip(unused).for_each(|(l, new)| *l = new);

        let row_of = |line: usize| {
            let digits = &lines[line + 9 * usize::from(transposes)];
            columns.map(|column| labels[usize::from(digits[column])])
        };
        let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        let mut bands = [0, 1, 2];
        // A view does not keep the order of its lines, but in the smallest form they are sorted.
        order.as_chunks_mut::<3>().0.iter_mut().for_each(|band| band.sort_by_key(|&l| row_of(l)));
        bands.sort_by_key(|&band| [0, 1, 2].map(|line| row_of(order[3 * band + line])));
        let order = std::array::from_fn(|row| order[3 * bands[row / 3] + row % 3]);
        Transformation { transposes, rows: order, columns, labels }
    }
}

/// Sorts those of three items that have only blanks in `settled`, where each takes `width` bits.
#[inline]
fn sort_unsettled([mut a, mut b, mut c]: [Key; 3], settled: Key, width: u32) -> [Key; 3] {
    if settled >> width == 0 {
        (a, b) = (a.min(b), a.max(b));
    }
    if settled == 0 {
        [a, b, c] = [a.min(c), a.max(c).min(b), b.max(c)];
    }
    [a, b, c]
}
