//! The smallest solution of a board that has several.

use super::board::{State, VectorBoard};
use super::branch;
use super::dive::Dive;
use super::search::Search;
use super::simd::{Vector, out_of_line};
use crate::model::{ALL_DIGITS, digit_bit};
use crate::{Cell, Grid};

/// The dead ends that cost about as much as one question to the full search.
pub const MAX_DIVE_DEAD_ENDS: u32 = 24;

/// The smallest solution of `board`, one of whose solutions is `known`; or, if the search is stopped,
/// just that one.
///
/// A dive mostly finds it at once. Where that gives up, the full search decides the first open
/// cell, by asking whether a smaller digit than the best solution's can go there.
#[inline(always)]
pub fn find<V: Vector>(
    search: &mut Search<V>,
    mut board: VectorBoard<V>,
    known: VectorBoard<V>,
) -> VectorBoard<V> {
    out_of_line!(V, {
        let mut best = None::<Grid>;
        while Dive::for_one(MAX_DIVE_DEAD_ENDS).run(&mut board).is_none() {
            let best = best.get_or_insert(known.grid());
            // Cells whose best digit is their lowest candidate need no question, and no new dive.
            let mut asked = false;
            while !asked && matches!(board.propagate(), State::Stalled | State::NearlySolved) {
                let cell = Cell::new(branch::first(&board).into()).expect("an open cell");
                loop {
                    let mut smaller =
                        board.without(cell, ALL_DIGITS & !(digit_bit(best[cell]) - 1));
                    asked |= !smaller.is_dead();
                    match search.run(&mut smaller, 1) {
                        _ if search.stopped => return known,
                        0 => break,
                        _ => *best = smaller.grid(),
                    }
                }
                board = board.without(cell, ALL_DIGITS & !digit_bit(best[cell]));
            }
        }
        board
    })
}
