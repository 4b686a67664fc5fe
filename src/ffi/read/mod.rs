//! Text to puzzles.

mod file;
pub(super) mod parse;
mod reader;
