//! The memory of a frontier: one level of nodes, and room for the next.

use std::ops::Range;

use crate::Result;
use crate::solve::classic::simd::{Words, unroll3};

/// The most nodes that a level has room for.
pub const MAX_WIDTH: usize = 1 << 16;

/// The words to reserve: few for most counts, and for the rest as many as can be needed. Growing in
/// more steps makes the allocator return the pages after each count, and fault them in again.
const FEW_WORDS: usize = 1 << 13;
const MAX_WORDS: usize = 9 * MAX_WIDTH;

/// A level is three arrays of equal length, one for each stack's word of its nodes.
#[derive(Default)]
pub struct Levels {
    words: Vec<u32>,
    /// The latest level, and the stack of its first array.
    level: Range<usize>,
    stack: usize,
}

impl Levels {
    /// The latest level, and an empty one with room for `width` nodes that takes its place. Both have
    /// the array of `stack` first.
    #[inline(always)]
    pub fn advance(&mut self, stack: usize, width: usize) -> Result<([&[u32]; 3], Level<'_>)> {
        // Clearing memory takes time, so the levels stay as near the start as they can.
        let start = if 3 * width <= self.level.start { 0 } else { self.level.end };
        let next = start..start + 3 * width;
        if next.end > self.words.len() {
            self.grow(next.end)?;
        }
        let last = std::mem::replace(&mut self.level, next.clone());
        let turn = stack + 3 - std::mem::replace(&mut self.stack, stack);
        let [last, next] = self.words.get_disjoint_mut([last, next]).expect("two levels apart");
        let last_width = last.len() / 3;
        let last = unroll3!(k => &last[(turn + k) % 3 * last_width..][..last_width]);
        let (first, rest) = next.split_at_mut(width);
        let (second, third) = rest.split_at_mut(width);
        Ok((last, Level { arrays: [first, second, &mut third[..width]], len: 0 }))
    }

    #[cold]
    fn grow(&mut self, len: usize) -> Result<()> {
        let len = len.next_multiple_of(1024);
        let total = if len <= FEW_WORDS { FEW_WORDS } else { MAX_WORDS };
        self.words.try_reserve_exact(total - self.words.len())?;
        self.words.resize(len, 0);
        Ok(())
    }
}

/// A level that is being filled.
pub struct Level<'a> {
    arrays: [&'a mut [u32]; 3],
    /// Narrow, so that a range of the arrays needs no check for overflow.
    len: u32,
}

impl Level<'_> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Adds the first `count` lanes. There must be room for a whole vector.
    #[inline(always)]
    pub fn push<W: Words>(&mut self, nodes: [W; 3], count: usize) {
        let at = self.len();
        unroll3!(k => nodes[k].store(&mut self.arrays[k][at..at + W::COUNT]));
        self.len += count as u32;
    }
}
