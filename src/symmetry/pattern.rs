//! Symmetries of the pattern that a puzzle's givens make.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::model::{Error, Result};

/// The most cells that a symmetry ties together.
pub(crate) const MAX_ORBIT: usize = 8;

/// Turns and reflections of the board that leave the pattern of givens as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// A half turn, as in most printed puzzles.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// Both of those mirrors.
    Mirrors,
    /// A mirror on the diagonal from the top left corner.
    Diagonal,
    /// A mirror on the diagonal from the top right corner.
    Antidiagonal,
    /// Mirrors on both diagonals.
    Diagonals,
    /// Every turn and mirror of the square.
    Full,
}

impl Symmetry {
    /// Every symmetry, in the order of their numbers in the C interface.
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Mirrors,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::Diagonals,
        Self::Full,
    ];

    /// Its name, such as `rotate180`. This is also how it is shown and parsed.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("the names are ASCII")
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::None => c"none",
            Self::Rotate180 => c"rotate180",
            Self::Rotate90 => c"rotate90",
            Self::Mirror => c"mirror",
            Self::Flip => c"flip",
            Self::Mirrors => c"mirrors",
            Self::Diagonal => c"diagonal",
            Self::Antidiagonal => c"antidiagonal",
            Self::Diagonals => c"diagonals",
            Self::Full => c"full",
        }
    }

    /// The first cell of each *orbit*, in reading order, on a board with `size` rows. An orbit is a
    /// set of cells that are given or empty together.
    #[inline(always)]
    pub(crate) fn first_cells(self, size: usize) -> Vec<u16> {
        let cells = 0..(size * size) as u16;
        if self == Self::None {
            return cells.collect();
        }
        // The least image of each cell is worked out for many at once, in vectors.
        let mut least: Vec<_> =
            cells.map(|cell| self.images(size, cell).into_iter().fold(cell, u16::min)).collect();
        let mut cell = 0..;
        least.retain(|&image| cell.next() == Some(image));
        least
    }

    /// The cells to which this symmetry takes `cell`, itself included, each once.
    #[inline(always)]
    pub(crate) fn orbit(self, size: usize, cell: u16) -> ArrayVec<u16, MAX_ORBIT> {
        let mut orbit = ArrayVec::new();
        orbit.push(cell);
        if self != Self::None {
            for image in self.images(size, cell) {
                if image != cell && !orbit[1..].contains(&image) {
                    orbit.push(image);
                }
            }
        }
        orbit
    }

    #[inline(always)]
    pub(crate) fn has_half_turn(self) -> bool {
        matches!(
            self,
            Self::Rotate180 | Self::Rotate90 | Self::Mirrors | Self::Diagonals | Self::Full
        )
    }

    /// Where each turn and reflection takes `cell`. One that this symmetry lacks leaves it in place.
    #[inline(always)]
    pub(crate) fn images(self, size: usize, cell: u16) -> [u16; MAX_ORBIT - 1] {
        use Symmetry::*;
        let size = size as u16;
        let (row, column) = (cell / size, cell % size);
        let (far_row, far_column) = (size - 1 - row, size - 1 - column);
        let at = |row, column, applies| if applies { row * size + column } else { cell };
        [
            at(far_row, far_column, self.has_half_turn()),
            at(column, far_row, matches!(self, Rotate90 | Full)),
            at(far_column, row, matches!(self, Rotate90 | Full)),
            at(row, far_column, matches!(self, Mirror | Mirrors | Full)),
            at(far_row, column, matches!(self, Flip | Mirrors | Full)),
            at(column, row, matches!(self, Diagonal | Diagonals | Full)),
            at(far_column, far_row, matches!(self, Antidiagonal | Diagonals | Full)),
        ]
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name));
        named.ok_or(Error::BadArgument(
            "a symmetry is none, rotate180, rotate90, mirror, flip, mirrors, diagonal, \
             antidiagonal, diagonals or full",
        ))
    }
}
