//! How a person solves: hints, steps and ratings, on the scale of Sudoku Explainer 1.2.1.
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
//! unique loops and BUG are unsound on any other.
//!
//! One `engine` serves all three. It tries the techniques of the `catalogue` on a `pencil_grid`, in
//! the order of a [`Strategy`], and returns a `deduction`. That is described, as a [`Step`], only
//! when somebody will read it. The finders, in `patterns` and `chains`, know the board's houses
//! through a `layout`. They write no sentences: [`words`](crate::words) has those.

mod candidates;
mod catalogue;
mod chains;
mod deduction;
mod draft;
mod engine;
mod finder;
mod hint;
mod layout;
mod message;
mod mistake;
mod patterns;
mod pencil_grid;
mod rate;
mod scale;
mod scope;
mod solution;
mod statement;
mod step;
mod strategy;
mod technique;
#[cfg(test)]
mod tests;

pub use hint::{Hint, hint, steps};
pub use message::{Argument, Joiner, Message};
pub use mistake::Mistake;
pub(crate) use rate::Rater;
pub use rate::{Rating, level, rate, rate_batch};
pub use scale::{Difficulty, Level};
pub use statement::{Candidate, Node};
pub use step::{Link, Part, Reason, Role, Step};
pub use strategy::Strategy;
pub use technique::{Technique, Techniques};

pub use crate::model::Position;
