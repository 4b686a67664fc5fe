//! Which cell to guess in. Each choice scores all cells at once, and takes the best open one.

use super::board::{State, VectorBoard};
use super::rules::{by_column, of_column, sum, union};
use super::simd::{Vector, inline_or_call, unroll3};

/// The low bits of a score make way for the cell's number, so that one maximum finds both.
const NUMBER_BITS: u16 = 127;

/// The weights of the terms of a cell's score. An evolution strategy found them, on random isomorphs
/// of half of the public hard puzzles; they do as well on the other half.
mod weight {
    /// Against: each candidate of the cell.
    pub const CANDIDATE: u16 = 27;
    /// For: each of them that both its row and its column have outside the box.
    pub const CONTESTED: u16 = 17;
    /// For: each digit of its two triads.
    pub const TRIAD_DIGIT: u16 = 6;
    /// Against: each candidate of its two triads.
    pub const TRIAD_CANDIDATE: u16 = 5;
    /// For: each cell with two candidates in its box, row or column.
    pub const PAIR: u16 = 3;
    /// For: each digit of the six triads of its box.
    pub const BOX_DIGIT: u16 = 2;
    // For, with weight 1: each candidate of its row and column outside the box.

    /// Added to each part of a score, so that none is negative.
    pub const BIAS: u16 = 250;
    /// Lifts a score over the cell's number.
    pub const SCALE: u16 = 64;
}

/// Scores and cell numbers as one key each. The first cell wins a tie.
#[inline(always)]
pub fn key<V: Vector>(scores: V, numbers: V) -> V {
    scores.or(V::splat(NUMBER_BITS)).xor(numbers)
}

/// The number in the largest key.
#[inline(always)]
pub fn winner<V: Vector>(keys: V) -> u16 {
    !keys.largest() & NUMBER_BITS
}

/// The number of the open cell with the highest score. The board must have an open cell.
#[inline(always)]
fn best<V: Vector>(board: &VectorBoard<V>, scores: [V; 3]) -> u16 {
    best_of(board.without_lowest(), scores)
}

/// The same among the cells that have one of these candidates.
#[inline(always)]
fn best_of<V: Vector>(candidates: [V; 3], scores: [V; 3]) -> u16 {
    let numbers = VectorBoard::<V>::numbers();
    let [a, b, c] = unroll3!(k => key(scores[k], numbers[k]).where_any(candidates[k]));
    winner(a.max(b).max(c))
}

/// The first open cell in reading order.
#[inline(always)]
pub fn first<V: Vector>(board: &VectorBoard<V>) -> u16 {
    inline_or_call!(V, best(board, [V::splat(0); 3]))
}

/// The first cell in reading order that has one of these candidates.
#[inline(always)]
pub fn first_of<V: Vector>(candidates: [V; 3]) -> u16 {
    inline_or_call!(V, best_of(candidates, [V::splat(0); 3]))
}

/// The cell to guess in, on a board that has stopped in this `state`.
#[inline(always)]
pub fn choose<V: Vector>(board: &VectorBoard<V>, state: State) -> u16 {
    if state == State::NearlySolved {
        // The first with two candidates.
        inline_or_call!(
            V,
            best(
                board,
                unroll3!(k => V::splat(NUMBER_BITS + 1).where_any(board.without_lowest()[k].singles()))
            )
        )
    } else {
        inline_or_call!(V, best(board, scores(board)))
    }
}

/// High for a cell whose two branches promise to end soon: one with few candidates, whose choice
/// moves digits between triads, where the rules bite.
#[inline(always)]
fn scores<V: Vector>(board: &VectorBoard<V>) -> [V; 3] {
    inline_or_call!(V, weigh(board.0))
}

#[inline(always)]
fn weigh<V: Vector>(cells: [V; 3]) -> [V; 3] {
    let sizes = unroll3!(k => cells[k].size());
    let pairs = unroll3!(k => V::splat(weight::PAIR).where_equal(sizes[k], V::splat(2)));
    // Each of these is for the horizontal triads, and then the vertical ones.
    let digits = [union(cells), union(by_column(cells))];
    let digit_counts = [digits[0].size(), digits[1].size()];
    let candidates = [sum(sizes), sum(by_column(sizes))];
    let pairs = [sum(pairs), sum(by_column(pairs))];

    let in_box = digit_counts[0].plus(digit_counts[1]).times(weight::BOX_DIGIT).plus(pairs[0]);
    let in_box = sum([in_box, in_box.next(), in_box.previous()]);
    let (in_row, in_column) = (candidates[0].plus(pairs[0]), candidates[1].plus(pairs[1]));
    let for_row = sum([in_box, in_row.at::<0, 1, 0>(), in_row.at::<0, 2, 0>()]);
    let for_column = in_column.at::<1, 0, 0>().plus(in_column.at::<2, 0, 0>());
    let for_row = for_row.plus(triad_score(digit_counts[0], candidates[0]));
    let for_column = of_column(for_column.plus(triad_score(digit_counts[1], candidates[1])));

    let row = digits[0].at::<0, 1, 0>().or(digits[0].at::<0, 2, 0>());
    let column = of_column(digits[1].at::<1, 0, 0>().or(digits[1].at::<2, 0, 0>()));
    unroll3!(k => {
        let contested = cells[k].and(row).and(column[k]).size().times(weight::CONTESTED);
        sum([for_row, for_column[k], contested]).minus(sizes[k].times(weight::CANDIDATE)).times(weight::SCALE)
    })
}

#[inline(always)]
fn triad_score<V: Vector>(digits: V, candidates: V) -> V {
    V::splat(weight::BIAS)
        .plus(digits.times(weight::TRIAD_DIGIT))
        .minus(candidates.times(weight::TRIAD_CANDIDATE))
}

/// After this many dead ends, a search may be lost in a part of the grid that does not matter, and
/// starts to use [`ConflictWeights`].
pub const WEIGHTING_AFTER: u32 = 400;

/// How often each cell has had a part in a dead end lately.
///
/// A sparse grid can hide a contradiction in a few cells, which a search that guesses elsewhere
/// meets again and again. The weights draw the guesses to it.
#[derive(Clone, Copy)]
pub struct ConflictWeights<V>([V; 3]);

impl<V: Vector> ConflictWeights<V> {
    const STEP: u16 = 32;
    /// All weights are halved when one reaches 2 to this power.
    const MAX_BITS: u32 = 12;

    #[inline(always)]
    pub fn new() -> Self {
        Self([V::splat(Self::STEP); 3])
    }

    /// Adds weight to the cells that are empty on the `dead` board, and the last one `guessed`.
    #[inline(always)]
    pub fn add(&mut self, dead: &VectorBoard<V>, guessed: u16) {
        inline_or_call!(V, {
            let (step, numbers) = (V::splat(Self::STEP), VectorBoard::<V>::numbers());
            self.0 = unroll3!(k => sum([self.0[k], step.where_equal(dead.0[k], V::splat(0)), step.where_equal(numbers[k], V::splat(guessed))]));
            if !union(self.0).shift_right(Self::MAX_BITS).is_zero() {
                self.0 = unroll3!(k => self.0[k].plus(step).shift_right(1));
            }
        })
    }

    /// The open cell with the best sum of score and weight per candidate.
    #[inline(always)]
    pub fn worst(&self, board: &VectorBoard<V>) -> u16 {
        inline_or_call!(V, {
            let scores = scores(board);
            best(
                board,
                unroll3!(k => {
                    let (weights, size) = (self.0[k], board.0[k].size());
                    let for_few = weights.times(2).where_equal(size, V::splat(2)).or(weights.where_equal(size, V::splat(3)));
                    sum([scores[k].shift_right(1), weights, for_few])
                }),
            )
        })
    }
}
