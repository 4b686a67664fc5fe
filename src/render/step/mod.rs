//! A step of a solution: its board with the pattern marked, and its words.

mod appearance;
mod blockers;
mod highlights;
mod lesson;
mod line;
mod links;
mod picture;
mod reveal;
mod rows;
mod tone;

pub use lesson::Lesson;
pub use reveal::{Reveal, Visible};
pub(super) use rows::write as write_rows;
