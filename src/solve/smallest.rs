//! The smallest solution of a board that has several.

use super::board::{Board, State};
use super::branch;
use super::search::{Search, Waiting};
use super::simd::Vector;
use crate::grid::{ALL_DIGITS, digit_bit};
use crate::{Cell, Grid};

/// The dead ends that a search in reading order may meet before it is given up.
const MOST_DEAD_ENDS: u32 = 24;

/// The smallest solution of `board`, which has the solution `best`.
///
/// Guessing in reading order meets the smallest solution first, and mostly at once; but it cannot
/// avoid a trap. So where it stumbles, the full search decides the first open cell, by asking
/// whether a smaller digit than the best solution's can go there.
#[inline(always)]
pub fn smallest<V: Vector>(search: &mut Search<V>, mut board: Board<V>, mut best: Grid) -> Grid {
    V::enter(
        #[inline(always)]
        || {
            while board.settle(false) == State::Stalled {
                let cell = Cell::new(branch::first(board).into()).expect("an open cell");
                let smaller = |best: &Grid| digit_bit(best[cell]) - 1;
                if !board.without(cell, ALL_DIGITS & !smaller(&best)).is_dead() {
                    if let Some(solution) = in_reading_order(board) {
                        return solution.to_grid();
                    }
                    loop {
                        let found =
                            search.run(board.without(cell, ALL_DIGITS & !smaller(&best)), 1);
                        if found.count == 0 {
                            break;
                        }
                        best = found.last.to_grid();
                    }
                }
                board = board.without(cell, ALL_DIGITS & !digit_bit(best[cell]));
            }
            best
        },
    )
}

#[inline(always)]
fn in_reading_order<V: Vector>(mut board: Board<V>) -> Option<Board<V>> {
    V::enter(
        #[inline(always)]
        || {
            let (mut waiting, mut dead_ends) = (Waiting::new(), 0);
            while dead_ends < MOST_DEAD_ENDS {
                match board.settle(false) {
                    State::Solved => return Some(board),
                    State::Dead => (board, dead_ends) = (waiting.pop()?, dead_ends + 1),
                    State::Stalled => {
                        let (with, rest) = board.split(branch::first(board));
                        waiting.push(rest);
                        board = with;
                    }
                }
            }
            None
        },
    )
}
