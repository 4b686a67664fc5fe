//! The *lone* candidates of a grid: those that are in exactly one solution, so that giving one makes
//! a proper puzzle.
//!
//! Two solutions rule out every candidate that they share. So a search asks for two with one
//! undecided candidate, and guesses other undecided ones on its way. The second solution lies close
//! to the first, so that one search decides many.

use super::board::{State, VectorBoard};
use super::branch;
use super::rules::union;
use super::search::{Search, Waiting};
use super::simd::{Backend, Task, Vector, inline_or_call, out_of_line, unroll3};
use crate::model::{Grid, Marks};

/// A search with this many dead ends may be in a trap, and is left to the full search.
const MAX_DEAD_ENDS: u32 = 64;

/// The candidates that are known to be in one solution of a grid or more, and in two or more. That
/// stays true when givens are taken away.
#[derive(Clone)]
pub(crate) struct Sightings {
    once: Marks,
    twice: Marks,
}

impl Sightings {
    pub(crate) const NONE: Self = Self { once: Marks([0; 81]), twice: Marks([0; 81]) };

    /// Adds those of another grid, whose solutions may be the same ones.
    pub(crate) fn merge(&mut self, other: &Self) {
        for cell in 0..81 {
            self.once.0[cell] |= other.once.0[cell];
            self.twice.0[cell] |= other.twice.0[cell];
        }
    }
}

/// Those of the `wanted` candidates that are in exactly one solution of `grid`. It starts from what
/// has been `seen`, and adds to that, which makes it quicker but changes no result.
pub(crate) fn lone_candidates(grid: &Grid, wanted: &Marks, seen: &mut Sightings) -> Marks {
    Backend::run(Lone { grid, wanted, seen })
}

struct Lone<'a> {
    grid: &'a Grid,
    wanted: &'a Marks,
    seen: &'a mut Sightings,
}

impl Task for Lone<'_> {
    type Output = Marks;

    #[inline(always)]
    fn run<V: Vector>(self) -> Marks {
        let Self { grid, wanted, seen } = self;
        let mut board = VectorBoard::<V>::from_digits(&grid.0);
        let mut wanted = VectorBoard::<V>::from_marks(wanted).0;
        let mut tally = Tally {
            once: VectorBoard::from_marks(&seen.once).0,
            twice: VectorBoard::from_marks(&seen.twice).0,
        };
        let mut lone = [V::splat(0); 3];
        let mut state = board.propagate();
        while state != State::Dead {
            wanted = unroll3!(k => wanted[k].and(board.0[k]).without(tally.twice[k]));
            if union(wanted).is_zero() {
                break;
            }
            let cell = branch::first_of(wanted);
            let mut given = board;
            let (candidate, rest) = split(&mut given, cell, wanted);
            wanted = unroll3!(k => wanted[k].without(candidate[k]));
            match out_of_line!(V, tally.count_to_two(given, wanted)) {
                0 => {
                    board = rest;
                    state = board.propagate();
                }
                1 => lone = unroll3!(k => lone[k].or(candidate[k])),
                _ => {}
            }
        }
        seen.once = VectorBoard(tally.once).marks();
        seen.twice = VectorBoard(tally.twice).marks();
        VectorBoard(lone).marks()
    }
}

/// [`Sightings`] in vectors.
struct Tally<V> {
    once: [V; 3],
    twice: [V; 3],
}

impl<V: Vector> Tally<V> {
    /// Counts the solutions of `root` up to two, and notes them. It tries `preferred` digits first.
    #[inline(always)]
    fn count_to_two(&mut self, mut root: VectorBoard<V>, preferred: [V; 3]) -> u64 {
        let (mut board, mut waiting) = (root, Waiting::new());
        let mut first: Option<[V; 3]> = None;
        let mut dead_ends = 0;
        while dead_ends < MAX_DEAD_ENDS {
            match board.propagate() {
                State::Dead => dead_ends += 1,
                State::Solved => {
                    self.note(board.0);
                    if let Some(first) = first {
                        self.twice = unroll3!(k => self.twice[k].or(first[k].and(board.0[k])));
                        return 2;
                    }
                    first = Some(board.0);
                }
                state => {
                    let cell = branch::choose(&board, state);
                    waiting.push(split(&mut board, cell, preferred).1);
                    continue;
                }
            }
            let Some(next) = waiting.pop() else { return first.is_some().into() };
            board = next;
        }
        Search::new(None).run(&mut root, 2)
    }

    /// Another search may have met this solution, unless it has a candidate that none has shown.
    #[inline(always)]
    fn note(&mut self, solution: [V; 3]) {
        if !union(unroll3!(k => solution[k].without(self.once[k]))).is_zero() {
            self.twice = unroll3!(k => self.twice[k].or(self.once[k].and(solution[k])));
            self.once = unroll3!(k => self.once[k].or(solution[k]));
        }
    }
}

/// Places a candidate of cell number `cell`, which is a `preferred` one if it has any. Gives that
/// candidate, and the board without it.
#[inline(always)]
fn split<V: Vector>(
    board: &mut VectorBoard<V>,
    cell: u16,
    preferred: [V; 3],
) -> ([V; 3], VectorBoard<V>) {
    inline_or_call!(V, {
        let (cells, numbers, cell) = (board.0, VectorBoard::<V>::numbers(), V::splat(cell));
        let choices = VectorBoard(unroll3!(k => cells[k].and(preferred[k]).or_else(cells[k])));
        let higher = choices.without_lowest();
        let chosen = unroll3!(k => choices.0[k].xor(higher[k]).where_equal(numbers[k], cell));
        board.0 = unroll3!(k => chosen[k].or_else(cells[k]));
        (chosen, VectorBoard(unroll3!(k => cells[k].without(chosen[k]))))
    })
}
