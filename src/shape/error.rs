//! What can be wrong with a shape, or with a board of that shape.

use std::fmt;

use super::{House, MOST_SIZE, Place, symbol};
use crate::Error;

/// Why a shape is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// A box would hold no cells, or more than [`MOST_SIZE`].
    BoxSize {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A map of regions does not fill a square with a side of 1 to [`MOST_SIZE`].
    MapLength {
        /// How many cells it has.
        cells: usize,
    },
    /// A region has too few or too many cells.
    RegionSize {
        /// The region's first cell.
        first: Place,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |cells: usize| if cells == 1 { "" } else { "s" };
        match *self {
            Self::BoxSize { width, height } => {
                write!(f, "a box holds 1 to {MOST_SIZE} cells, so it cannot be {width}x{height}")
            }
            Self::MapLength { cells } => write!(
                f,
                "the map of regions has {cells} cells, which is not a square from 1x1 to \
                 {MOST_SIZE}x{MOST_SIZE}"
            ),
            Self::RegionSize { first, cells, size } => write!(
                f,
                "the region of {first} has {cells} cell{}, but each region of a {size}x{size} \
                 board has {size}",
                plural(cells)
            ),
        }
    }
}

impl std::error::Error for ShapeError {}

/// Why a call on a [`Board`](super::Board) failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// A cell holds a value above the board's size.
    BadCell {
        /// The first such cell in reading order.
        cell: Place,
        /// What it holds.
        value: u8,
    },
    /// Two givens clash.
    Conflict(Conflict),
    /// A failure that names no cell, such as [`Error::NoSolution`] or [`Error::Cancelled`].
    Other(Error),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadCell { cell, value } => {
                write!(f, "{cell} holds {value}, which is out of range")
            }
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::Other(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for BoardError {}

impl From<Error> for BoardError {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

/// Two cells of one house that hold the same symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The cell that held the symbol first.
    pub first: Place,
    /// The cell that repeats it.
    pub second: Place,
    /// A house that they share: their row, else their column, region or diagonal.
    pub house: House,
    /// The symbol's number, from 1.
    pub value: u8,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, second, house, value } = *self;
        write!(f, "{first} and {second} both hold {}", symbol(value))?;
        // The board may have been written in letters or in numbers.
        if value > 9 {
            write!(f, " ({value})")?;
        }
        write!(f, " in {house}")
    }
}
