//! What turns a grid into one of its isomorphs.

use std::array;

use crate::model::Grid;

/// A way to move the cells of a grid and relabel its digits, which keeps the rules. To keep a
/// solution with its puzzle, apply the same one to both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transformation {
    /// Whether rows and columns trade places first.
    pub(super) transposes: bool,
    /// For each row of the result, the row that it comes from.
    pub(super) rows: [usize; 9],
    pub(super) columns: [usize; 9],
    /// The new label of each digit, and 0 for a blank.
    pub(super) labels: [u8; 10],
}

impl Transformation {
    /// What it makes of `grid`, which may be incomplete or break the rules.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let Self { transposes, rows, columns, labels } = self;
        let (row_step, column_step) = if *transposes { (1, 9) } else { (9, 1) };
        Grid(array::from_fn(|cell| {
            labels[usize::from(grid.0[rows[cell / 9] * row_step + columns[cell % 9] * column_step])]
        }))
    }
}
