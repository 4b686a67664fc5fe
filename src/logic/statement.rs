//! What steps speak of: candidates, and claims about them.

use crate::model::Cell;

/// A digit in a cell. Shown as `5 in r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit, from 1.
    pub digit: u8,
}

/// A statement in a chain. Shown as `r4c7 is 5` or `r4c7 is not 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// What it speaks of.
    pub candidate: Candidate,
    /// Whether it says that the cell holds the digit, or that it does not.
    pub on: bool,
}
