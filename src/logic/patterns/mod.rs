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
