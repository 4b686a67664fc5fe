//! Which cell each board guesses in. It is the idea of [`branch`](crate::solve::classic::branch)
//! with fewer terms, since here a guess costs less, and a term more.

use super::block::NO_GUESS;
use super::sweep::{Boards, in_band, in_stack};
use crate::solve::classic::rules::{by_column, of_column, sum};
use crate::solve::classic::simd::{Lanes, PuzzleLanes, Three, unroll3};

/// A point of a score lies above the seven bits of the cell's slot, so that one maximum finds both.
const POINT: u16 = NO_GUESS + 1;

/// For: each digit of the cell's two triads.
const TRIAD_DIGIT: u16 = 5 * POINT;
/// Against: each candidate of its two triads.
const TRIAD_CANDIDATE: u16 = 3 * POINT;
/// For: each of its candidates that both its row and its column have outside the box.
const CONTESTED: u16 = 7 * POINT;
/// Half the points for its number of candidates. An empty cell comes first, and a solved one last.
const BY_SIZE: [u8; 16] = [224, 16, 128, 122, 116, 110, 104, 98, 92, 86, 0, 0, 0, 0, 0, 0];

/// The slot of each board's best cell. That is an empty one if there is any.
#[inline(always)]
pub fn best_slots<L: PuzzleLanes>(boards: &Boards<L>) -> L {
    let mut best = Three::<L>::splat(0);
    for index in 0..9 {
        let cells = boards.block.box_cells(index);
        let sizes = unroll3!(k => cells[k].size());
        let first_slots = Three(unroll3!(r => L::splat((9 * index + r) as u16)));
        let for_row = triad_score(boards.rows[index], sum(sizes)).plus(first_slots);
        let for_column = of_column(triad_score(boards.columns[index], sum(by_column(sizes))));

        let ([left, right], [above, below]) = (in_band(index), in_stack(index));
        let row = boards.rows[left].or(boards.rows[right]);
        let column = of_column(boards.columns[above].or(boards.columns[below]));
        unroll3!(k => {
            let contested = cells[k].and(row).and(column[k]).size().times(CONTESTED);
            let for_size = Three(unroll3!(r => sizes[k].0[r].look_up(BY_SIZE)));
            let for_cell = sum([contested, for_size, Three::splat(3 * k as u16)]);
            best = best.max(sum([for_row, for_column[k], for_cell]));
        });
    }
    best.0[0].max(best.0[1]).max(best.0[2]).and(L::splat(NO_GUESS))
}

/// It may wrap below zero, which the points for a cell's size make good.
#[inline(always)]
fn triad_score<L: Lanes>(digits: L, candidates: L) -> L {
    digits.size().times(TRIAD_DIGIT).minus(candidates.times(TRIAD_CANDIDATE))
}
