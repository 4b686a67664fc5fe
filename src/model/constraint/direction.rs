//! The directions in which outside clues look.

use serde::{Deserialize, Serialize};

use crate::model::cell::Cell;

/// A direction on the board. In JSON it is a name such as `down-right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// One step, in rows down and columns right.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// Whether a step changes both the row and the column.
    pub const fn is_diagonal(self) -> bool {
        let (down, right) = self.step();
        down != 0 && right != 0
    }

    /// `from`, and the cells after it up to the edge of a board of this size.
    pub fn line(self, from: Cell, size: usize) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(from), move |cell| cell.moved(self.step(), size))
    }
}
