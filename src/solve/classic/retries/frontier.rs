//! The size of narrow subtrees of the plain walk, a level at a time.
//!
//! The walk waits at each node to learn whether it is a dead end. In breadth-first order nothing
//! waits, and all nodes of a level fill the same blank, so a vector takes one in each lane.

use super::blanks::{Blanks, Houses, candidates, houses_of};
use super::levels::{Level, Levels, MAX_WIDTH};
use super::subtrees::{Node, Subtree, column_field};
use crate::Result;
use crate::model::ALL_DIGITS;
use crate::model::sets::bits;
use crate::solve::classic::simd::{Backend, Words, WordsTask, unroll3};

/// The placements that the walk makes in `subtrees`, which run from the top down and hold no
/// solution. `None` if together they are too wide.
pub fn size(blanks: &Blanks, subtrees: &[Subtree], levels: &mut Levels) -> Result<Option<u64>> {
    Backend::run_in_words(Frontier { blanks, subtrees, levels })
}

struct Frontier<'a> {
    blanks: &'a Blanks,
    subtrees: &'a [Subtree<'a>],
    levels: &'a mut Levels,
}

impl WordsTask for Frontier<'_> {
    type Output = Result<Option<u64>>;

    #[inline(always)]
    fn run<W: Words>(self) -> Self::Output {
        let Self { blanks, mut subtrees, levels } = self;
        let top = subtrees.first().map_or(0, |subtree| blanks.cell(subtree.depth));
        let above = placed_above(&blanks.held);
        let mut unfilled = blanks.held.map(|digits| 9 - digits.count_ones() as u16);
        let (mut len, mut placements) = (0, 0);
        for depth in 0..blanks.count {
            if len == 0 && subtrees.is_empty() {
                break;
            }
            let cell = blanks.cell(depth);
            let [row, column, block] = houses_of(cell);
            let fewest_unfilled = unfilled[row].min(unfilled[column]).min(unfilled[block]);
            houses_of(cell).into_iter().for_each(|house| unfilled[house] -= 1);
            if len == 0 && subtrees[0].depth != depth {
                continue;
            }

            let free = candidates(&blanks.held, cell);
            let max_children = usize::from(fewest_unfilled).min(free.count_ones() as usize);
            // Room for the children of two subtrees that join here too, and for the padding.
            let width = ((len + 2) * max_children + W::COUNT).next_multiple_of(W::COUNT);
            if width > max_width::<W>(cell - top) {
                return Ok(None);
            }
            let (stack, shift) = column_field(cell);
            let (parents, mut children) = levels.advance(stack, width)?;
            while let Some(subtree) = subtrees.first().filter(|subtree| subtree.depth == depth) {
                let [own, second, third] = unroll3!(k => W::splat(subtree.root[(stack + k) % 3]));
                for digit in bits(subtree.digits) {
                    children.push([own.or(W::splat(1 << digit << shift)), second, third], 1);
                }
                subtrees = &subtrees[1..];
            }
            let blank = Blank {
                free: W::splat(free.into()),
                rows_above: W::splat(above[row].into()),
                boxes_above: W::splat(above[block].into()),
                shift,
                max_children,
            };
            let padded = len.next_multiple_of(W::COUNT);
            let [own, second, third] = unroll3!(k => parents[k][..padded].chunks_exact(W::COUNT));
            for ((own, second), third) in own.zip(second).zip(third) {
                blank.fill([W::load(own), W::load(second), W::load(third)], &mut children);
            }
            // The padding has full columns, and so no children.
            children.push([W::splat(u32::MAX); 3], 0);
            len = children.len();
            placements += len as u64;
        }
        Ok(Some(placements))
    }
}

/// The widest level that is worth making, this many `cells` below the top. A frontier that widens
/// early has triads with many blanks, and those are what counting by sets gains on. The numbers are
/// fitted to timings.
#[inline(always)]
fn max_width<W: Words>(cells: usize) -> usize {
    ((32 * W::COUNT * W::COUNT) << (cells / 5)).min(MAX_WIDTH)
}

/// The blank that a level fills.
struct Blank<W> {
    /// The digits that the givens leave it.
    free: W,
    /// See [`placed_above`].
    rows_above: W,
    boxes_above: W,
    shift: u32,
    max_children: usize,
}

impl<W: Words> Blank<W> {
    /// Adds the children of a vector of nodes. Both have the word of this blank's stack first.
    #[inline(always)]
    fn fill(&self, [own, second, third]: Node<W>, children: &mut Level) {
        // The rows and boxes above are full, and hold the same digits in every node. So whether a
        // digit is in an odd number of columns tells whether it is in this row, or in this box.
        let in_row = parity(own.xor(second).xor(third)).xor(self.rows_above);
        let in_box = parity(own).xor(self.boxes_above);
        let mut digits = self.free.without(in_row.or(in_box)).shift_left(self.shift).without(own);
        // Stopping once no lane has a digit left would be a branch that is hard to predict.
        for _ in 0..self.max_children {
            let rest = digits.without_lowest();
            let child = [own.or(digits.xor(rest)), second, third];
            children.push(unroll3!(k => child[k].compress(digits)), digits.count_any());
            digits = rest;
        }
    }
}

/// For each row, the digits that the walk places an odd number of times in the rows above it; and
/// likewise for each box.
#[inline(always)]
fn placed_above(held: &Houses) -> Houses {
    let mut above = [0; 32];
    for (houses, step) in [(1..9, 1), (21..27, 3)] {
        for house in houses {
            above[house] = above[house - step] ^ (ALL_DIGITS & !held[house - step]);
        }
    }
    above
}

/// In the low nine bits, the digits that an odd number of a word's three columns hold.
#[inline(always)]
fn parity<W: Words>(columns: W) -> W {
    columns.xor(columns.shift_right(9)).xor(columns.shift_right(18))
}
