//! What is known of each puzzle of a run.

use super::block::Block;
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;
use crate::solve::classic::grids::{Grids, UNKNOWN};
use crate::solve::classic::simd::{LaneSet, PuzzleLanes};

/// Work is charged to the puzzles in the lanes once in this many turns, which is often enough.
const CHARGE_EVERY: u32 = 8;

/// A puzzle that has been charged this often may be a trap, and is left to the single search.
const MAX_CHARGES: u8 = 250;

pub struct Tally<'a> {
    /// The solutions of each puzzle so far, or [`UNKNOWN`].
    pub counts: &'a mut [u8],
    charges: Vec<u8>,
    /// A puzzle with this count or more is *closed*: it needs no further search.
    enough: u8,
    /// Whether such a count is the answer.
    is_enough_the_limit: bool,
    has_closed_any: bool,
    /// How many puzzles have been left to the single search.
    pub given_up: usize,
    turns: u32,
}

impl<'a> Tally<'a> {
    pub fn new(counts: &'a mut [u8], grids: &Grids) -> Result<Self> {
        let max_count = grids.max_count_abreast();
        let is_enough_the_limit = grids.limit() <= max_count.into();
        Ok(Self {
            charges: memory::filled(0, counts.len())?,
            counts,
            enough: if is_enough_the_limit { grids.limit() as u8 } else { max_count + 1 },
            is_enough_the_limit,
            has_closed_any: false,
            given_up: 0,
            turns: 0,
        })
    }

    /// Counts the boards in these `lanes` as solutions.
    #[inline(always)]
    pub fn add_solutions<L: PuzzleLanes>(&mut self, block: &Block<L>, lanes: LaneSet) {
        for lane in bits(lanes) {
            let count = &mut self.counts[block.puzzle(lane)];
            if *count < self.enough - 1 {
                *count += 1;
            } else if self.is_enough_the_limit {
                *count = self.enough.max(*count);
                self.has_closed_any = true;
            } else {
                self.give_up(block, 1 << lane);
            }
        }
    }

    /// Leaves the puzzles in these `lanes` to the single search.
    #[cold]
    pub fn give_up<L: PuzzleLanes>(&mut self, block: &Block<L>, lanes: LaneSet) {
        for lane in bits(lanes) {
            let count = std::mem::replace(&mut self.counts[block.puzzle(lane)], UNKNOWN);
            self.given_up += usize::from(count != UNKNOWN);
        }
        self.has_closed_any = true;
    }

    /// Frees the lanes of `block` whose puzzles are closed.
    #[inline(always)]
    pub fn drop_closed<L: PuzzleLanes>(&self, block: &mut Block<L>) {
        if self.has_closed_any {
            let is_closed = |lane| self.counts[block.puzzle(lane)] >= self.enough;
            let closed = bits(block.lanes).map(|lane| LaneSet::from(is_closed(lane)) << lane);
            block.lanes ^= closed.sum::<LaneSet>();
        }
    }

    /// Ends a turn, and frees the lanes of `block` whose puzzles are closed.
    #[inline(always)]
    pub fn end_turn<L: PuzzleLanes>(&mut self, block: &mut Block<L>) {
        self.turns += 1;
        if self.turns.is_multiple_of(CHARGE_EVERY) {
            for lane in bits(block.lanes) {
                let charges = &mut self.charges[block.puzzle(lane)];
                if *charges == MAX_CHARGES {
                    self.give_up(block, 1 << lane);
                } else {
                    *charges += 1;
                }
            }
        }
        self.drop_closed(block);
    }
}
