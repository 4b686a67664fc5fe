//! Text to puzzles.

pub(super) mod parse;
mod reader;
