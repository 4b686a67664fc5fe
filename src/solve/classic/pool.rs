//! Several boards in step, so that the CPU overlaps their rounds.
//!
//! Where a board fits in three registers, a round is one long chain of dependent instructions that
//! ends in a branch which is hard to predict. Here each board takes two rounds with no branch.

use super::board::{Board, State};
use super::branch;
use super::rules::union;
use super::search::RESCUE_AFTER;
use super::simd::{Stack, Vector, apart};
use crate::model::sets::bits;

/// A set of a pool's slots, a bit each.
pub type Slots = u16;

pub const SLOTS: usize = Slots::BITS as usize;

/// The members of `slots`, which the compiler can see are in range.
#[inline(always)]
pub fn members(slots: Slots) -> impl Iterator<Item = usize> {
    bits(slots).map(|slot| slot % SLOTS)
}

/// Takes each `running` board two rounds on. Returns those that died, and those that came to rest.
#[inline(always)]
pub fn advance<V: Vector>(boards: &mut [Board<V>; SLOTS], running: Slots) -> (Slots, Slots) {
    let (mut dead, mut resting) = (0, 0);
    for slot in members(running) {
        let once = boards[slot].round(boards[slot].solved_cells());
        let solved = once.solved_cells();
        let twice = once.round(solved);
        dead |= Slots::from(twice.is_dead()) << slot;
        resting |= Slots::from(union(twice.solved_cells()).xor(union(solved)).is_zero()) << slot;
        boards[slot] = twice;
    }
    (dead, resting & !dead)
}

/// What became of a board that came to rest.
pub enum Move<V> {
    Solved,
    /// It can go on without a guess.
    Trimmed,
    /// It holds a guess, and this is the other branch.
    Guessed(Board<V>),
}

#[inline(always)]
pub fn move_on<V: Vector>(board: &mut Board<V>) -> Move<V> {
    match Board::state_at_rest(union(board.solved_cells())) {
        State::Solved => Move::Solved,
        State::Stalled if board.trim() => Move::Trimmed,
        state => Move::Guessed(board.guess(branch::choose(board, state))),
    }
}

/// Counts the solutions of the stalled `board` and of the `others` of its search, up to `limit`, and
/// stores one in `solution`. Gives up, with `None`, when it is time for the rescue.
#[inline(always)]
pub fn finish<V: Vector>(
    board: &Board<V>,
    others: &[Board<V>],
    limit: u64,
    solution: &mut Board<V>,
) -> Option<u64> {
    /// A search that has this many boards waiting is far from its end.
    const ROOM: usize = 128;
    apart!(V, {
        let (mut boards, mut waiting) = ([*board; SLOTS], Stack::<_, ROOM>::new());
        for &other in others {
            waiting.push(other);
        }
        waiting.push(boards[0].guess(branch::choose(board, State::Stalled)));
        let (mut running, mut found, mut guesses): (Slots, _, _) = (1, 0, 0);
        while guesses < RESCUE_AFTER && waiting.len() + SLOTS <= ROOM {
            for slot in members(!running).take(waiting.len()) {
                (boards[slot], running) = (waiting.pop()?, running | 1 << slot);
            }
            if running == 0 {
                return Some(found);
            }
            let (dead, resting) = advance(&mut boards, running);
            running ^= dead;
            for slot in members(resting) {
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
