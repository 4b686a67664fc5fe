//! The depth-first search. It grows more careful the longer it goes without a solution.

use super::board::{Board, State};
use super::branch::{self, Blame};
use super::pool;
use super::simd::{Stack, Vector, each};
use crate::Grid;

/// After this many fruitless guesses, a better choice of cell repays its cost.
const CAREFUL_AFTER: u32 = 4;
/// After this many, the search is taken to be lost in a part of the grid that does not matter.
const RESCUE_AFTER: u32 = 400;
/// The guesses before the rescue first starts afresh. Each start has half as many more.
const FIRST_PATIENCE: u32 = 100;
/// The guesses between two calls of [`Listener::pause`].
const PAUSE_EVERY: u32 = 1024;

/// The boards that wait their turn: at most one for each cell that has been guessed.
pub type Waiting<V> = Stack<Board<V>, 81>;

/// Hears how a search is going. Each method returns whether to go on.
pub trait Listener {
    /// Whether `solution` should be called.
    fn wants_solutions(&self) -> bool {
        false
    }

    fn solution(&mut self, _solution: &Grid) -> bool {
        true
    }

    /// Called about every millisecond, or more often, with the solutions found so far.
    fn pause(&mut self, found: u64) -> bool;
}

/// The solutions that a search has found.
#[derive(Clone, Copy)]
pub struct Found<V> {
    pub count: u64,
    /// The last of them, if there is one.
    pub last: Board<V>,
}

/// Searches boards for solutions. What it learns from one board it keeps for the next, so they
/// should be parts of one puzzle.
pub struct Search<'a, V> {
    listener: Option<&'a mut dyn Listener>,
    /// Set once the rescue has been needed.
    blame: Option<Blame<V>>,
}

impl<'a, V: Vector> Search<'a, V> {
    #[inline(always)]
    pub fn new(listener: Option<&'a mut dyn Listener>) -> Self {
        Self { listener, blame: None }
    }

    /// Finds up to `limit` solutions of `board`, which is at least 1.
    #[inline(always)]
    pub fn run(&mut self, mut board: Board<V>, limit: u64) -> Found<V> {
        match board.settle(false) {
            State::Stalled => self.run_stalled(board, limit),
            State::Dead => Found { count: 0, last: board },
            State::Solved => {
                self.deliver(board);
                Found { count: 1, last: board }
            }
        }
    }

    /// As `run`, for a board that has stalled. A frame of its own keeps the large stack, which costs
    /// a probe for each page, away from puzzles that need no guess.
    #[inline(always)]
    pub fn run_stalled(&mut self, board: Board<V>, limit: u64) -> Found<V> {
        V::enter(
            #[inline(always)]
            || self.guess(board, limit),
        )
    }

    #[inline(always)]
    fn deliver(&mut self, solution: Board<V>) -> bool {
        match &mut self.listener {
            Some(listener) if listener.wants_solutions() => listener.solution(&solution.to_grid()),
            _ => true,
        }
    }

    #[inline(always)]
    fn guess(&mut self, mut board: Board<V>, limit: u64) -> Found<V> {
        let mut found = Found { count: 0, last: board };
        let mut waiting = Waiting::new();
        // The boards from this height up are what is left of one board that has had no solution.
        let mut barren_from = 0;
        let (mut guesses, mut fruitless) = (0_u32, 0_u32);
        let mut restart_at = if self.blame.is_some() { FIRST_PATIENCE } else { RESCUE_AFTER };
        let mut patience = FIRST_PATIENCE;
        let mut may_pool =
            V::POOL > 1 && self.listener.as_ref().is_none_or(|l| !l.wants_solutions());
        loop {
            if may_pool && fruitless >= CAREFUL_AFTER && self.blame.is_none() {
                may_pool = false;
                waiting.push(board);
                if let Some(all) = pool::finish(waiting.as_slice(), found, limit, RESCUE_AFTER) {
                    return all;
                }
                waiting.pop();
                fruitless = restart_at;
            }
            if fruitless >= restart_at {
                // Start afresh from all that is left of the barren board. No solution can come twice.
                while waiting.len() > barren_from {
                    let Some(rest) = waiting.pop() else { break };
                    board = Board(each!(k => board.0[k].or(rest.0[k])));
                }
                self.blame.get_or_insert(Blame::new());
                restart_at = fruitless.saturating_add(patience);
                patience = patience.saturating_add(patience / 2);
            }
            guesses = guesses.wrapping_add(1);
            if guesses % PAUSE_EVERY == 0
                && self.listener.as_mut().is_some_and(|l| !l.pause(found.count))
            {
                return found;
            }
            let rescuing = self.blame.is_some() && fruitless >= CAREFUL_AFTER;
            let cell = match &self.blame {
                Some(blame) if rescuing => blame.worst(board),
                _ if fruitless >= CAREFUL_AFTER => branch::careful(board),
                _ => branch::quick(board),
            };
            fruitless = fruitless.saturating_add(1);
            let (with, rest) = board.split(cell);
            waiting.push(rest);
            board = with;
            loop {
                match board.settle(rescuing) {
                    State::Stalled => break,
                    State::Dead => {
                        if let Some(blame) = &mut self.blame {
                            blame.add(cell);
                        }
                    }
                    State::Solved => {
                        found = Found { count: found.count + 1, last: board };
                        if !self.deliver(board) || found.count == limit {
                            return found;
                        }
                        (fruitless, barren_from) = (0, waiting.len());
                        (restart_at, patience) = (RESCUE_AFTER, FIRST_PATIENCE);
                    }
                }
                let Some(next) = waiting.pop() else { return found };
                (board, barren_from) = (next, barren_from.min(waiting.len()));
            }
        }
    }
}
