//! What to guess next: a digit of the cell that has had most part in dead ends, for its candidates.

use super::digits::{self, lowest};
use super::masks::{CellSet, Masks, PerCell};
use super::network::{Kind, Network};
use super::propagate::Failure;
use crate::model::Digits;
use crate::model::sets::bits;

/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.002;
/// Weights are kept between this and its inverse, far from the ends of a float's range.
const MAX_WEIGHT: f32 = 1e15;

/// The weight that the cells of the rule that failed share, and those that the guess had filled. The
/// cell of the guess gets 1.
const FAILED_BLAME: f32 = 2.0;
const FILLED_BLAME: f32 = 5.0;

/// How much more the places of a key digit score.
const KEY_DIGIT_BONUS: f32 = 16.0;

/// For each number of candidates, the share of its weight that a cell scores.
const SHARES: [f32; 32] = {
    let mut shares = [0.0; 32];
    let mut count = 2;
    while count < shares.len() {
        shares[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    shares
};

/// A digit to try in a cell, and then to rule out.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: u8,
    pub(super) digit: Digits,
}

#[derive(Clone)]
pub(super) struct Brancher {
    weights: PerCell<f32>,
    /// What the next dead end counts.
    increment: f32,
    /// The digits whose places say far more than those of the others: the ends of a sandwich.
    pub(super) key_digits: Digits,
    /// For each cell, the symbol from which its candidates are tried, upward and round.
    pub(super) first_symbols: PerCell<u8>,
}

impl Brancher {
    /// Until there are dead ends to go by, the cells with the most and the shortest rules weigh most.
    pub(super) fn new(network: &Network) -> Self {
        let mut weights = PerCell([1.0; _]);
        for cell in network.pairs.cells.iter() {
            weights[cell] += network.pairs.degree(cell) as f32;
        }
        for kind in [Kind::Group, Kind::Sum, Kind::Automaton] {
            for number in 0..network.count(kind) {
                spread(4.0, network.cells_of(kind, number), &mut weights);
            }
        }
        Self { weights, increment: 1.0, key_digits: 0, first_symbols: PerCell([0; _]) }
    }

    /// The next guess, unless the board is full.
    #[inline(always)]
    pub(super) fn choose<const V: usize>(&self, masks: &Masks, network: &Network) -> Option<Guess> {
        // Positive floats are ordered as their bits are, so the cell can ride in the lowest of them.
        let key = |cell: u8| {
            let score = self.weights[cell] * SHARES[digits::count(masks[cell]) % SHARES.len()];
            score.to_bits() & !0xff | u32::from(!cell)
        };
        let best = masks.open::<V>().iter().map(key).max()?;
        let cell = !best as u8;
        let first = self.first_symbols[cell].into();
        let guess =
            Guess { cell, digit: lowest(masks[cell].rotate_right(first)).rotate_left(first) };
        // Among cages, a guess in a cell does better, since it narrows the cage's sets.
        if self.key_digits == 0 && (digits::count(masks[cell]) == 2 || network.has_cages) {
            return Some(guess);
        }
        Some(self.best_place(f32::from_bits(best), masks, network).unwrap_or(guess))
    }

    /// The best guess at a key digit, or at one that has two places in a house, if it beats `score`.
    fn best_place(&self, mut score: f32, masks: &Masks, network: &Network) -> Option<Guess> {
        let mut best = None;
        for house in &network.houses {
            let [mut once, mut twice, mut thrice] = [0; 3];
            for &cell in house {
                thrice |= twice & masks[cell];
                twice |= once & masks[cell];
                once |= masks[cell];
            }
            for digit in bits(twice & (!thrice | self.key_digits)).map(|symbol| 1 << symbol) {
                let places = house.iter().copied().filter(|&cell| masks[cell] & digit != 0);
                let count = places.clone().count();
                let mean =
                    places.clone().map(|cell| self.weights[cell]).sum::<f32>() / count as f32;
                let bonus = if digit & self.key_digits == 0 { 1.0 } else { KEY_DIGIT_BONUS };
                let own = mean * SHARES[count] * bonus;
                if own > score {
                    score = own;
                    let heavier = places.max_by_key(|&cell| self.weights[cell].to_bits());
                    best = heavier.map(|cell| Guess { cell, digit });
                }
            }
        }
        best
    }

    /// Weighs a dead end, which a guess in `cell` led to from the board `before`, to `masks`.
    pub(super) fn blame<const V: usize>(
        &mut self,
        failure: Failure,
        cell: u8,
        [before, masks]: [&Masks; 2],
        network: &Network,
    ) {
        let failed = match failure {
            Failure::Cell(cell) => CellSet::from_iter([cell]),
            Failure::Pair(one, other) => CellSet::from_iter([one, other]),
            Failure::Propagator(kind, number) => network.cells_of(kind, number),
        };
        let open = before.open::<V>();
        self.weights[cell] += self.increment;
        spread(FAILED_BLAME * self.increment, failed & open, &mut self.weights);
        spread(FILLED_BLAME * self.increment, open & !masks.open::<V>(), &mut self.weights);

        self.increment *= GROWTH;
        if self.increment > MAX_WEIGHT {
            self.increment /= MAX_WEIGHT;
            for weight in &mut self.weights.0 {
                *weight = (*weight / MAX_WEIGHT).max(1.0 / MAX_WEIGHT);
            }
        }
    }
}

fn spread(weight: f32, cells: CellSet, weights: &mut PerCell<f32>) {
    let share = weight / cells.len() as f32;
    cells.iter().for_each(|cell| weights[cell] += share);
}
