//! Making puzzles.

mod order;

mod generate;

mod practice;

mod minimize;

mod isomorphs;

mod neighbors;
