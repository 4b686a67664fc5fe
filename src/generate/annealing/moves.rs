//! The random changes to a puzzle's digits that the walk on a pattern tries.

use super::propagator::Propagator;
use crate::model::{Board, Digits, digit_bit};
use crate::random::Random;

pub(super) struct Moves<'a> {
    size: usize,
    /// The cells of the givens.
    pattern: Vec<usize>,
    propagator: &'a Propagator<'a>,
    chain: Vec<usize>,
    is_in_chain: Vec<bool>,
}

impl<'a> Moves<'a> {
    pub(super) fn new(puzzle: &Board, propagator: &'a Propagator<'a>) -> Self {
        let cells = puzzle.cells();
        Self {
            size: puzzle.shape().size(),
            pattern: (0..cells.len()).filter(|&cell| cells[cell] != 0).collect(),
            propagator,
            chain: Vec::new(),
            is_in_chain: vec![false; cells.len()],
        }
    }

    /// A given's cell, its digit, and another digit.
    fn draw(&self, cells: &[u8], random: &mut Random) -> (usize, u8, u8) {
        let cell = self.pattern[random.below(self.pattern.len())];
        let other = (usize::from(cells[cell]) + random.below(self.size - 1)) % self.size + 1;
        (cell, cells[cell], other as u8)
    }

    /// Changes the digit of one given. Any given that then clashes with it takes its old digit.
    pub(super) fn change_digit(&self, cells: &mut [u8], random: &mut Random) {
        let (cell, old, new) = self.draw(cells, random);
        cells[cell] = new;
        for peer in self.propagator.peers(cell) {
            if cells[peer] == new {
                cells[peer] = old;
            }
        }
    }

    /// Swaps two digits in one given, and in all the solved cells that this forces to follow. Among
    /// many givens, hardly any smaller change leaves a solution. False if it only renames the two.
    pub(super) fn swap_chain(
        &mut self,
        cells: &mut [u8],
        candidates: &[Digits],
        random: &mut Random,
    ) -> bool {
        let (first, old, new) = self.draw(cells, random);
        let has_either = |cell: usize| [digit_bit(old), digit_bit(new)].contains(&candidates[cell]);
        self.is_in_chain.fill(false);
        self.is_in_chain[first] = true;
        self.chain.push(first);
        while let Some(cell) = self.chain.pop() {
            if cells[cell] != 0 {
                cells[cell] = old + new - cells[cell];
            }
            for peer in self.propagator.peers(cell) {
                if has_either(peer) && !self.is_in_chain[peer] {
                    self.is_in_chain[peer] = true;
                    self.chain.push(peer);
                }
            }
        }
        self.pattern.iter().any(|&cell| has_either(cell) && !self.is_in_chain[cell])
    }
}
