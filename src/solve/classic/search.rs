//! The depth-first search, which changes its ways when solutions are long in coming.

use super::board::{Board, State};
use super::branch::{self, Blame};
use super::pool;
use super::simd::{Stack, Vector, apart};
use crate::Grid;

/// After this many guesses without a solution, the puzzle is hard enough for the pool.
const POOL_AFTER: u32 = 4;
/// After this many dead ends, the search may be lost in a part of the grid that does not matter.
pub const RESCUE_AFTER: u32 = 400;
/// The guesses between two calls of [`Listener::pause`].
const PAUSE_EVERY: u32 = 1024;

/// The boards that wait their turn: at most one for each cell that has been guessed.
pub type Waiting<V> = Stack<Board<V>, 81>;

/// Hears how a search is going.
pub trait Listener {
    /// Whether to call `solution`.
    fn wants_solutions(&self) -> bool;
    /// Returns whether to go on.
    fn solution(&mut self, solution: &Grid) -> bool;
    /// Called every millisecond or so. Returns whether to go on.
    fn pause(&mut self) -> bool;
}

/// Searches boards for solutions. What it learns from one board it keeps for the next, so they
/// should be parts of one puzzle.
pub struct Search<'a, V> {
    listener: Option<&'a mut dyn Listener>,
    /// Set once the rescue has been needed.
    blame: Option<Blame<V>>,
    guesses: u32,
    /// Counted up to [`RESCUE_AFTER`].
    dead_ends: u32,
    /// Set once the listener has called a halt. Results are of no use then.
    pub stopped: bool,
}

impl<'a, V: Vector> Search<'a, V> {
    #[inline(always)]
    pub fn new(listener: Option<&'a mut dyn Listener>) -> Self {
        Self { listener, blame: None, guesses: 0, dead_ends: 0, stopped: false }
    }

    /// Counts the solutions of `board` up to `limit`, which is at least 1. If there are any, it
    /// leaves one of them in `board`.
    #[inline(always)]
    pub fn run(&mut self, board: &mut Board<V>, limit: u64) -> u64 {
        let state = board.settle();
        self.run_settled(board, state, limit)
    }

    /// As `run`, for a board that has settled in this `state`.
    #[inline(always)]
    pub fn run_settled(&mut self, board: &mut Board<V>, state: State, limit: u64) -> u64 {
        match state {
            State::Dead => 0,
            State::Solved => {
                self.deliver(board);
                1
            }
            state => apart!(V, self.guess(board, state, limit)),
        }
    }

    #[inline(always)]
    pub fn wants_solutions(&self) -> bool {
        self.listener.as_ref().is_some_and(|listener| listener.wants_solutions())
    }

    #[inline(always)]
    fn deliver(&mut self, solution: &Board<V>) -> bool {
        match &mut self.listener {
            Some(listener) if listener.wants_solutions() => listener.solution(&solution.grid()),
            _ => true,
        }
    }

    #[inline(always)]
    fn guess(&mut self, solution: &mut Board<V>, mut state: State, limit: u64) -> u64 {
        let (mut board, mut waiting) = (*solution, Waiting::new());
        let (mut found, mut fruitless) = (0, 0_u32);
        // The pool may give up and leave no trace, which solutions that were delivered would.
        let mut may_pool = V::ONE_REGISTER && self.blame.is_none() && !self.wants_solutions();
        loop {
            if may_pool && fruitless >= POOL_AFTER && state == State::Stalled {
                if let Some(more) =
                    pool::finish(&board, waiting.as_slice(), limit - found, solution)
                {
                    return found + more;
                }
                (may_pool, self.blame) = (false, Some(Blame::new()));
            }
            if self.dead_ends == RESCUE_AFTER {
                self.blame.get_or_insert(Blame::new());
            }
            self.guesses = self.guesses.wrapping_add(1);
            if self.guesses.is_multiple_of(PAUSE_EVERY)
                && self.listener.as_mut().is_some_and(|l| !l.pause())
            {
                self.stopped = true;
                return found;
            }
            let mut rescue = self.blame.as_mut().filter(|_| fruitless >= POOL_AFTER);
            let cell = match &rescue {
                Some(blame) => blame.worst(&board),
                None => branch::choose(&board, state),
            };
            fruitless = fruitless.saturating_add(1);
            waiting.push(board.guess(cell));
            loop {
                state = if rescue.is_some() { board.settle_fully() } else { board.settle() };
                match state {
                    State::Stalled | State::NearlySolved => break,
                    State::Dead => {
                        if let Some(blame) = &mut rescue {
                            blame.add(&board, cell);
                        } else if self.dead_ends < RESCUE_AFTER {
                            self.dead_ends += 1;
                        }
                    }
                    State::Solved => {
                        (*solution, found, fruitless, rescue) = (board, found + 1, 0, None);
                        if !self.deliver(&board) || found == limit {
                            return found;
                        }
                    }
                }
                let Some(next) = waiting.pop() else { return found };
                board = next;
            }
        }
    }
}
