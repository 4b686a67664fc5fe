//! The text of the Interactive Sudoku Solver (ISS): a run of items such as `.Cage~10~R1C1~R1C2`.

mod arguments;
mod items;
mod lines;
mod puzzle;

pub(in crate::read) use lines::starts_text;
pub(super) use lines::{Lines, WORD};
