//! Symmetries of the pattern that a puzzle's givens make.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use crate::{Cell, Error, Result};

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

    /// The board's *orbits*: the sets of cells that are given or empty together.
    pub(crate) fn orbits(self) -> impl Iterator<Item = u128> {
        let (firsts, count) = self.first_cells();
        firsts.into_iter().take(count).map(move |first| self.orbit(first))
    }

    /// The first cell of each orbit, in reading order, and how many there are.
    pub(crate) fn first_cells(self) -> ([Cell; 81], usize) {
        let (mut firsts, mut count) = ([Cell::at(0, 0); 81], 0);
        for cell in Cell::all() {
            firsts[count] = cell;
            count += usize::from(
                self == Self::None || self.orbit(cell).trailing_zeros() as usize == cell.index(),
            );
        }
        (firsts, count)
    }

    /// The cells to which this symmetry takes `cell`, itself included: bit `i` for cell `i`.
    #[inline]
    pub(crate) fn orbit(self, cell: Cell) -> u128 {
        let (row, column) = (cell.row(), cell.column());
        let at = |row: usize, column: usize| 1 << (9 * row + column);
        let half_turn = || at(8 - row, 8 - column);
        let quarter_turns = || at(column, 8 - row) | at(8 - column, row);
        let (mirror, flip) = (|| at(row, 8 - column), || at(8 - row, column));
        let (diagonal, antidiagonal) = (|| at(column, row), || at(8 - column, 8 - row));
        let images = match self {
            Self::None => return 1 << cell.index(),
            Self::Rotate180 => half_turn(),
            Self::Rotate90 => half_turn() | quarter_turns(),
            Self::Mirror => mirror(),
            Self::Flip => flip(),
            Self::Mirrors => half_turn() | mirror() | flip(),
            Self::Diagonal => diagonal(),
            Self::Antidiagonal => antidiagonal(),
            Self::Diagonals => half_turn() | diagonal() | antidiagonal(),
            Self::Full => {
                half_turn() | quarter_turns() | mirror() | flip() | diagonal() | antidiagonal()
            }
        };
        1 << cell.index() | images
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
