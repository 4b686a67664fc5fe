//! The plain walk itself, for as long as it is short.

use super::blanks::{Blanks, Link, Node};
use crate::Digits;
use crate::solve::classic::simd::Stack;

/// How a walk ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Solved,
    NoSolution,
    /// It was broken off at a dead end.
    TooLong,
}

/// A plain walk under way.
pub struct Walk {
    /// The digit in each blank that it has filled.
    pub path: [Digits; 81],
    pub depth: usize,
    /// The nodes on the path that have digits yet to try, with their depths.
    pub forks: Stack<(Node, usize), 82>,
    pub placements: u64,
}

impl Walk {
    #[inline(always)]
    pub fn new() -> Self {
        Self { path: [0; 81], depth: 0, forks: Stack::new(), placements: 0 }
    }

    /// Walks from the start, until it ends or has made `limit` placements.
    pub fn run(&mut self, blanks: &Blanks, limit: u64) -> End {
        let mut links = Stack::<Link, 81>::new();
        (0..blanks.count).for_each(|depth| links.push(blanks.link(depth)));
        let (mut node, mut depth, mut placements) = (blanks.root(), 0, 0);
        let end = loop {
            if depth == blanks.count {
                break End::Solved;
            }
            // A dead end leads straight back to the last fork, however far that is.
            if node.untried() == 0 {
                if placements >= limit {
                    break End::TooLong;
                }
                let Some(fork) = self.forks.pop() else { break End::NoSolution };
                (node, depth) = fork;
            }
            let (digit, rest) = node.take_lowest();
            self.forks.push_if(rest.untried() != 0, (rest, depth));
            self.path[depth] = digit;
            node = links.as_slice()[depth].follow(node, digit);
            (depth, placements) = (depth + 1, placements + 1);
        };
        (self.depth, self.placements) = (depth, placements);
        end
    }
}
