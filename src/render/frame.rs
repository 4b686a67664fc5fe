//! Rows of text with walls between the regions, for every style but the line and the picture.

use std::fmt::{self, Write};

use super::board::Board;
use crate::model::MAX_SIZE;

/// The characters that walls are made of.
pub(super) struct Frame {
    across: char,
    down: char,
    /// Where walls meet, by which of them are there: up 1, down 2, left 4, right 8.
    joints: [char; 16],
    /// What follows each cell and each wall within a row.
    gap: &'static str,
}

pub(super) const ASCII: Frame = Frame { across: '-', down: '|', joints: ['+'; 16], gap: " " };

/// Its cells bring their own margins.
pub(super) const TIGHT_ASCII: Frame = Frame { gap: "", ..ASCII };

/// Its cells bring their own margins.
pub(super) const BOX_DRAWING: Frame = Frame {
    across: '─',
    down: '│',
    joints: [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'],
    gap: "",
};

/// Writes what one cell shows.
pub(super) type CellWriter<'a> = &'a dyn Fn(usize, &mut dyn Write) -> fmt::Result;

/// A board's cells, measured so that its columns line up.
pub(super) struct Table<'a> {
    board: &'a Board<'a>,
    frame: &'a Frame,
    cell: CellWriter<'a>,
    widths: [usize; MAX_SIZE],
    /// Whether a cell may be narrower than its column.
    is_ragged: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new(board: &'a Board, frame: &'a Frame, cell: CellWriter<'a>) -> Self {
        let mut widths = [0; MAX_SIZE];
        for index in board.cells() {
            let width = &mut widths[index % board.size];
            *width = (*width).max(width_of(cell, index));
        }
        Self { board, frame, cell, widths, is_ragged: true }
    }

    /// A table whose cells are one character each, which need no measuring.
    pub(super) fn of_symbols(board: &'a Board, frame: &'a Frame, cell: CellWriter<'a>) -> Self {
        Self { board, frame, cell, widths: [1; MAX_SIZE], is_ragged: false }
    }

    /// The whole board in its frame, with the names of its rows and columns.
    pub(super) fn write_labelled(mut self, out: &mut dyn Write) -> fmt::Result {
        // A letter, the largest number and a space.
        let label_width = self.board.size.ilog10() as usize + 3;
        self.widths = self.widths.map(|width| width.max(label_width));
        let mut spaces = label_width;
        for column in 0..self.board.size {
            spaces += if self.has_room_left_of(column) { 1 + self.frame.gap.len() } else { 0 };
            let label = format!("c{}", column + 1);
            write!(out, "{:spaces$}{label}", "")?;
            spaces = self.widths[column] + self.frame.gap.len() - label.len();
        }
        out.write_char('\n')?;
        self.write_with_margin(label_width, out)
    }

    /// The whole board, in its frame.
    pub(super) fn write(&self, out: &mut dyn Write) -> fmt::Result {
        self.write_with_margin(0, out)
    }

    /// A margin, if there is one, holds the names of the rows.
    fn write_with_margin(&self, margin: usize, out: &mut dyn Write) -> fmt::Result {
        for row in 0..self.board.size {
            if self.is_jigsaw() || self.board.wall_above(row, 0) {
                repeat(' ', margin, out)?;
                self.write_border(row, out)?;
            }
            if margin > 0 {
                write!(out, "r{:<1$}", row + 1, margin - 1)?;
            }
            write!(out, "{}{}", self.frame.down, self.frame.gap)?;
            self.write_row(row, out)?;
            writeln!(out, "{}", self.frame.down)?;
        }
        repeat(' ', margin, out)?;
        self.write_border(self.board.size, out)
    }

    /// A row's cells and inner walls.
    pub(super) fn write_row(&self, row: usize, out: &mut dyn Write) -> fmt::Result {
        for column in 0..self.board.size {
            if column > 0 && self.has_room_left_of(column) {
                let wall = self.board.wall_left(row, column);
                out.write_char(if wall { self.frame.down } else { ' ' })?;
                out.write_str(self.frame.gap)?;
            }
            let index = row * self.board.size + column;
            (self.cell)(index, out)?;
            if self.is_ragged {
                repeat(' ', self.widths[column] - width_of(self.cell, index), out)?;
            }
            out.write_str(self.frame.gap)?;
        }
        Ok(())
    }

    /// How many columns of the screen [`Self::write_row`] fills.
    pub(super) fn row_width(&self) -> usize {
        width_of(&|row, out| self.write_row(row, out), 0)
    }

    /// The walls above `row`.
    fn write_border(&self, row: usize, out: &mut dyn Write) -> fmt::Result {
        let Self { board, frame, .. } = self;
        for column in 0..board.size {
            let mut width = self.widths[column] + frame.gap.len();
            if self.has_room_left_of(column) {
                out.write_char(self.joint(row, column))?;
                width += frame.gap.len();
            }
            repeat(if board.wall_above(row, column) { frame.across } else { ' ' }, width, out)?;
        }
        writeln!(out, "{}", self.joint(row, board.size))
    }

    /// What stands at the top left corner of a cell.
    fn joint(&self, row: usize, column: usize) -> char {
        let walls = [
            self.board.wall_left(row.wrapping_sub(1), column),
            self.board.wall_left(row, column),
            self.board.wall_above(row, column.wrapping_sub(1)),
            self.board.wall_above(row, column),
        ];
        self.frame.joints[walls.iter().rev().fold(0, |bits, &wall| bits << 1 | usize::from(wall))]
    }

    /// A jigsaw keeps room for a wall between all cells, so that they are evenly spaced.
    fn has_room_left_of(&self, column: usize) -> bool {
        self.is_jigsaw() || self.board.wall_left(0, column)
    }

    pub(super) fn is_jigsaw(&self) -> bool {
        self.board.shape.box_size().is_none()
    }
}

pub(super) fn repeat(character: char, times: usize, out: &mut dyn Write) -> fmt::Result {
    (0..times).try_for_each(|_| out.write_char(character))
}

fn width_of(cell: CellWriter, index: usize) -> usize {
    let mut ruler = Ruler::default();
    cell(index, &mut ruler).map_or(0, |()| ruler.width)
}

/// Counts the characters that show, which colour escapes do not.
#[derive(Default)]
struct Ruler {
    width: usize,
    in_escape: bool,
}

impl Write for Ruler {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.in_escape |= character == '\x1b';
            self.width += usize::from(!self.in_escape);
            self.in_escape &= character != 'm';
        }
        Ok(())
    }
}
