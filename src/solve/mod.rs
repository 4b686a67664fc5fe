//! What has a solution.
//!
//! ```
//! use sudoku::{Grid, Options, solve};
//!
//! let solution = solve::smallest(&Grid::EMPTY)?;
//! assert_eq!(solution.cells()[..9], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
//! assert_eq!(solve::count(&Grid::EMPTY, 1000, &Options::default())?, 1000);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! The calls here take a 9×9 [`Grid`](crate::Grid) or [`Marks`](crate::Marks), and go straight to the
//! vector search in `classic`. Those of [`shape`](crate::shape) take any board, and `dispatch` sends
//! each to that search, or through `queries` to the `general` or the `variant` one.
//!
//! Every call fails with [`Error::Conflict`](crate::Error::Conflict) if two givens clash.
//! `docs/design.md` explains the vector and the variant search, and `docs/shapes.md` the general one.

pub(crate) mod batches;
mod candidates;
pub(crate) mod classic;
pub(crate) mod dispatch;
mod general;
pub(crate) mod grade;
mod outcome;
mod queries;
mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod variant;

pub use classic::{
    Backend, Clues, Walked, any, count, count_batch, enumerate, plain_walk, smallest,
    smallest_batch, smallest_with_retries, smallest_within, true_candidates, unique,
};
