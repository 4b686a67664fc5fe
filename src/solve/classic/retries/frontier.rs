//! The size of a small subtree of the plain walk, a level at a time.
//!
//! The walk waits at each node to learn whether it is a dead end. In breadth-first order nothing
//! waits, and the nodes that survive are packed together without a branch.

use super::blanks::{Blanks, Node};
use crate::{Result, memory};

/// A level with more placements than this is better counted by sets.
const MAX_WIDTH: usize = 2048;

/// Room for two levels.
pub struct Frontier(Vec<Node>);

impl Frontier {
    pub fn new() -> Result<Self> {
        memory::filled(Node::default(), 2 * (MAX_WIDTH + 1)).map(Self)
    }

    /// The placements that the walk makes from `root`, at `depth`, none of which may lead to a
    /// solution. `None` if the subtree is too wide.
    pub fn size(&mut self, blanks: &Blanks, root: Node, depth: usize) -> Option<u64> {
        let (mut level, mut below) = self.0.split_at_mut(MAX_WIDTH + 1);
        let (mut len, mut placements) = (usize::from(root.untried() != 0), 0);
        level[0] = root;
        for depth in depth..blanks.count {
            if len == 0 {
                break;
            }
            let (link, mut done, mut survivors) = (blanks.link(depth), 0, 0);
            while done < len {
                // A node with more digits to try joins the end of its level.
                let (digit, rest) = level[done].take_lowest();
                let child = link.follow(rest, digit);
                *level.get_mut(len)? = rest;
                below[survivors] = child;
                (done, len) = (done + 1, len + usize::from(rest.untried() != 0));
                survivors += usize::from(child.untried() != 0);
            }
            placements += len as u64;
            (level, below, len) = (below, level, survivors);
        }
        Some(placements)
    }
}
