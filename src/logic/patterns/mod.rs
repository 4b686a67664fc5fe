//! The techniques that match a pattern, one family a file.

pub(super) mod singles;

use super::Step;
use super::board::Board;

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Single(singles::Single),
}

impl Pattern {
    pub(super) fn describe(&self, board: &Board, step: &mut Step) {
        match self {
            Self::Single(single) => single.describe(board, step),
        }
    }
}
