//! Any puzzle.

use std::fmt::{self, Write};

use super::check;
use super::conflict::Conflict;
use super::digits::{Digits, MAX_MARKED_SIZE, digit_bit, symbol};
use super::error::{Error, Result};
use super::grid::{Grid, Marks};
use super::shape::Shape;

/// Any puzzle or solution: a [`Shape`] with givens or with pencil marks. Its givens may still clash.
///
/// It is shown as one line of [`SYMBOLS`](crate::shape::SYMBOLS), with `.` for a blank.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Board {
    /// Givens on the classic shape, which need no memory of their own.
    Grid(Grid),
    /// Any other board.
    General(GeneralBoard),
}

/// What a [`Board`] holds if it is not a [`Grid`]. The board's methods read it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GeneralBoard {
    shape: Shape,
    cells: Box<[u8]>,
    marks: Option<Box<[Digits]>>,
}

impl Board {
    /// The board with no givens.
    pub fn empty(shape: &Shape) -> Self {
        if shape.is_classic() { Self::Grid(Grid::EMPTY) } else { Self::without_givens(shape, None) }
    }

    /// A board of these givens, row by row: 0 is empty, and 1 to the shape's size a symbol.
    pub fn new(shape: &Shape, cells: &[u8]) -> Result<Self> {
        check_cells(shape, cells, shape.size() as u16)?;
        let mut board = Self::empty(shape);
        board.cells_mut().copy_from_slice(cells);
        Ok(board)
    }

    /// A board with no givens, whose cells may take only the digits of their `marks`.
    pub fn from_marks(shape: &Shape, marks: &[Digits]) -> Result<Self> {
        check_cells(shape, marks, all_digits(shape)?)?;
        Ok(Self::without_givens(shape, Some(marks.into())))
    }

    fn without_givens(shape: &Shape, marks: Option<Box<[Digits]>>) -> Self {
        let cells = vec![0; shape.cell_count()].into();
        Self::General(GeneralBoard { shape: shape.clone(), cells, marks })
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> &Shape {
        match self {
            Self::Grid(_) => &Shape::CLASSIC,
            Self::General(board) => &board.shape,
        }
    }

    /// Its givens, row by row, with 0 for an empty cell. A board of pencil marks has only those.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        match self {
            Self::Grid(grid) => grid.cells(),
            Self::General(board) => &board.cells,
        }
    }

    /// Its givens, to be changed within the range of its shape.
    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Grid(grid) => &mut grid.0,
            Self::General(board) => &mut board.cells,
        }
    }

    /// Its pencil marks, if it has those in the place of givens. A lone candidate is not a given.
    #[inline]
    pub fn marks(&self) -> Option<&[Digits]> {
        match self {
            Self::Grid(_) => None,
            Self::General(board) => board.marks.as_deref(),
        }
    }

    /// Its pencil marks, or else its givens as such: a given has its own digit, and an empty cell
    /// every digit.
    pub fn to_marks(&self) -> Result<Vec<Digits>> {
        let all = all_digits(self.shape())?;
        let of_given = |&value: &u8| if value == 0 { all } else { digit_bit(value) };
        Ok(self.marks().map_or_else(|| self.cells().iter().map(of_given).collect(), Vec::from))
    }

    /// How many cells are filled.
    pub fn givens(&self) -> usize {
        self.cells().iter().filter(|&&value| value != 0).count()
    }

    /// Its grid, if it is givens on the classic shape.
    #[inline]
    pub const fn as_grid(&self) -> Option<&Grid> {
        match self {
            Self::Grid(grid) => Some(grid),
            Self::General(_) => None,
        }
    }

    /// Its marks, if it is pencil marks on the classic shape.
    pub fn to_classic_marks(&self) -> Option<Marks> {
        let marks = self.marks().filter(|_| self.shape().is_classic())?;
        marks.try_into().ok().map(Marks)
    }

    /// [`Error::Conflict`] for the first of its [`conflicts`](Self::conflicts).
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Grid(grid) => grid.check(),
            Self::General(board) => {
                let first = check::first_conflict(&board.shape, &board.cells);
                first.map_or(Ok(()), |conflict| Err(Error::Conflict(conflict)))
            }
        }
    }

    /// All the clashes among its givens, in the reading order of their last cells.
    ///
    /// Each rule is judged alone, by whether its filled cells let it be met: a cage whose digits
    /// already pass its sum is a conflict. A board with none may still have no solution.
    pub fn conflicts(&self) -> Vec<Conflict> {
        check::conflicts(self.shape(), self.cells())
    }
}

/// The pencil marks of a cell that may hold anything.
fn all_digits(shape: &Shape) -> Result<Digits> {
    let spare_bits = MAX_MARKED_SIZE.checked_sub(shape.size());
    Ok(Digits::MAX
        >> spare_bits.ok_or(Error::BadArgument("pencil marks are for boards up to 16x16"))?)
}

/// Fails unless there is a value for each cell of `shape`, and none is above `max`.
fn check_cells<T: Copy + Into<u16>>(shape: &Shape, cells: &[T], max: u16) -> Result<()> {
    if cells.len() != shape.cell_count() {
        return Err(Error::BadArgument("the number of cells does not fit the shape"));
    }
    // With no early exit this is vectorised, unlike the search that follows.
    if cells.iter().fold(0, |highest, &value| value.into().max(highest)) <= max {
        return Ok(());
    }
    match cells.iter().position(|&value| value.into() > max) {
        Some(index) => Err(Error::BadCell { cell: shape.cell(index), value: cells[index].into() }),
        None => Ok(()),
    }
}

impl From<Grid> for Board {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self::Grid(grid)
    }
}

impl From<&Grid> for Board {
    #[inline]
    fn from(grid: &Grid) -> Self {
        Self::Grid(*grid)
    }
}

impl From<Marks> for Board {
    fn from(marks: Marks) -> Self {
        Self::without_givens(&Shape::CLASSIC, Some(marks.0.into()))
    }
}

/// Lets a call take `impl Into<Board>`, and so a grid or a board by reference.
impl From<&Self> for Board {
    #[inline]
    fn from(board: &Self) -> Self {
        board.clone()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().iter().try_for_each(|&value| f.write_char(symbol(value)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.marks() {
            Some(marks) => write!(f, "Board({:?}, {marks:x?})", self.shape()),
            None => write!(f, "Board({:?}, {self})", self.shape()),
        }
    }
}
