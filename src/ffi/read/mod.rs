//! Text to puzzles.

mod parse;
mod reader;
