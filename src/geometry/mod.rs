//! Where things are on a 9×9 board: cells and houses.

pub(crate) mod sets;

use std::fmt;

/// One of the 81 cells, numbered from 0 in reading order. Shown as `r4c7`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index, if it is below 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell in `row` and `column`, both from 0.
    ///
    /// # Panics
    /// If either is above 8.
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9);
        Self((9 * row + column) as u8)
    }

    /// All cells, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// Its index, 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, 0 to 8.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its box, 0 to 8 in reading order.
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box.
    pub const fn houses(self) -> [House; 3] {
        [
            House::Row(self.row() as u8),
            House::Column(self.column() as u8),
            House::Box(self.box_index() as u8),
        ]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// Nine cells that hold each digit once, numbered 0 to 8. Shown as `row 4`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A 3×3 box, in reading order.
    Box(u8),
}

impl House {
    /// Its cells, in reading order.
    ///
    /// # Panics
    /// If its number is above 8.
    pub fn cells(self) -> [Cell; 9] {
        std::array::from_fn(|i| match self {
            Self::Row(row) => Cell::at(row.into(), i),
            Self::Column(column) => Cell::at(i, column.into()),
            Self::Box(b) => {
                Cell::at(usize::from(b / 3 * 3) + i / 3, usize::from(b % 3 * 3) + i % 3)
            }
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match *self {
            Self::Row(number) => ("row", number),
            Self::Column(number) => ("column", number),
            Self::Box(number) => ("box", number),
        };
        write!(f, "{kind} {}", usize::from(number) + 1)
    }
}
