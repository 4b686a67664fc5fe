//! Making puzzles.

pub(super) mod batch;
mod order;

mod generate;

mod minimize;

mod isomorphs;
