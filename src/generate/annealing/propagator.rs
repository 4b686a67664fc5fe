//! The candidates that simple rules leave, by which the walk on a pattern judges its puzzles.
//!
//! Seeded puzzles depend on exactly these rules, so they stay apart from those of the searches,
//! which are free to grow stronger. The singles of `build::deduce` cannot serve either: they need the
//! solution, which changes at each step here.

use std::borrow::Cow;

use crate::model::primitives::{Primitives, partners_of};
use crate::model::{Board, Digits, Shape, digit_bit};
use crate::solve::classic::basic_candidates;

pub(super) struct Propagator<'a> {
    rules: Cow<'a, Primitives>,
    /// The cells from which each must differ.
    peers: Vec<Vec<u16>>,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(shape: &'a Shape) -> Self {
        let rules = shape.primitives();
        let mut peers = rules.further_peers();
        for (cell, cells) in peers.iter_mut().enumerate() {
            let houses = rules.houses_of(cell).iter();
            cells.extend(houses.flat_map(|&house| &rules.houses[usize::from(house)].cells));
            cells.retain(|&other| usize::from(other) != cell);
            cells.sort_unstable();
            cells.dedup();
        }
        Self { rules, peers }
    }

    pub(super) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.peers[cell].iter().map(|&peer| peer.into())
    }

    /// How many digits, in all empty cells, clash with no given.
    pub(super) fn unblocked_digits(&self, puzzle: &Board) -> i64 {
        let cells = puzzle.cells();
        let unblocked = |cell| {
            let blocked = self.peers(cell).fold(0, |set, peer| set | 1_u32 << cells[peer]) >> 1;
            i64::from((self.rules.all_symbols() & !blocked).count_ones())
        };
        (0..cells.len()).filter(|&cell| cells[cell] == 0).map(unblocked).sum()
    }

    /// Writes the candidates of `puzzle`. False if they show that it has no solution.
    ///
    /// On a classic grid, the rules are singles, pointing and claiming. On any other board they are
    /// singles, and the constraints on one cell or two.
    pub(super) fn run(&self, puzzle: &Board, candidates: &mut [Digits]) -> bool {
        if let Some(grid) = puzzle.as_grid() {
            return basic_candidates(grid, candidates);
        }
        for (digits, &given) in candidates.iter_mut().zip(puzzle.cells()) {
            *digits =
                if given == 0 { self.rules.all_symbols() as Digits } else { digit_bit(given) };
        }
        for restriction in &self.rules.restrictions {
            candidates[usize::from(restriction.cell)] &= restriction.allowed as Digits;
        }
        let mut is_placed = vec![false; candidates.len()];
        loop {
            let before = total(candidates);
            self.place_naked_singles(candidates, &mut is_placed);
            self.apply_relations(candidates);
            if candidates.contains(&0) || !self.place_hidden_singles(candidates) {
                return false;
            }
            if total(candidates) == before {
                return true;
            }
        }
    }

    fn place_naked_singles(&self, candidates: &mut [Digits], is_placed: &mut [bool]) {
        for cell in 0..candidates.len() {
            let digit = candidates[cell];
            if !is_placed[cell] && digit.is_power_of_two() {
                is_placed[cell] = true;
                self.peers(cell).for_each(|peer| candidates[peer] &= !digit);
            }
        }
    }

    fn apply_relations(&self, candidates: &mut [Digits]) {
        for relation in &self.rules.relations {
            for (from, to, partners) in self.rules.arcs(relation) {
                candidates[to] &= partners_of(partners, candidates[from]) as Digits;
            }
        }
    }

    /// False if a digit has no place in a house.
    fn place_hidden_singles(&self, candidates: &mut [Digits]) -> bool {
        self.rules.houses.iter().all(|house| {
            let cells = house.cells.iter().map(|&cell| usize::from(cell));
            let (once, twice) = cells.clone().fold((0, 0), |(once, twice), cell| {
                (once | candidates[cell], twice | once & candidates[cell])
            });
            for cell in cells {
                if candidates[cell] & !twice != 0 {
                    candidates[cell] &= !twice;
                }
            }
            u32::from(once) == self.rules.all_symbols()
        })
    }
}

/// The number of candidates in all cells.
pub(super) fn total(candidates: &[Digits]) -> i64 {
    candidates.iter().map(|digits| digits.count_ones() as u16).sum::<u16>().into()
}
