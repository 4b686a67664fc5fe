//! A step of a solution: its board with the pattern marked, and its words.

mod highlights;
mod lesson;
mod line;
mod picture;
mod rows;

pub use lesson::{Lesson, Reveal};
pub(super) use rows::write as write_rows;
