//! Writing solutions over their grids, and putting back the givens of those that turn out to have
//! a second one.

use super::block::Block;
use super::transpose;
use crate::memory;
use crate::model::Result;
use crate::solve::classic::simd::{LaneSet, PuzzleLanes, out_of_line};

/// The givens of this many of the latest puzzles are kept, so no earlier one may still be searched.
pub const WINDOW: usize = 256;

pub struct Solutions<L> {
    /// Solved boards that wait for enough others to be worth a transposition.
    pending: Block<L>,
    /// The givens of puzzle `i` are at `i % WINDOW`.
    givens: Vec<[u8; 81]>,
}

impl<L: PuzzleLanes> Solutions<L> {
    #[inline(always)]
    pub fn new() -> Result<Self> {
        Ok(Self { pending: Block::empty(), givens: memory::with_capacity(WINDOW)? })
    }

    /// Keeps the givens of the puzzles from `first` to `end`, which come next, before they enter
    /// the search. They take the room of puzzles whose `counts` are final.
    #[inline(always)]
    pub fn admit(&mut self, first: usize, end: usize, grids: &mut [[u8; 81]], counts: &[u8]) {
        if first < WINDOW {
            return self.givens.extend_from_slice(&grids[first..end]);
        }
        self.restore(first - WINDOW, end - WINDOW, grids, counts);
        self.givens[first % WINDOW..][..end - first].copy_from_slice(&grids[first..end]);
    }

    /// Takes the solved boards in these `lanes` of `block`.
    #[inline(always)]
    pub fn add(
        &mut self,
        block: &Block<L>,
        mut lanes: LaneSet,
        grids: &mut [[u8; 81]],
        counts: &[u8],
    ) {
        if 2 * lanes.count_ones() as usize > L::COUNT {
            return write(block, lanes, grids, counts);
        }
        while lanes != 0 {
            lanes ^= self.pending.take(block, lanes);
            if self.pending.free_lanes() == 0 {
                write(&self.pending, L::ALL, grids, counts);
                self.pending.lanes = 0;
            }
        }
    }

    /// Ends a search of the puzzles before `end`.
    #[inline(always)]
    pub fn finish(&self, end: usize, grids: &mut [[u8; 81]], counts: &[u8]) {
        if self.pending.lanes != 0 {
            write(&self.pending, self.pending.lanes, grids, counts);
        }
        self.restore(end.saturating_sub(WINDOW), end, grids, counts);
    }

    #[inline(always)]
    fn restore(&self, first: usize, end: usize, grids: &mut [[u8; 81]], counts: &[u8]) {
        // With no early exit, this is done in vectors.
        if counts[first..end].iter().fold(0, |all, count| all | count) > 1 {
            for puzzle in (first..end).filter(|&puzzle| counts[puzzle] > 1) {
                grids[puzzle] = self.givens[puzzle % WINDOW];
            }
        }
    }
}

#[inline(always)]
fn write<L: PuzzleLanes>(block: &Block<L>, lanes: LaneSet, grids: &mut [[u8; 81]], counts: &[u8]) {
    out_of_line!(L, transpose::write(block, lanes, grids, |puzzle| counts[puzzle] == 1));
}
