//! Where things stand in the picture of a board, whose top left corner is the origin.

use super::drawing::{Point, Rectangle};
use crate::model::Cell;

/// The side of a cell.
pub(super) const CELL: i32 = 60;

/// The length of this many cells.
pub(super) const fn length(cells: usize) -> i32 {
    cells as i32 * CELL
}

/// The top left corner of a cell, which may be one past the last row or column.
pub(super) const fn corner(row: usize, column: usize) -> Point {
    Point { x: length(column), y: length(row) }
}

pub(super) const fn center(cell: Cell) -> Point {
    corner(cell.row(), cell.column()).offset(CELL / 2, CELL / 2)
}

/// The square of a cell, less `inset` on each side.
pub(super) const fn square(cell: Cell, inset: i32) -> Rectangle {
    let side = CELL - 2 * inset;
    let corner = corner(cell.row(), cell.column()).offset(inset, inset);
    Rectangle { corner, width: side, height: side }
}

/// The baseline that centres a digit on a point. SVG renderers differ on `dominant-baseline`, so
/// that is no help.
pub(super) const fn baseline(center: Point, font_size: i32) -> Point {
    center.offset(0, 3 * font_size / 8)
}

/// The places of the candidates in a cell, which stand as on a telephone's keypad.
#[derive(Clone, Copy)]
pub(super) struct Keypad {
    columns: i32,
    rows: i32,
    /// From one candidate to the next.
    pitch: i32,
}

impl Keypad {
    /// The squarest keypad with `size` keys.
    pub(super) fn new(size: usize) -> Self {
        let columns = (size - 1).isqrt() + 1;
        let pitch = (CELL - 4) / columns.max(2) as i32;
        Self { columns: columns as i32, rows: size.div_ceil(columns) as i32, pitch }
    }

    pub(super) fn center(self, cell: Cell, digit: u8) -> Point {
        let key = i32::from(digit) - 1;
        let from_middle = |place, places| (2 * place + 1 - places) * self.pitch / 2;
        let right = from_middle(key % self.columns, self.columns);
        center(cell).offset(right, from_middle(key / self.columns, self.rows))
    }

    pub(super) fn font_size(self) -> i32 {
        (4 * self.pitch / 5).min(18)
    }

    /// The radius of a disc behind one candidate.
    pub(super) fn radius(self) -> i32 {
        (self.font_size() + 3) / 2
    }
}
