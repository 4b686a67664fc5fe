//! JSON, and the lists and objects of Python, C and their like.
//!
//! `brackets` finds where a value ends, `spelling` writes it as JSON, `serde_json` parses that,
//! and `search` finds the puzzles in it.

mod brackets;
mod fpuzzles;
mod node;
mod search;
mod spelling;

pub(super) use brackets::{Brackets, opening};
