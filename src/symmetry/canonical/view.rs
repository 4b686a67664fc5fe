//! One way of looking at a grid, and the row that each line makes in it.

use std::array;
use std::ops::Index;

use crate::model::sets::bits;
use crate::symmetry::permutations::ORDERS_OF_THREE;
use crate::{Grid, Result};

/// A row of an isomorph, four bits a cell, so that smaller rows have smaller keys. A cell is 0 for
/// a blank, a label, or [`NEW`].
pub(super) type Key = u64;

/// A digit that no earlier row holds. Its label will be larger than all of theirs, and is the same
/// in all rows that agree up to it, so one value can stand for them all.
pub(super) const NEW: u8 = 15;

/// The nine values of a key, from the left.
pub(super) fn values(key: Key) -> [u8; 9] {
    array::from_fn(|place| (key >> (32 - 4 * place)) as u8 & 15)
}

pub(super) type Line = [u8; 9];

/// What can become a row: the nine rows, then the nine columns.
pub(super) struct Lines {
    cells: [Line; 18],
    /// Bit `i` is set if line `i` has no givens.
    blank: u32,
}

impl Lines {
    pub(super) fn of(grid: &Grid) -> Self {
        let mut cells = [[0; 9]; 18];
        for (row, digits) in grid.0.chunks_exact(9).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                (cells[row][column], cells[9 + column][row]) = (digit, digit);
            }
        }
        let blank = (0..18).map(|line| u32::from(cells[line] == [0; 9]) << line).sum();
        Self { cells, blank }
    }
}

impl Index<usize> for Lines {
    type Output = Line;

    #[inline]
    fn index(&self, line: usize) -> &Line {
        &self.cells[line]
    }
}

/// Three columns in their order.
#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of them have shown only blanks. Those come first, and may still be reordered. So
    /// may the stacks in which all three have.
    free: u8,
}

impl Stack {
    /// The smallest three cells of a key that `values`, one for each column, can be arranged into.
    #[inline]
    fn key(self, [mut a, mut b, mut c]: [u8; 3]) -> Key {
        if self.free >= 2 {
            (a, b) = (a.min(b), a.max(b));
        }
        if self.free == 3 {
            [a, b, c] = insert(a, b, c);
        }
        Key::from(a) << 8 | Key::from(b) << 4 | Key::from(c)
    }

    /// Each arrangement that sorts the `values` of the free columns, with the number of them. Only
    /// new digits can be equal, and each order of those labels them differently.
    fn sorted(self, values: [u8; 3]) -> ([Self; 6], usize) {
        let free = usize::from(self.free);
        let still_free = (0..3).map(|i| u8::from(i < free && values[i] == 0)).sum();
        let mut found = [Self { free: still_free, ..self }; 6];
        if free < 2 || still_free == self.free {
            return (found, 1);
        }
        let mut count = 0;
        for order @ [a, b, c] in ORDERS_OF_THREE {
            let last_fits = if free == 3 { in_order(&values, b, c) } else { c == 2 };
            if in_order(&values, a, b) & last_fits {
                found[count].columns = order.map(|i| self.columns[i]);
                count += 1;
            }
        }
        (found, count)
    }
}

/// Whether item `first` may stand before item `second`. Blank ones are alike, so keep their order.
#[inline]
fn in_order<T: Copy + Ord + Default>(items: &[T; 3], first: usize, second: usize) -> bool {
    (items[first] <= items[second]) & ((items[second] != T::default()) | (first < second))
}

/// Three values in order, the first two being so already.
#[inline]
fn insert<T: Copy + Ord>(a: T, b: T, c: T) -> [T; 3] {
    [a.min(c), a.max(c).min(b), b.max(c)]
}

/// The lines taken as rows so far, and the order of columns and the labels that they settle.
#[derive(Clone, Copy)]
pub(super) struct View {
    stacks: [Stack; 3],
    /// For each digit its label or [`NEW`], and 0 for a blank.
    labels: [u8; 16],
    labelled: u8,
    /// The lines not yet taken, one bit each. After the first, only those parallel to it.
    left: u32,
    /// Those of them that the current band must take. None between bands.
    left_in_band: u32,
}

impl View {
    /// The view before the first row.
    pub(super) const START: Self = {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        let stacks = [
            Stack { columns: [0, 1, 2], free: 3 },
            Stack { columns: [3, 4, 5], free: 3 },
            Stack { columns: [6, 7, 8], free: 3 },
        ];
        Self { stacks, labels, labelled: 0, left: (1 << 18) - 1, left_in_band: 0 }
    };

    /// The lines that may be the next row. A band's blank lines are alike, so only its first.
    #[inline]
    pub(super) fn next_lines(&self, lines: &Lines) -> impl Iterator<Item = usize> + use<> {
        let allowed = if self.left_in_band != 0 { self.left_in_band } else { self.left };
        let blank = allowed & lines.blank;
        let repeats = (blank << 1 & 0o666_666) | (blank << 2 & 0o444_444);
        bits(allowed & !(blank & repeats))
    }

    #[inline]
    fn values(&self, stack: Stack, line: &Line) -> [u8; 3] {
        let value = |i: usize| self.labels[usize::from(line[usize::from(stack.columns[i])] & 15)];
        [value(0), value(1), value(2)]
    }

    /// The smallest row that `line` can make.
    #[inline]
    pub(super) fn key(&self, line: &Line) -> Key {
        let key = |stack: Stack| stack.key(self.values(stack, line));
        let [mut a, mut b, mut c] = [key(self.stacks[0]), key(self.stacks[1]), key(self.stacks[2])];
        if self.stacks[1].free == 3 {
            (a, b) = (a.min(b), a.max(b));
        }
        if self.stacks[2].free == 3 {
            [a, b, c] = insert(a, b, c);
        }
        a << 24 | b << 12 | c
    }

    /// Gives `found` each view in which `line` is the next row, and as small as it can be.
    pub(super) fn take(
        &self,
        lines: &Lines,
        line: usize,
        found: &mut impl FnMut(Self) -> Result<()>,
    ) -> Result<()> {
        if self.stacks.iter().all(|stack| stack.free < 2) {
            return found(self.after(lines, line));
        }
        let values = self.stacks.map(|stack| self.values(stack, &lines[line]));
        let keys: [Key; 3] = array::from_fn(|i| self.stacks[i].key(values[i]));
        let sorted: [_; 3] = array::from_fn(|i| self.stacks[i].sorted(values[i]));
        let free_stacks = self.stacks.iter().filter(|stack| stack.free == 3).count();
        let ways = |i: usize| &sorted[i].0[..sorted[i].1];
        for [a, b, c] in ORDERS_OF_THREE {
            let fits = match free_stacks {
                3 => in_order(&keys, a, b) && in_order(&keys, b, c),
                2 => in_order(&keys, a, b) && c == 2,
                _ => [a, b] == [0, 1],
            };
            if !fits {
                continue;
            }
            for &first in ways(a) {
                for &second in ways(b) {
                    for &third in ways(c) {
                        found(Self { stacks: [first, second, third], ..*self }.after(lines, line))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// This view with its columns fixed in the given order.
    pub(super) fn with_columns(&self, order: [u8; 9]) -> Self {
        let stack = |i: usize| Stack { columns: array::from_fn(|k| order[3 * i + k]), free: 0 };
        Self { stacks: array::from_fn(stack), ..*self }
    }

    /// This view with `line` as its next row, in the present order of columns.
    #[inline]
    pub(super) fn after(mut self, lines: &Lines, line: usize) -> Self {
        if self.labelled < 9 {
            for stack in self.stacks {
                for column in stack.columns {
                    let digit = lines[line][usize::from(column)];
                    let label = &mut self.labels[usize::from(digit & 15)];
                    self.labelled += u8::from(*label == NEW);
                    *label = self.labelled.min(*label);
                }
            }
        }
        self.left &= 0o777 << (line / 9 * 9) & !(1 << line);
        self.left_in_band = self.left & 0o7 << (line / 3 * 3);
        self
    }
}
