//! The boards that have no lane yet: new puzzles, and the other branches of guesses.

use super::block::Block;
use crate::memory;
use crate::model::Result;
use crate::solve::classic::simd::{LaneSet, PuzzleLanes};

/// Only sparse grids fill this many blocks.
const MAX_BLOCKS: usize = 20;

/// A stack of blocks.
pub struct Waiting<L> {
    /// Those from `depth` on are empty, and are kept since clearing one takes as long as a move.
    blocks: Vec<Block<L>>,
    depth: usize,
}

impl<L: PuzzleLanes> Waiting<L> {
    #[inline(always)]
    pub fn new() -> Result<Self> {
        Ok(Self { blocks: memory::with_capacity(4)?, depth: 0 })
    }

    #[inline(always)]
    pub fn has_spare_room(&self) -> bool {
        self.depth < MAX_BLOCKS / 3
    }

    /// The top block that is not empty, for the caller to take boards from.
    #[inline(always)]
    pub fn top(&mut self) -> Option<&mut Block<L>> {
        while self.blocks[..self.depth].last()?.lanes == 0 {
            self.depth -= 1;
        }
        Some(&mut self.blocks[self.depth - 1])
    }

    /// Puts an empty block on top, for the caller to fill, unless there is no room.
    #[inline(always)]
    pub fn open_block(&mut self) -> Option<&mut Block<L>> {
        if self.depth == MAX_BLOCKS {
            return None;
        }
        if self.depth == self.blocks.len() {
            self.blocks.try_reserve(1).ok()?;
            self.blocks.push(Block::empty());
        }
        self.depth += 1;
        Some(&mut self.blocks[self.depth - 1])
    }

    /// Adds the boards in these `lanes` of `source`, and says whether there was room.
    #[inline(always)]
    pub fn push(&mut self, source: &Block<L>, lanes: LaneSet) -> bool {
        let has_room = |top: &&mut Block<L>| top.free_lanes().count_ones() >= lanes.count_ones();
        let block = match self.top().filter(has_room) {
            Some(top) => Some(top),
            None => self.open_block(),
        };
        let Some(block) = block else { return false };
        block.take(source, lanes);
        true
    }
}
