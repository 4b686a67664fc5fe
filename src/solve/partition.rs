//! Cutting a search into parts that threads can share.

use std::collections::VecDeque;

use super::board::{Board, State};
use super::branch;
use super::simd::{Backend, Task, Vector};
use crate::{Marks, Result, memory};

/// Up to `wanted` sets of marks, such that each solution of `whole` lies within just one.
pub fn partition(whole: &Marks, wanted: usize) -> Result<VecDeque<Marks>> {
    let mut parts = VecDeque::from(memory::with_capacity(wanted + 1)?);
    parts.push_back(*whole);
    // Breadth first, so that the parts are of like size.
    for _ in 1..wanted {
        let Some(part) = parts.pop_front() else { break };
        parts.extend(Backend::run(Halve(&part)).into_iter().flatten());
    }
    Ok(parts)
}

struct Halve<'a>(&'a Marks);

impl Task for Halve<'_> {
    type Output = [Option<Marks>; 2];

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let mut board = Board::<V>::from_marks(self.0);
        match board.settle(false) {
            State::Dead => [None, None],
            State::Solved => [Some(*self.0), None],
            State::Stalled => {
                let (cell, mut with) = (usize::from(branch::quick(board)), board.to_marks());
                let mut rest = with;
                rest.0[cell] &= rest.0[cell] - 1;
                with.0[cell] ^= rest.0[cell];
                [Some(with), Some(rest)]
            }
        }
    }
}
