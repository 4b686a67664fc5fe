//! The JSON of f-puzzles: a `grid` of cell objects, and a flag or a list of clues for each rule.

mod clues;
mod document;
mod grid;
mod value;

pub(in crate::read) use document::{is_grid, read};
