//! Where things stand in the picture of a board, whose top left corner is the origin.

use super::drawing::{Point, Rectangle};
use crate::model::Cell;

/// The side of a cell.
pub const CELL: i32 = 60;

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

/// The point in the midst of some cells.
pub(super) fn middle(cells: &[Cell]) -> Point {
    let mean = |part: fn(Point) -> i32| {
        cells.iter().map(|&cell| part(center(cell))).sum::<i32>() / cells.len() as i32
    };
    Point { x: mean(|point| point.x), y: mean(|point| point.y) }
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

/// How far pencil marks stay from the edges of their cell.
#[derive(Clone, Copy)]
pub(super) struct Padding {
    top: i32,
    others: i32,
}

impl Padding {
    pub(super) const PLAIN: Self = Self { top: 2, others: 2 };
    /// Clear of outlines, and of what lies on an edge.
    pub(super) const MARKERS: Self = Self { top: 6, others: 6 };
    /// Clear of a disc on a corner.
    pub(super) const QUADRUPLES: Self = Self { top: 8, others: 8 };
    /// Below the sum of a cage.
    pub(super) const LABELS: Self = Self { top: 15, others: 6 };

    pub(super) fn widen(&mut self, other: Self) {
        *self = Self { top: self.top.max(other.top), others: self.others.max(other.others) };
    }
}

/// The places of the candidates in a cell, which stand as on a telephone's keypad.
#[derive(Clone, Copy)]
pub(super) struct Keypad {
    columns: i32,
    rows: i32,
    /// From one candidate to the next.
    column_pitch: i32,
    row_pitch: i32,
    /// How far its middle is below that of the cell.
    drop: i32,
}

impl Keypad {
    /// The squarest keypad with `size` keys.
    pub(super) fn new(size: usize, Padding { top, others }: Padding) -> Self {
        let columns = (size - 1).isqrt() + 1;
        let rows = size.div_ceil(columns) as i32;
        let column_pitch = (CELL - 2 * others) / columns.max(2) as i32;
        let row_pitch = column_pitch.min((CELL - top - others) / rows);
        Self {
            columns: columns as i32,
            rows,
            column_pitch,
            row_pitch,
            drop: (top - others + 1) / 2,
        }
    }

    pub(super) fn center(self, cell: Cell, digit: u8) -> Point {
        let key = i32::from(digit) - 1;
        let from_middle = |place, places, pitch| (2 * place + 1 - places) * pitch / 2;
        let right = from_middle(key % self.columns, self.columns, self.column_pitch);
        let down = from_middle(key / self.columns, self.rows, self.row_pitch);
        center(cell).offset(right, self.drop + down)
    }

    pub(super) fn font_size(self) -> i32 {
        (4 * self.column_pitch / 5).min(self.row_pitch).min(18)
    }

    /// The radius of a disc behind one candidate.
    pub(super) fn radius(self) -> i32 {
        (self.font_size() + 3) / 2
    }
}
