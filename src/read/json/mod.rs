//! JSON, and the lists and objects of Python, C and their like.
//!
//! `edges` and `brackets` find where a value starts and ends, `spelling` writes it as JSON if it
//! is not, `serde_json` parses that into `node`s, and `search` and `item` find the puzzles in them.
//! `plain` is the fast path for the lines of a data set.

mod brackets;
mod cell;
mod edges;
mod item;
mod node;
mod plain;
mod position;
mod record_keys;
mod search;
mod siblings;
mod spelling;

pub(super) use brackets::Brackets;
pub(super) use edges::opening;
pub(super) use plain::PlainObjects;
