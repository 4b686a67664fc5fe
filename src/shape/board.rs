//! The cells of a board of any shape, and the rule check.

use std::fmt::{self, Write};

use super::layout::MOST_HOUSES;
use super::{BoardError, Conflict, MOST_CELLS, Shape};
use crate::grid::first_repeat;
use crate::{Error, Grid};

/// The usual symbols for the values 1 to 25.
pub const SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

/// The usual symbol for `value`: `.` for 0, one of [`SYMBOLS`], or `?` past those.
pub fn symbol(value: u8) -> char {
    let Some(index) = value.checked_sub(1) else { return '.' };
    SYMBOLS.as_bytes().get(usize::from(index)).map_or('?', |&byte| byte.into())
}

/// A shape and its cells, row by row: 0 is empty, 1 to the shape's size a symbol. Its givens may
/// still clash.
///
/// It is shown as one line of [`SYMBOLS`], with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    cells: [u8; MOST_CELLS],
}

impl Board {
    /// The board with no givens.
    pub const fn empty(shape: &Shape) -> Self {
        Self { shape: *shape, cells: [0; MOST_CELLS] }
    }

    /// A board of these cells, which must be as many as the shape has and none above its size.
    pub fn new(shape: &Shape, cells: &[u8]) -> Result<Self, BoardError> {
        if cells.len() != shape.cell_count() {
            return Err(Error::BadArgument("the number of cells does not fit the shape").into());
        }
        if let Some(cell) = cells.iter().position(|&value| usize::from(value) > shape.size()) {
            return Err(BoardError::BadCell { cell: shape.place(cell), value: cells[cell] });
        }
        let mut board = Self::empty(shape);
        board.cells_mut().copy_from_slice(cells);
        Ok(board)
    }

    /// Its shape.
    pub const fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.shape.cell_count()]
    }

    pub(super) fn cells_mut(&mut self) -> &mut [u8] {
        self.parts_mut().1
    }

    pub(super) fn parts_mut(&mut self) -> (&Shape, &mut [u8]) {
        (&self.shape, &mut self.cells[..self.shape.cell_count()])
    }

    /// How many cells are filled.
    pub fn givens(&self) -> usize {
        self.cells().iter().filter(|&&value| value != 0).count()
    }

    /// The same cells as a grid, if the shape is [`Shape::CLASSIC`].
    pub fn to_grid(&self) -> Option<Grid> {
        self.cells.first_chunk().filter(|_| self.shape.is_classic()).map(|&cells| Grid(cells))
    }

    /// [`BoardError::Conflict`] for the first given, in reading order, that clashes with an
    /// earlier one.
    pub fn check(&self) -> Result<(), BoardError> {
        let Self { shape, cells } = self;
        let houses_of = |cell| shape.house_numbers(cell).iter();
        let Some(second) = first_repeat(self.cells(), houses_of, &mut [0; MOST_HOUSES]) else {
            return Ok(());
        };
        let value = cells[second];
        let conflict = shape.houses(second).find_map(|house| {
            let first = (0..second)
                .find(|&cell| cells[cell] == value && shape.houses(cell).any(|h| h == house))?;
            Some(Conflict { first: shape.place(first), second: shape.place(second), house, value })
        });
        Err(BoardError::Conflict(conflict.expect("a repeated symbol has an earlier twin")))
    }
}

impl From<Grid> for Board {
    fn from(grid: Grid) -> Self {
        let mut board = Self::empty(&Shape::CLASSIC);
        board.cells_mut().copy_from_slice(grid.cells());
        board
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().iter().try_for_each(|&value| f.write_char(symbol(value)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?}, {self})", self.shape)
    }
}
