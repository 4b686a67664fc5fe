//! Where things are on a board: cells and houses.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer};

/// The most symbols, and so the longest side, that a board may have.
pub const MAX_SIZE: usize = 25;

/// The most cells that a board may have.
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// Stands for the region of a cell that is in none.
pub const NO_REGION: u8 = u8::MAX;

/// A cell of any board. Shown as `r4c7`, counting from 1. Cells are ordered as they are read.
///
/// A cell's index depends on the size of its board. The methods here that speak of one are for the
/// 9×9 [`Grid`](crate::Grid), and a [`Shape`](crate::shape::Shape) has those for any other board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in `row` and `column`, both from 0.
    ///
    /// # Panics
    /// If either is past the largest board.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < MAX_SIZE && column < MAX_SIZE);
        Self { row: row as u8, column: column as u8 }
    }

    /// The cell with a name such as `r4c7`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let from_zero = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&line| line < MAX_SIZE)
        };
        Some(Self::at(from_zero(row)?, from_zero(column)?))
    }

    /// Writes what `Display` does. Steps name many cells, so up to 9×9 this skips formatting.
    pub(crate) fn write_name(self, out: &mut dyn fmt::Write) -> fmt::Result {
        if !self.is_within(9) {
            return write!(out, "r{}c{}", self.row() + 1, self.column() + 1);
        }
        let name = [b'r', b'1' + self.row, b'c', b'1' + self.column];
        out.write_str(str::from_utf8(&name).or(Err(fmt::Error))?)
    }

    /// Its row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Whether a board with this many rows has it.
    #[inline]
    pub const fn is_within(self, size: usize) -> bool {
        self.row() < size && self.column() < size
    }

    /// Whether it shares a side with `other`.
    pub(crate) const fn is_adjacent(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }

    /// The cell so many rows down and columns right, if a board of this size has it.
    #[inline]
    pub(crate) fn moved(self, (down, right): (isize, isize), size: usize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        (row < size && column < size).then(|| Self::at(row, column))
    }

    /// The cell of the 9×9 board with this index, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::at(index / 9, index % 9)) } else { None }
    }

    /// The cells of the 9×9 board, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(|index| Self { row: index / 9, column: index % 9 })
    }

    /// Its index on the 9×9 board, 0 to 80.
    ///
    /// # Panics
    /// If it lies outside that board.
    #[inline]
    pub const fn index(self) -> usize {
        assert!(self.is_within(9));
        9 * self.row() + self.column()
    }

    /// Its box on the 9×9 board, 0 to 8 in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box on the 9×9 board.
    pub const fn houses(self) -> [House; 3] {
        [House::Row(self.row), House::Column(self.column), House::Box(self.box_index() as u8)]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_name(f)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(CellName)
    }
}

/// Reads a name without copying it, since a killer has 81 of them.
struct CellName;

impl de::Visitor<'_> for CellName {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a cell on the board, such as r4c7")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Cell, E> {
        Cell::named(name).ok_or_else(|| E::invalid_value(de::Unexpected::Str(name), &self))
    }
}

/// A set of cells of any board.
#[derive(Clone, Copy, Default)]
pub(super) struct CellSet([u32; MAX_SIZE]);

impl CellSet {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column & 1 == 1
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column;
    }
}

/// Cells that hold each symbol once, numbered from 0. Shown as `row 4`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A box, in reading order.
    Box(u8),
    /// A jigsaw region, in the order of their first cells.
    Region(u8),
    /// The diagonal from the top left (0) or from the top right (1).
    Diagonal(u8),
    /// The cells that have this place in their regions, under the rule of disjoint groups.
    DisjointGroup(u8),
    /// As many cells as there are symbols, which some other constraint makes differ.
    Extra(u8),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match *self {
            Self::Row(number) => ("row", number),
            Self::Column(number) => ("column", number),
            Self::Box(number) => ("box", number),
            Self::Region(number) => ("region", number),
            Self::DisjointGroup(number) => ("disjoint group", number),
            Self::Extra(number) => ("extra region", number),
            Self::Diagonal(0) => return f.write_str("the diagonal from the top left"),
            Self::Diagonal(_) => return f.write_str("the diagonal from the top right"),
        };
        write!(f, "{kind} {}", usize::from(number) + 1)
    }
}
