//! What the reader yields.

use crate::shape::Shape;
use crate::{Grid, Marks};

/// One puzzle, with what its text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The line where its cells start, from 1.
    pub line: u64,
    /// Its cells. They are in range, but may still clash.
    pub board: Board,
    /// The text above a grid of rows, a `.sdk` file's description, or a JSON object's `title`.
    pub title: Option<String>,
    /// How far a saved game had come.
    pub position: Option<Box<Position>>,
    /// Its boxes or regions, where a JSON object states them or a jigsaw's walls are drawn.
    pub shape: Option<Box<Shape>>,
    /// Whether the text says that both long diagonals hold each symbol once.
    pub diagonals: bool,
}

impl Puzzle {
    #[inline]
    pub(super) fn new(line: u64, board: Board) -> Self {
        Self { line, board, title: None, position: None, shape: None, diagonals: false }
    }

    /// Whether it is 9×9, and its text states no rule beyond rows, columns and 3×3 boxes.
    pub fn is_classic(&self) -> bool {
        self.board.side() == 9
            && !self.diagonals
            && self.shape.as_ref().is_none_or(|shape| shape.is_classic())
    }
}

/// The cells of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// The givens of a 9×9 board.
    Grid(Grid),
    /// The pencil marks of a 9×9 board. A lone candidate is not a given.
    Marks(Box<Marks>),
    /// The givens of a board of another size.
    Other {
        /// The number of rows, of columns and of symbols.
        side: usize,
        /// Row by row: 0 is empty, 1 to `side` a symbol.
        cells: Vec<u8>,
    },
}

impl Board {
    /// The number of rows, of columns and of symbols.
    pub fn side(&self) -> usize {
        match self {
            Self::Grid(_) | Self::Marks(_) => 9,
            Self::Other { side, .. } => *side,
        }
    }

    /// The givens row by row, unless these are pencil marks.
    pub fn cells(&self) -> Option<&[u8]> {
        match self {
            Self::Grid(grid) => Some(grid.cells()),
            Self::Marks(_) => None,
            Self::Other { cells, .. } => Some(cells),
        }
    }

    #[inline(never)]
    pub(super) fn is_full(&self) -> bool {
        self.cells().is_some_and(|cells| !cells.contains(&0))
    }
}

/// A player's progress in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The givens and the player's entries.
    pub grid: Grid,
    /// The player's pencil marks. A filled cell has its digit, and an unmarked one all nine.
    pub marks: Option<Marks>,
}
