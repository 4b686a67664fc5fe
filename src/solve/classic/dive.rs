//! A light search that guesses in reading order, lowest digit first.
//!
//! It spends nothing on choosing, and meets solutions smallest first; but it cannot avoid a trap.

use super::board::{State, VectorBoard};
use super::branch;
use super::search::Waiting;
use super::simd::{Vector, out_of_line};

/// How far a dive goes.
pub struct Dive {
    /// It fills this many cells, from the first on.
    pub cells: u16,
    /// It stops when it has met this many fillings.
    pub limit: u64,
    /// It gives up at this many dead ends.
    pub max_dead_ends: u32,
}

impl Dive {
    /// For the smallest solution.
    pub const fn for_one(max_dead_ends: u32) -> Self {
        Self { cells: 81, limit: 1, max_dead_ends }
    }

    /// Counts the fillings of `filled`, and leaves the first of them there. If it gives up, with
    /// `None`, it leaves the board as it was.
    #[inline(always)]
    pub fn run<V: Vector>(self, filled: &mut VectorBoard<V>) -> Option<u64> {
        out_of_line!(V, {
            let (mut board, mut waiting) = (*filled, Waiting::new());
            let (mut first, mut found, mut dead_ends) = (board, 0, 0);
            while dead_ends < self.max_dead_ends {
                let state = board.propagate();
                if state == State::Dead {
                    dead_ends += 1;
                } else if state != State::Solved
                    && let cell = branch::first(&board)
                    && cell < self.cells
                {
                    waiting.push(board.guess(cell));
                    continue;
                } else {
                    if found == 0 {
                        first = board;
                    }
                    found += 1;
                }
                match waiting.pop() {
                    Some(next) if found < self.limit => board = next,
                    _ => {
                        *filled = first;
                        return Some(found);
                    }
                }
            }
            None
        })
    }
}
