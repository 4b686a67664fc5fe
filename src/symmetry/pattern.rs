//! Symmetries of the pattern that a puzzle's givens make.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::model::{Error, MAX_CELLS, Result};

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
    #[inline]
    pub(crate) fn first_cells(self, size: usize) -> ArrayVec<u16, MAX_CELLS> {
        let cells = 0..(size * size) as u16;
        if self == Self::None {
            return cells.collect();
        }
        cells.filter(|&cell| self.orbit(size, cell).iter().all(|&image| image >= cell)).collect()
    }

    /// The cells to which this symmetry takes `cell`, itself included, each once.
    #[inline(always)]
    pub(crate) fn orbit(self, size: usize, cell: u16) -> ArrayVec<u16, MAX_ORBIT> {
        let mut orbit = ArrayVec::new();
        orbit.push(cell);
        if self == Self::None {
            return orbit;
        }
        let size = size as u16;
        let (row, column) = (cell / size, cell % size);
        let (far_row, far_column) = (size - 1 - row, size - 1 - column);
        let half_turn = (far_row, far_column);
        let (right_turn, left_turn) = ((column, far_row), (far_column, row));
        let (mirror, flip) = ((row, far_column), (far_row, column));
        let (diagonal, antidiagonal) = ((column, row), (far_column, far_row));
        let images: &[(u16, u16)] = match self {
            Self::None => &[],
            Self::Rotate180 => &[half_turn],
            Self::Rotate90 => &[half_turn, right_turn, left_turn],
            Self::Mirror => &[mirror],
            Self::Flip => &[flip],
            Self::Mirrors => &[half_turn, mirror, flip],
            Self::Diagonal => &[diagonal],
            Self::Antidiagonal => &[antidiagonal],
            Self::Diagonals => &[half_turn, diagonal, antidiagonal],
            Self::Full => &[half_turn, right_turn, left_turn, mirror, flip, diagonal, antidiagonal],
        };
        for image in images.iter().map(|(row, column)| row * size + column) {
            if !orbit.contains(&image) {
                orbit.push(image);
            }
        }
        orbit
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
