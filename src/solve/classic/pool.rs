//! Several boards in step, so that the CPU overlaps their rounds.
//!
//! Where a board fits in three registers, a round is one long chain of dependent instructions that
//! ends in a branch which is hard to predict. Here each board takes two rounds with no branch.

use super::board::{State, VectorBoard};
use super::branch::{self, WEIGHTING_AFTER};
use super::rules::union;
use super::simd::{Stack, Vector, out_of_line};
use crate::model::sets::bits;

/// A set of a pool's slots, a bit each.
pub type Slots = u16;

pub const SLOTS: usize = Slots::BITS as usize;

/// The members of `slots`, which the compiler can see are in range.
#[inline(always)]
pub fn members(slots: Slots) -> impl Iterator<Item = usize> {
    bits(slots).map(|slot| slot % SLOTS)
}

/// Takes each `running` board two rounds on. Returns those that died, and those that stalled.
#[inline(always)]
pub fn advance<V: Vector>(boards: &mut [VectorBoard<V>; SLOTS], running: Slots) -> (Slots, Slots) {
    let (mut dead, mut stalled) = (0, 0);
    for slot in members(running) {
        let once = boards[slot].round(boards[slot].solved_cells());
        let solved = once.solved_cells();
        let twice = once.round(solved);
        dead |= Slots::from(twice.is_dead()) << slot;
        stalled |= Slots::from(union(twice.solved_cells()).xor(union(solved)).is_zero()) << slot;
        boards[slot] = twice;
    }
    (dead, stalled & !dead)
}

/// What became of a board that stalled.
pub enum Move<V> {
    Solved,
    /// It can go on without a guess.
    Trimmed,
    /// It holds a guess, and this is the other branch.
    Guessed(VectorBoard<V>),
}

#[inline(always)]
pub fn move_on<V: Vector>(board: &mut VectorBoard<V>) -> Move<V> {
    match VectorBoard::state_when_stalled(union(board.solved_cells())) {
        State::Solved => Move::Solved,
        State::Stalled if board.trim() => Move::Trimmed,
        state => Move::Guessed(board.guess(branch::choose(board, state))),
    }
}

/// Counts the solutions of the stalled `board` and of the `others` of its search, up to `limit`, and
/// stores one in `solution`. Gives up, with `None`, when conflict weights are due.
#[inline(always)]
pub fn finish<V: Vector>(
    board: &VectorBoard<V>,
    others: &[VectorBoard<V>],
    limit: u64,
    solution: &mut VectorBoard<V>,
) -> Option<u64> {
    /// A search that has this many boards waiting is far from its end.
    const MAX_WAITING: usize = 128;
    out_of_line!(V, {
        let (mut boards, mut waiting) = ([*board; SLOTS], Stack::<_, MAX_WAITING>::new());
        for &other in others {
            waiting.push(other);
        }
        waiting.push(boards[0].guess(branch::choose(board, State::Stalled)));
        let (mut running, mut found, mut guesses): (Slots, _, _) = (1, 0, 0);
        while guesses < WEIGHTING_AFTER && waiting.len() + SLOTS <= MAX_WAITING {
            for slot in members(!running).take(waiting.len()) {
                (boards[slot], running) = (waiting.pop()?, running | 1 << slot);
            }
            if running == 0 {
                return Some(found);
            }
            let (dead, stalled) = advance(&mut boards, running);
            running ^= dead;
            for slot in members(stalled) {
                match move_on(&mut boards[slot]) {
                    Move::Trimmed => {}
                    Move::Guessed(rest) => {
                        waiting.push(rest);
                        guesses += 1;
                    }
                    Move::Solved => {
                        (*solution, found, running) =
                            (boards[slot], found + 1, running ^ 1 << slot);
                        if found == limit {
                            return Some(found);
                        }
                    }
                }
            }
        }
        None
    })
}
