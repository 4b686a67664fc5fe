//! How far singles and locked candidates get on a grid.

use super::board::VectorBoard;
use super::simd::{Backend, Task, Vector, unroll3};
use crate::model::{Digits, Grid};

/// Writes the candidates that singles, pointing and claiming leave. False if they find that the
/// grid has no solution.
///
/// If it has one, the result is the same on every back end, since the order of these rules does not
/// change where they end.
pub(crate) fn basic_candidates(grid: &Grid, candidates: &mut [Digits]) -> bool {
    Backend::run(Closure { grid, candidates })
}

struct Closure<'a> {
    grid: &'a Grid,
    candidates: &'a mut [Digits],
}

impl Task for Closure<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let mut board = VectorBoard::<V>::from_digits(&self.grid.0);
        loop {
            let before = board;
            board = board.round::<true>();
            if board.is_dead() {
                return false;
            }
            let [a, b, c] = unroll3!(k => before.0[k].xor(board.0[k]));
            if a.or(b).or(c).is_zero() {
                self.candidates.copy_from_slice(&board.marks().0);
                return true;
            }
        }
    }
}
