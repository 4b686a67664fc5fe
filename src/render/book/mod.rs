//! A book of puzzles, laid out on pages.
//!
//! Lengths on a page are in tenths of a point, and each figure is scaled into its place.

mod front;
mod html;
mod layout;
mod pages;
mod paper;
mod parts;
mod rows;
mod section;
mod typesetter;

pub(super) use html::html;
pub use paper::{Length, Trim};
pub use parts::{Book, Figure, Section, TitlePage};
pub use section::Problem;
pub use typesetter::{MIN_TYPE, Measure};
