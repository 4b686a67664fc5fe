//! Making puzzles.

mod batch;
#[allow(dead_code)] // its constants are for C
mod order;

mod generate;

mod minimize;

mod isomorphs;
