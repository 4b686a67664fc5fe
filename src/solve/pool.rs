//! Several boards of one search in step, so that the CPU overlaps their rounds.
//!
//! A round is one long chain of dependent instructions, and ends in a branch that is hard to
//! predict. Here each board takes two rounds, and is then sorted without a branch.

use super::board::Board;
use super::branch;
use super::rules::union;
use super::search::Found;
use super::simd::{Stack, Vector};

const MOST_RUNNING: usize = 16;
const ROOM: usize = 160;

/// Ends a search that has `boards` left and has `found` some solutions. Gives up, with `None`, after
/// `most_guesses` or when too many boards wait.
#[inline(always)]
pub fn finish<V: Vector>(
    boards: &[Board<V>],
    mut found: Found<V>,
    limit: u64,
    most_guesses: u32,
) -> Option<Found<V>> {
    V::enter(
        #[inline(always)]
        || {
            let mut waiting = Stack::<_, ROOM>::new();
            let mut running = Stack::<Board<V>, { MOST_RUNNING + 1 }>::new();
            let mut stalled = Stack::<Board<V>, { MOST_RUNNING + 1 }>::new();
            for &board in boards {
                waiting.push(board);
            }
            let mut guesses = 0;
            while running.len() + waiting.len() > 0 {
                if guesses > most_guesses || waiting.len() + 2 * MOST_RUNNING > ROOM {
                    return None;
                }
                while running.len() < V::POOL.min(MOST_RUNNING) {
                    let Some(board) = waiting.pop() else { break };
                    running.push(board);
                }
                running.update(
                    #[inline(always)]
                    |board| {
                        let once = board.round(board.solved_cells(), false);
                        let solved = once.solved_cells();
                        let twice = once.round(solved, false);
                        let stopped = union(twice.solved_cells()).xor(union(solved)).is_zero();
                        let alive = !twice.is_dead();
                        stalled.push_if(alive & stopped, twice);
                        (twice, alive & !stopped)
                    },
                );
                while let Some(board) = stalled.pop() {
                    if board.is_full() {
                        found = Found { count: found.count + 1, last: board };
                        if found.count == limit {
                            return Some(found);
                        }
                    } else {
                        guesses += 1;
                        let (with, rest) = board.split(branch::careful(board));
                        waiting.push(rest);
                        waiting.push(with);
                    }
                }
            }
            Some(found)
        },
    )
}
