//! Making puzzles.

mod batch;
mod order;

mod generate;

mod minimize;

mod isomorphs;
