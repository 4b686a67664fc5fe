//! How a person solves: hints and steps as a coach gives them, and ratings on the scale of
//! Sudoku Explainer 1.2.1.
//!
//! ```
//! use sudoku::logic::{self, Hint, Position};
//! use sudoku::{Grid, Options};
//!
//! let puzzle: Grid =
//!     "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....".parse()?;
//! let rating = logic::rate(&puzzle, &Options::default())?;
//! println!("{} ({})", rating.er, rating.level());
//!
//! if let Hint::Steps(steps) = logic::hint(&Position::new(puzzle), &Options::default())? {
//!     println!("{}: {}", steps[0].technique, steps[0].explanation);
//! }
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! Every call takes a board of any shape up to 16×16. It must have exactly one solution, because
//! the uniqueness techniques are unsound on any other.
//!
//! One `engine` serves all three. It tries the techniques of the `catalogue` on a `pencil_grid`, in
//! the order of a [`Strategy`], and returns a `deduction`. That is described, as a [`Step`], only
//! when somebody will read it. The finders, in `patterns` and `chains`, know the board's houses
//! through a `layout`. They write no sentences: [`words`](crate::words) has those.

mod alternating;
mod block;
mod candidates;
mod catalogue;
mod chains;
mod deduction;
mod draft;
mod effort;
mod engine;
mod family;
mod finder;
mod hint;
mod layout;
mod message;
mod mistake;
mod occurrence;
mod patterns;
mod pencil_grid;
mod play;
mod question;
mod rate;
mod role;
mod scale;
mod scope;
mod solution;
mod sorting;
mod statement;
mod step;
mod strategy;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod variants;
mod walk;

#[cfg(feature = "ffi")]
pub(crate) use effort::effort_watched;
pub use effort::{effort, effort_batch};
pub use family::Family;
pub(crate) use family::is_same_name;
pub use hint::{Hint, hint};
pub use message::{Argument, Joiner, Message};
pub use mistake::Mistake;
pub use question::Question;
pub(crate) use rate::Rater;
pub use rate::{Rating, level, rate, rate_batch};
pub use role::Role;
pub use scale::{Difficulty, Level};
pub use statement::{Candidate, Node};
pub use step::{Link, Part, Reason, Step};
pub use strategy::Strategy;
pub use technique::Technique;
pub use techniques::Techniques;
pub use walk::steps;

pub use crate::model::{Notes, Position};
