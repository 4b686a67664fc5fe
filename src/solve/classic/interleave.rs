//! A batch in the pool: a different puzzle in each slot, each with a stack of its own.

use super::board::Board;
use super::chunk::{self, Grids};
use super::dive::Dive;
use super::pool::{self, Move, SLOTS, Slots, members};
use super::search::RESCUE_AFTER;
use super::simd::{Backend, Task, Vector};
use crate::memory;
use crate::model::check_range;

/// With fewer grids than this, each is better off with the pool to itself.
const FEWEST: usize = 8;
/// Only a sparse grid has this many guesses open at once.
const DEPTH: usize = 24;

/// A count that goes past this many solutions is left to the full search.
const MOST_SOLUTIONS: u8 = 16;

/// The solutions of each grid up to the limit, or [`UNKNOWN`].
pub type Counts = [u8; chunk::MOST];
pub const UNKNOWN: u8 = u8::MAX;

/// Does the work of `grids` that is quick in the pool, if the back end has one. A grid with a bad
/// value, or whose search is long, is left untouched and gets no count.
pub fn run(grids: &mut Grids, counts: &mut Counts) {
    if grids.cells().len() >= FEWEST {
        Backend::run(Interleave { grids, counts });
    }
}

struct Interleave<'a, 'grids> {
    grids: &'a mut Grids<'grids>,
    counts: &'a mut Counts,
}

/// The search in one slot.
#[derive(Clone, Copy, Default)]
struct Seat {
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
        let Ok(mut waiting) = memory::with_capacity::<Board<V>>(DEPTH * SLOTS) else { return };
        let mut boards = [Board([V::splat(0); 3]); SLOTS];
        let (mut seats, mut solutions) = ([Seat::default(); SLOTS], boards);
        let (mut running, mut unseated): (Slots, _) = (0, 0..self.grids.cells().len());
        loop {
            for slot in members(!running) {
                let cells = self.grids.cells();
                let Some(grid) = unseated.find(|&grid| check_range(&cells[grid], 9).is_ok()) else {
                    break;
                };
                (seats[slot], boards[slot]) =
                    (Seat { grid, ..Seat::default() }, Board::from_digits(&cells[grid]));
                running |= 1 << slot;
            }
            if running == 0 {
                return;
            }
            let (mut ended, resting) = pool::advance(&mut boards, running);
            for slot in members(resting) {
                let seat = &mut seats[slot];
                match pool::move_on(&mut boards[slot]) {
                    Move::Trimmed => {}
                    Move::Guessed(rest) if seat.guesses < RESCUE_AFTER && seat.depth < DEPTH => {
                        if waiting.len() == seat.depth * SLOTS {
                            waiting.extend_from_slice(&boards);
                        }
                        waiting[seat.depth * SLOTS + slot] = rest;
                        (seat.depth, seat.guesses) = (seat.depth + 1, seat.guesses + 1);
                    }
                    Move::Solved if seat.found < MOST_SOLUTIONS => {
                        (solutions[slot], seat.found) = (boards[slot], seat.found + 1);
                        ended |= 1 << slot;
                    }
                    Move::Guessed(_) | Move::Solved => running ^= 1 << slot,
                }
            }
            for slot in members(ended) {
                let seat = &mut seats[slot];
                if seat.depth > 0 && u64::from(seat.found) < self.grids.limit() {
                    seat.depth -= 1;
                    boards[slot] = waiting[seat.depth * SLOTS + slot];
                } else {
                    self.conclude(seat, &mut solutions[slot]);
                    running ^= 1 << slot;
                }
            }
        }
    }
}

impl Interleave<'_, '_> {
    #[inline(always)]
    fn conclude<V: Vector>(&mut self, seat: &Seat, solution: &mut Board<V>) {
        if let (Grids::Solve(grids), 1..) = (&mut self.grids, seat.found) {
            let cells = &mut grids[seat.grid];
            if seat.found > 1 {
                *solution = Board::from_digits(cells);
                if Dive::for_one(super::smallest::PATIENCE).run(solution).is_none() {
                    return;
                }
            }
            solution.write(cells);
        }
        self.counts[seat.grid] = seat.found;
    }
}
