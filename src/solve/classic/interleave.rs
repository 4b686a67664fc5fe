//! A batch in the pool: a different puzzle in each slot, each with a stack of its own.

use super::board::VectorBoard;
use super::branch::WEIGHTING_AFTER;
use super::dive::Dive;
use super::grids::{Grids, MAX_CHUNK};
use super::pool::{self, Move, SLOTS, Slots, members};
use super::simd::{Backend, Task, Vector};
use crate::memory;
use crate::model::check_range;

/// With fewer grids than this, each is better off with the pool to itself.
const MIN_GRIDS: usize = 8;
/// Only a sparse grid has this many guesses open at once.
const MAX_DEPTH: usize = 24;

/// A count that goes past this many solutions is left to the full search.
const MAX_SOLUTIONS: u8 = 16;

/// The solutions of each grid up to the limit, or [`UNKNOWN`].
pub type Counts = [u8; MAX_CHUNK];
pub const UNKNOWN: u8 = u8::MAX;

/// Does the work of `grids` that is quick in the pool, if the back end has one. A grid with a bad
/// value, or whose search is long, is left untouched and gets no count.
pub fn run(grids: &mut Grids, counts: &mut Counts) {
    if grids.cells().len() >= MIN_GRIDS {
        Backend::run(Interleave { grids, counts });
    }
}

struct Interleave<'a, 'grids> {
    grids: &'a mut Grids<'grids>,
    counts: &'a mut Counts,
}

/// The search in one slot.
#[derive(Clone, Copy, Default)]
struct SlotSearch {
    grid: usize,
    found: u8,
    guesses: u32,
    /// How many of its boards wait.
    depth: usize,
}

impl Task for Interleave<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        if !V::ONE_REGISTER {
            return;
        }
        // The stacks lie side by side, and a level is cleared only when one of them reaches it.
        let Ok(mut waiting) = memory::with_capacity::<VectorBoard<V>>(MAX_DEPTH * SLOTS) else {
            return;
        };
        let mut boards = [VectorBoard([V::splat(0); 3]); SLOTS];
        let (mut searches, mut solutions) = ([SlotSearch::default(); SLOTS], boards);
        let (mut running, mut pending): (Slots, _) = (0, 0..self.grids.cells().len());
        loop {
            for slot in members(!running) {
                let cells = self.grids.cells();
                let Some(grid) = pending.find(|&grid| check_range(&cells[grid], 9).is_ok()) else {
                    break;
                };
                (searches[slot], boards[slot]) = (
                    SlotSearch { grid, ..SlotSearch::default() },
                    VectorBoard::from_digits(&cells[grid]),
                );
                running |= 1 << slot;
            }
            if running == 0 {
                return;
            }
            let (mut ended, stalled) = pool::advance(&mut boards, running);
            for slot in members(stalled) {
                let search = &mut searches[slot];
                match pool::move_on(&mut boards[slot]) {
                    Move::Trimmed => {}
                    Move::Guessed(rest)
                        if search.guesses < WEIGHTING_AFTER && search.depth < MAX_DEPTH =>
                    {
                        if waiting.len() == search.depth * SLOTS {
                            waiting.extend_from_slice(&boards);
                        }
                        waiting[search.depth * SLOTS + slot] = rest;
                        (search.depth, search.guesses) = (search.depth + 1, search.guesses + 1);
                    }
                    Move::Solved if search.found < MAX_SOLUTIONS => {
                        (solutions[slot], search.found) = (boards[slot], search.found + 1);
                        ended |= 1 << slot;
                    }
                    Move::Guessed(_) | Move::Solved => running ^= 1 << slot,
                }
            }
            for slot in members(ended) {
                let search = &mut searches[slot];
                if search.depth > 0 && u64::from(search.found) < self.grids.limit() {
                    search.depth -= 1;
                    boards[slot] = waiting[search.depth * SLOTS + slot];
                } else {
                    self.conclude(search, &mut solutions[slot]);
                    running ^= 1 << slot;
                }
            }
        }
    }
}

impl Interleave<'_, '_> {
    #[inline(always)]
    fn conclude<V: Vector>(&mut self, search: &SlotSearch, solution: &mut VectorBoard<V>) {
        if let (Grids::Solve(grids), 1..) = (&mut self.grids, search.found) {
            let cells = &mut grids[search.grid];
            if search.found > 1 {
                *solution = VectorBoard::from_digits(cells);
                if Dive::for_one(super::smallest::MAX_DIVE_DEAD_ENDS).run(solution).is_none() {
                    return;
                }
            }
            solution.write(cells);
        }
        self.counts[search.grid] = search.found;
    }
}
