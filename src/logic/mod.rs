//! Give a player a hint, list the steps that solve a puzzle, or rate how hard it is.
//!
//! ```
//! use sudoku::logic::{self, Hint, Position};
//! use sudoku::{Grid, Options};
//!
//! let puzzle: Grid =
//!     "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....".parse()?;
//! let options = Options::default();
//! let rating = logic::rate(puzzle, &options)?;
//! println!("This puzzle rates {}, which is {}.", rating.er, rating.level());
//!
//! // Play it to the end by following hints.
//! let mut position = Position::new(puzzle);
//! while let Hint::Steps(steps) = logic::hint(&position, &options)? {
//!     for step in &steps {
//!         println!("{} ({}) {}", step.nudge, step.technique, step.explanation);
//!         position.apply(step)?;
//!     }
//! }
//! assert_eq!(logic::hint(&position, &options)?, Hint::Solved);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! | To get | Call |
//! |---|---|
//! | the next step from a player's [`Position`], or their mistakes | [`hint()`] |
//! | a step for one cell or one technique, or all the steps on the board | [`Strategy::ask`] |
//! | every step from the givens to the solution | [`steps`] |
//! | steps that avoid some techniques | [`Strategy::without`] |
//! | the rating, on the scale of Sudoku Explainer 1.2.1 | [`rate()`], [`rate_batch`] |
//! | only the level, such as easy or expert | [`level`] |
//! | how much work a puzzle is, to sort those of one level | [`effort()`] |
//!
//! A [`Step`] is data that an app can draw. Its sentences print in English, and
//! [`words`](crate::words) gives them in other languages.
//!
//! Every call takes a board of any shape up to 16×16. The puzzle must have exactly one solution,
//! because some techniques rely on that. A large or very hard puzzle can take minutes, so set a
//! timeout in the [`Options`](crate::Options) if strangers choose the puzzle.

// One `engine` serves every call. It tries the techniques of the `catalogue` on a `pencil_grid`, in
// the order of a `strategy`, and returns a `deduction`, which becomes a `step` only if somebody will
// read it. The finders, in `patterns`, `alternating`, `chains` and `variants`, know the board's
// houses through a `layout`.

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
