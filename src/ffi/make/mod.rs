//! Making puzzles.

mod variants;

mod order;

mod generate;

mod boards;

mod practice;

mod minimize;

mod isomorphs;

mod neighbors;
