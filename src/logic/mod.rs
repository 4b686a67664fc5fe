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
//! Every call needs a puzzle with exactly one solution, because unique loops and BUG are unsound
//! on any other.
//!
//! One `engine` serves all three. It tries the `patterns` and then the `chains` on a `board`, in
//! the order of the scale, and returns a `deduction`. That is put into words, as a [`Step`], only
//! when somebody will read it.

mod board;
mod chains;
mod deduction;
mod engine;
mod hint;
mod layout;
mod patterns;
mod position;
mod rate;
mod scale;
mod scope;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod words;

pub use hint::{Hint, hint, steps};
pub use position::{Mistake, Position};
pub(crate) use rate::Rater;
pub use rate::{Rating, rate, rate_batch};
pub use scale::{Difficulty, Level};
pub use step::{Candidate, Link, Node, Step};
pub use technique::{Technique, Techniques};
