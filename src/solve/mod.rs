//! Solve classic 9×9 puzzles, and count or list their solutions.
//!
//! ```
//! use sudoku::{Grid, Options, solve};
//!
//! let solution = solve::smallest(&Grid::EMPTY)?;
//! assert_eq!(solution.cells()[..9], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
//! // A count stops at its limit.
//! assert_eq!(solve::count(&Grid::EMPTY, 1000, &Options::default())?, 1000);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! | You want | Call |
//! |---|---|
//! | the solution, and an error if there are several | [`unique`] |
//! | a solution that is the same on every CPU | [`smallest`] |
//! | any solution, as quickly as possible | [`any`] |
//! | the number of solutions, or each of them | [`count`], [`enumerate`] |
//! | the digits that each cell has in some solution | [`true_candidates`] |
//! | many grids at once, which is faster for each | [`smallest_batch`], [`count_batch`] |
//! | a solution within pencil marks | [`smallest_within`] |
//! | the number of retries that plain backtracking takes | [`plain_walk`], [`smallest_with_retries`] |
//!
//! Every call fails with [`Error::Conflict`](crate::Error::Conflict) if two givens clash. For other
//! sizes and for variants, use [`shape`](crate::shape).

// The public calls here go straight to the vector search in `classic`. Those of `shape` take any board,
// and `dispatch` sends each to that search, or through `queries` to the `general` or the `variant` one.
// `docs/design.md` explains the searches.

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
    Backend, Clues, MAX_RETRIES, Walked, any, count, count_batch, enumerate, plain_walk, smallest,
    smallest_batch, smallest_with_retries, smallest_within, true_candidates, unique,
};
