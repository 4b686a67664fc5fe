//! Making puzzles.

mod boards;
mod generate;
mod isomorphs;
mod minimize;
mod neighbors;
mod order;
mod practice;
mod variants;
