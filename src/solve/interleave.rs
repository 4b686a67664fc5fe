//! A batch in the pool: a different puzzle in each slot, each with a stack of its own.

use super::board::Board;
use super::chunk::{self, Grids};
use super::dive::Dive;
use super::pool::{self, Move, SLOTS, Slots, members};
use super::search::RESCUE_AFTER;
use super::simd::{Backend, Stack, Task, Vector};
use crate::grid::check_range;
use crate::memory;

/// With fewer grids than this, each is better off with the pool to itself.
const FEWEST: usize = 8;
/// Only a sparse grid has this many guesses open at once.
const DEPTH: usize = 24;

/// A count that goes past this many solutions is left to the full search.
const MOST_SOLUTIONS: u8 = 16;

/// The solutions of each grid up to the limit, where that is known.
pub type Counts = [Option<u8>; chunk::MOST];

/// Does the work of `grids` that is quick in the pool, if the back end has one. A grid with a bad
/// value, or whose search is long, is left untouched and gets no count.
pub fn run(grids: &mut Grids) -> Counts {
    let mut counts = [None; chunk::MOST];
    if grids.cells().len() >= FEWEST {
        Backend::run(Interleave { grids, counts: &mut counts });
    }
    counts
}

struct Interleave<'a, 'grids> {
    grids: &'a mut Grids<'grids>,
    counts: &'a mut Counts,
}

/// The search in one slot.
struct Seat<V> {
    grid: usize,
    found: u8,
    guesses: u32,
    solution: Board<V>,
    waiting: Stack<Board<V>, DEPTH>,
}

impl Task for Interleave<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        if !V::ONE_REGISTER {
            return;
        }
        let Ok(mut seats) = memory::with_capacity(SLOTS) else { return };
        let mut boards = [Board([V::splat(0); 3]); SLOTS];
        for &solution in &boards {
            seats.push(Seat { grid: 0, found: 0, guesses: 0, solution, waiting: Stack::new() });
        }
        let (mut running, mut unseated): (Slots, _) = (0, 0..self.grids.cells().len());
        loop {
            for slot in members(!running) {
                let cells = self.grids.cells();
                let Some(grid) = unseated.find(|&grid| check_range(&cells[grid], 9).is_ok()) else {
                    break;
                };
                let seat = &mut seats[slot];
                (seat.grid, seat.found, seat.guesses) = (grid, 0, 0);
                seat.waiting.clear();
                (boards[slot], running) = (Board::from_digits(&cells[grid]), running | 1 << slot);
            }
            if running == 0 {
                return;
            }
            let (mut ended, resting) = pool::advance(&mut boards, running);
            for slot in members(resting) {
                let seat = &mut seats[slot];
                match pool::move_on(&mut boards[slot]) {
                    Move::Trimmed => {}
                    Move::Guessed(_)
                        if seat.guesses == RESCUE_AFTER || seat.waiting.len() == DEPTH =>
                    {
                        running ^= 1 << slot
                    }
                    Move::Solved if seat.found == MOST_SOLUTIONS => running ^= 1 << slot,
                    Move::Guessed(rest) => {
                        seat.waiting.push(rest);
                        seat.guesses += 1;
                    }
                    Move::Solved => {
                        (seat.solution, seat.found, ended) =
                            (boards[slot], seat.found + 1, ended | 1 << slot)
                    }
                }
            }
            for slot in members(ended) {
                let seat = &mut seats[slot];
                match seat.waiting.pop() {
                    Some(next) if u64::from(seat.found) < self.grids.limit() => boards[slot] = next,
                    _ => {
                        self.conclude(seat);
                        running ^= 1 << slot;
                    }
                }
            }
        }
    }
}

impl Interleave<'_, '_> {
    #[inline(always)]
    fn conclude<V: Vector>(&mut self, seat: &mut Seat<V>) {
        if let (Grids::Solve(grids), 1..) = (&mut self.grids, seat.found) {
            let cells = &mut grids[seat.grid];
            if seat.found > 1 {
                seat.solution = Board::from_digits(cells);
                if Dive::for_one(super::smallest::PATIENCE).run(&mut seat.solution).is_none() {
                    return;
                }
            }
            seat.solution.write(cells);
        }
        self.counts[seat.grid] = Some(seat.found);
    }
}
