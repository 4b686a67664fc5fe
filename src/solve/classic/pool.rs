//! Several boards of one search in step, so that the CPU overlaps their rounds.
//!
//! Where a board fits in three registers, a round is one long chain of dependent instructions that
//! ends in a branch which is hard to predict. Here each board takes two rounds with no branch.

use super::board::{State, VectorBoard};
use super::branch::{self, WEIGHTING_AFTER};
use super::simd::{Stack, Vector, out_of_line};

/// The most boards that take a turn together.
const WIDTH: usize = 16;

/// A search that has this many boards waiting is far from its end.
const MAX_WAITING: usize = 128;

/// The boards of one turn, with room for a push that is not wanted.
type Turn<V> = Stack<VectorBoard<V>, { WIDTH + 1 }>;

/// Counts the solutions of the stalled `root` up to `limit`, and leaves one there if there is any.
/// When conflict weights are due it gives up, with `None`, and leaves `root` as it was.
#[inline(always)]
pub fn finish<V: Vector>(root: &mut VectorBoard<V>, limit: u64) -> Option<u64> {
    out_of_line!(V, {
        let mut waiting = Stack::<_, MAX_WAITING>::new();
        let start = *root;
        let mut first = start;
        waiting.push(first.guess(branch::choose(&start, State::Stalled)));
        waiting.push(first);
        let mut stalled = Turn::new();
        let (mut found, mut guesses) = (0, 0);
        while waiting.len() > 0 {
            if guesses >= WEIGHTING_AFTER || waiting.len() + WIDTH >= MAX_WAITING {
                *root = start;
                return None;
            }
            advance(&mut waiting, &mut stalled);
            while let Some(mut board) = stalled.pop() {
                if VectorBoard::state_when_stalled(board.decided()) == State::Solved {
                    *root = board;
                    found += 1;
                    if found == limit {
                        return Some(found);
                    }
                    continue;
                }
                if !board.trim() {
                    waiting.push(board.guess(branch::choose(&board, State::Stalled)));
                    guesses += 1;
                }
                waiting.push(board);
            }
        }
        Some(found)
    })
}

/// Takes the top boards of `waiting` two rounds on. It drops those that die, and moves those that
/// stall to `stalled`.
#[inline(always)]
fn advance<V: Vector>(waiting: &mut Stack<VectorBoard<V>, MAX_WAITING>, stalled: &mut Turn<V>) {
    let end = waiting.len();
    let mut kept = end.saturating_sub(WIDTH);
    let mut next = kept;
    let boards = waiting.as_mut_slice();
    // Two rounds are more than the CPU can look ahead, so those of a few boards alternate here.
    macro_rules! in_groups {
        ($($member:literal)*) => {
            while next + [$($member),*].len() <= end {
                let group = &mut boards[next..][..[$($member),*].len()];
                let once = [$(group[$member].round::<false>()),*];
                let twice = [$(once[$member].round::<false>()),*];
                // Stored at once, or the compiler would put each board's work after the last's checks.
                $(group[$member] = twice[$member];)*
                $(
                    let board = twice[$member];
                    let is_alive = !board.is_dead();
                    let is_stalled = board.decided().xor(once[$member].decided()).is_zero();
                    stalled.push_if(is_alive & is_stalled, board);
                    boards[kept] = board;
                    kept += usize::from(is_alive & !is_stalled);
                )*
                next += once.len();
            }
        };
    }
    in_groups!(0 1 2);
    in_groups!(0 1);
    in_groups!(0);
    waiting.truncate(kept);
}
