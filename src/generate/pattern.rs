//! The cells on which a new puzzle must have its givens.

use std::fmt::{self, Write};

use crate::model::{Board, Error, MAX_MARKED_SIZE, Result};
use crate::symmetry::Symmetry;

/// A set of cells of a board up to 16×16. [`read::pattern`](crate::read::pattern) reads one from
/// text, and it is shown as one line of `X` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    is_marked: Box<[bool]>,
}

impl Pattern {
    /// The cells that are not 0, of a square board that is given row by row. So a puzzle's cells
    /// give its own pattern.
    pub fn new(cells: &[u8]) -> Result<Self> {
        let size = cells.len().isqrt();
        if size * size != cells.len() || !(1..=MAX_MARKED_SIZE).contains(&size) {
            return Err(Error::BadArgument("a pattern is for a square board up to 16x16"));
        }
        Ok(Self { is_marked: cells.iter().map(|&value| value != 0).collect() })
    }

    /// The number of rows of its board.
    pub fn size(&self) -> usize {
        self.is_marked.len().isqrt()
    }

    /// Its cells, numbered row by row from 0.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_marked.len()).filter(|&cell| self.is_marked[cell])
    }

    /// How many cells it has.
    pub fn givens(&self) -> usize {
        self.cells().count()
    }

    pub(super) fn has(&self, cell: usize) -> bool {
        self.is_marked[cell]
    }

    /// `solution` with only these cells given.
    pub(super) fn mask(&self, solution: &Board) -> Board {
        let mut puzzle = solution.clone();
        let cells = puzzle.cells_mut().iter_mut().zip(&self.is_marked);
        cells.for_each(|(value, &is_marked)| *value *= u8::from(is_marked));
        puzzle
    }

    pub(super) fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        let mut images = self.cells().flat_map(|cell| symmetry.orbit(self.size(), cell as u16));
        images.all(|image| self.is_marked[usize::from(image)])
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.is_marked.iter().try_for_each(|&marked| f.write_char(if marked { 'X' } else { '.' }))
    }
}
