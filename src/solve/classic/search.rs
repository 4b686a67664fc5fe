//! The depth-first search, which tries the pool first, and turns to conflict weights as it grows long.

use super::board::{State, VectorBoard};
use super::branch::{self, ConflictWeights, WEIGHTING_AFTER};
use super::pool;
use super::simd::{Stack, Vector, out_of_line};
use crate::Grid;

/// After this many guesses without a solution, conflict weights guide the search, if it has them.
const FRUITLESS_AFTER: u32 = 4;
/// The guesses between two calls of [`Listener::poll`].
const POLL_EVERY: u32 = 1024;

/// The boards that wait their turn: at most one for each cell that has been guessed.
pub type Waiting<V> = Stack<VectorBoard<V>, 81>;

/// Is shown the solutions of a search, and can stop it.
pub trait Listener {
    /// Whether to call `solution`.
    fn wants_solutions(&self) -> bool;
    /// Returns whether to go on.
    fn solution(&mut self, solution: &Grid) -> bool;
    /// Called every millisecond or so. Returns whether to go on.
    fn poll(&mut self) -> bool;
}

/// Searches boards for solutions. What it learns from one board it keeps for the next, so they
/// should be parts of one puzzle.
pub struct Search<'a, V> {
    listener: Option<&'a mut dyn Listener>,
    /// Set once the search has gone on long enough to need them.
    weights: Option<ConflictWeights<V>>,
    guesses: u32,
    /// Counted up to [`WEIGHTING_AFTER`].
    dead_ends: u32,
    /// Set once the listener has stopped the search. Results are of no use then.
    pub stopped: bool,
}

impl<'a, V: Vector> Search<'a, V> {
    #[inline(always)]
    pub fn new(listener: Option<&'a mut dyn Listener>) -> Self {
        Self { listener, weights: None, guesses: 0, dead_ends: 0, stopped: false }
    }

    /// Counts the solutions of `board` up to `limit`, which is at least 1. If there are any, it
    /// leaves one of them in `board`.
    #[inline(always)]
    pub fn run(&mut self, board: &mut VectorBoard<V>, limit: u64) -> u64 {
        let state = board.propagate();
        self.run_propagated(board, state, limit)
    }

    /// As `run`, for a board that propagation has left in this `state`.
    #[inline(always)]
    pub fn run_propagated(&mut self, board: &mut VectorBoard<V>, state: State, limit: u64) -> u64 {
        match state {
            State::Dead => 0,
            State::Solved => {
                self.deliver(board);
                1
            }
            state => {
                // If the pool gives up, its work is done again, and would deliver solutions twice.
                let may_pool = V::ONE_REGISTER && self.weights.is_none() && !self.wants_solutions();
                if may_pool && state == State::Stalled {
                    if let Some(found) = pool::finish(board, limit) {
                        return found;
                    }
                    self.weights = Some(ConflictWeights::new());
                }
                out_of_line!(V, self.guess(board, state, limit))
            }
        }
    }

    #[inline(always)]
    pub fn wants_solutions(&self) -> bool {
        self.listener.as_ref().is_some_and(|listener| listener.wants_solutions())
    }

    #[inline(always)]
    fn deliver(&mut self, solution: &VectorBoard<V>) -> bool {
        match &mut self.listener {
            Some(listener) if listener.wants_solutions() => listener.solution(&solution.grid()),
            _ => true,
        }
    }

    #[inline(always)]
    fn guess(&mut self, solution: &mut VectorBoard<V>, mut state: State, limit: u64) -> u64 {
        let (mut board, mut waiting) = (*solution, Waiting::new());
        let (mut found, mut fruitless) = (0, 0_u32);
        loop {
            if self.dead_ends == WEIGHTING_AFTER {
                self.weights.get_or_insert(ConflictWeights::new());
            }
            self.guesses = self.guesses.wrapping_add(1);
            if self.guesses.is_multiple_of(POLL_EVERY)
                && self.listener.as_mut().is_some_and(|l| !l.poll())
            {
                self.stopped = true;
                return found;
            }
            let mut weighting = self.weights.as_mut().filter(|_| fruitless >= FRUITLESS_AFTER);
            let cell = match &weighting {
                Some(weights) => weights.worst(&board),
                None => branch::choose(&board, state),
            };
            fruitless = fruitless.saturating_add(1);
            waiting.push(board.guess(cell));
            loop {
                state =
                    if weighting.is_some() { board.propagate_fully() } else { board.propagate() };
                match state {
                    State::Stalled | State::NearlySolved => break,
                    State::Dead => {
                        if let Some(weights) = &mut weighting {
                            weights.add(&board, cell);
                        } else if self.dead_ends < WEIGHTING_AFTER {
                            self.dead_ends += 1;
                        }
                    }
                    State::Solved => {
                        (*solution, found, fruitless, weighting) = (board, found + 1, 0, None);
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
