//! The subtrees of the plain walk that lie between two of its paths.

use super::blanks::{Blanks, Houses, candidates, houses_of};
use crate::model::digit_bit;
use crate::solve::classic::simd::{Stack, unroll3};
use crate::{Digits, Grid};

/// A node of the walk, or a vector of them: the digits placed in each column on the way there. Each
/// stack has a word, and each of its columns nine bits of that.
pub type Node<Word = u32> = [Word; 3];

/// The word of a node that holds the column of `cell`, and the column's shift in it.
#[inline(always)]
pub const fn column_field(cell: usize) -> (usize, u32) {
    (cell % 9 / 3, cell as u32 % 3 * 9)
}

/// What the walk does from `root` when it tries `digits` in the blank at `depth`.
#[derive(Clone, Copy)]
pub struct Subtree<'a> {
    /// A grid whose blanks before `depth` are filled as they are on the way to `root`.
    pub path: &'a Grid,
    pub root: Node,
    pub depth: usize,
    pub digits: Digits,
}

/// Room for one from each path at every depth.
pub type Subtrees<'a> = Stack<Subtree<'a>, { 2 * 81 }>;

/// Finds the subtrees to the right of `dead_end` and to the left of `solution`, from the top down.
/// Returns how many placements the two paths share.
pub fn find_between<'a>(
    blanks: &Blanks,
    dead_end: &'a Grid,
    solution: Option<&'a Grid>,
    subtrees: &mut Subtrees<'a>,
) -> usize {
    let mut left = Descent { path: dead_end, held: blanks.held, node: [0; 3] };
    let mut right = solution.map(|path| Descent { path, ..left });
    let mut shared = 0;
    for depth in 0..blanks.count {
        let cell = blanks.cell(depth);
        let walked = digit_bit(dead_end.0[cell]);
        let higher = (2 * walked).wrapping_neg();
        // While the paths run together, only the digits between their two are left to try.
        let together = right.is_some() && shared == depth;
        if walked != 0 {
            left.step(depth, cell, if together { 0 } else { higher }, subtrees);
        }
        if let Some(right) = &mut right {
            let digit = digit_bit(right.path.0[cell]);
            right.step(depth, cell, (digit - 1) & if together { higher } else { !0 }, subtrees);
            shared += usize::from(together && digit == walked);
        }
    }
    shared
}

/// The way down one path.
#[derive(Clone, Copy)]
struct Descent<'a> {
    path: &'a Grid,
    held: Houses,
    node: Node,
}

impl<'a> Descent<'a> {
    /// Notes the subtree of those of `digits` that `cell` can take, and places the path's own digit.
    #[inline(always)]
    fn step(&mut self, depth: usize, cell: usize, digits: Digits, subtrees: &mut Subtrees<'a>) {
        let digits = digits & candidates(&self.held, cell);
        subtrees.push_if(digits != 0, Subtree { path: self.path, root: self.node, depth, digits });
        let digit = digit_bit(self.path.0[cell]);
        houses_of(cell).into_iter().for_each(|house| self.held[house] |= digit);
        let (stack, shift) = column_field(cell);
        let placed = u32::from(digit) << shift;
        self.node = unroll3!(k => self.node[k] | if k == stack { placed } else { 0 });
    }
}
