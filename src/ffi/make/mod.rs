//! Making puzzles.

mod order;

mod generate;

mod minimize;

mod isomorphs;
