//! The techniques that match a pattern, one family a file.
//!
//! Each finder hands every instance that changes the board to a sink, in the order that the scale
//! lays down, since which instance comes first can change a rating.

pub(super) mod aligned;
pub(super) mod bug;
mod fillings;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod loops;
pub(super) mod sets;
pub(super) mod singles;
mod subsets;
pub(super) mod wings;

use super::Step;
use super::board::{Board, Candidates};

/// What a pattern says about itself.
pub(super) trait Shape {
    /// The candidates whose absence it relies on. It may name more than that, but never fewer.
    fn premises(&self) -> Candidates;

    /// Fills in the pattern and the words of `step`, which has its effect already.
    fn describe(&self, board: &Board, step: &mut Step);
}
