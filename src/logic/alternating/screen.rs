//! Which terms end a useful chain of each length.
//!
//! Every candidate is assumed true at once, with a bit for each. A candidate makes the terms that
//! conflict with it false. If that makes a term true which conflicts with it too, it is the victim
//! of a chain that ends in this term.

use super::network::Network;
use crate::logic::block::Block;
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;

/// For one term, the assumptions that bear on it.
#[derive(Clone, Copy, Default)]
struct State {
    conflicts: Block,
    /// Those that make it false, by a chain of the latest length.
    off: Block,
    /// Those that make it true by a chain of the latest length, and by no shorter one that counts.
    on: Block,
    earlier_on: Block,
}

pub(super) struct Screen {
    /// For each block of the board's candidates, the state of each term.
    states: Vec<State>,
    term_count: usize,
}

impl Screen {
    pub(super) fn new<L: Layout>(
        grid: &PencilGrid<L>,
        network: &Network<L>,
        with_cell_mates: bool,
    ) -> Result<Self> {
        let cell_count = grid.layout.cell_count();
        let mut firsts = Vec::with_capacity(cell_count);
        let count = (0..cell_count).fold(0, |first, cell| {
            firsts.push(first);
            first + L::count(grid.digits(cell))
        });
        let term_count = network.terms.len();
        let mut states =
            memory::filled(State::default(), count.div_ceil(Block::SIZE) * term_count)?;
        for (index, term) in network.terms.iter().enumerate() {
            let mut add = |cell: usize, digit: usize| {
                let bit = firsts[cell] + L::count(grid.digits(cell) & ((1 << digit) - 1));
                let state = &mut states[bit / Block::SIZE * term_count + index];
                state.conflicts |= Block::only(bit % Block::SIZE);
                state.off = state.conflicts;
            };
            let peers = term.peers & grid.cells_with(term.digit);
            peers.iter().for_each(|peer| add(peer, term.digit));
            if with_cell_mates && !term.is_group() {
                let cell = term.cells.first();
                bits(grid.digits(cell) & !(1 << term.digit)).for_each(|digit| add(cell, digit));
            }
        }
        Ok(Self { states, term_count })
    }

    /// Makes every chain one strong link longer. Returns whether any leads somewhere new.
    /// A term that is reached by a chain that does not `count` may be reached again.
    pub(super) fn lengthen<L: Layout>(&mut self, network: &Network<L>, counts: bool) -> bool {
        let mut is_alive = false;
        for states in self.states.chunks_mut(self.term_count.max(1)) {
            for term in 0..states.len() {
                let on = std::mem::take(&mut states[term].on);
                if on.any() {
                    network.weak.of(term).for_each(|to| states[to].off |= on);
                }
            }
            for clique in &network.cliques {
                let terms = || clique.terms.iter().map(|&term| term as usize);
                let [once, twice] = terms().fold([Block::default(); 2], |[once, twice], term| {
                    [once | states[term].off, twice | (once & states[term].off)]
                });
                for term in terms() {
                    let by_others = twice | (once & !states[term].off);
                    states[term].on |= by_others;
                }
            }
            for state in states {
                state.off = Block::default();
                state.on &= !state.earlier_on;
                state.earlier_on |= if counts { state.on } else { Block::default() };
                is_alive |= state.on.any();
            }
        }
        is_alive
    }

    /// The terms that end a chain of the latest length which has a new victim.
    pub(super) fn ends(&self) -> impl Iterator<Item = usize> {
        (0..self.term_count).filter(|&term| self.states_of(term).any(|state| state.has_victim()))
    }

    /// Whether `other` conflicts with one of the new victims of the chains that end in `end`.
    pub(super) fn shares_victim(&self, end: usize, other: usize) -> bool {
        let mut states = self.states_of(end).zip(self.states_of(other));
        states.any(|(end, other)| (end.on & end.conflicts & other.conflicts).any())
    }

    fn states_of(&self, term: usize) -> impl Iterator<Item = &State> {
        self.states[term..].iter().step_by(self.term_count)
    }
}

impl State {
    fn has_victim(&self) -> bool {
        (self.on & self.conflicts).any()
    }
}
