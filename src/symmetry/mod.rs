//! Find out whether two 9×9 puzzles are the same one in disguise, or disguise one.
//!
//! Two grids are *isomorphs* if one becomes the other by transposing it, by reordering its bands,
//! its stacks, the rows of a band or the columns of a stack, and by relabelling its digits. They
//! look different and solve alike. [`shuffle()`] gives a random isomorph, and [`canonical()`] gives the
//! same one for all of them, which serves as a key for finding duplicates.
//!
//! ```
//! use sudoku::symmetry::{canonical, shuffle};
//!
//! let puzzle: sudoku::Grid =
//!     "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....".parse()?;
//! let disguised = shuffle(&puzzle, 2024, 0)?;
//! assert_ne!(disguised, puzzle);
//! assert_eq!(canonical(&disguised)?, canonical(&puzzle)?);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! A [`Transformation`] moves a solution along with its puzzle, and [`automorphisms`] counts those that
//! change nothing. [`Symmetry`] is the pattern that the givens of a new puzzle should have.
//!
//! A batch gives a result for each grid, and one bad grid does not disturb the others. Progress
//! counts grids. After a cancel, those not yet done have [`Error::Cancelled`](crate::Error).

mod canonical;
mod pattern;
mod shuffle;
mod transformation;

pub use canonical::{automorphisms, canonical, canonical_batch};
pub(crate) use pattern::MAX_ORBIT;
pub use pattern::Symmetry;
pub use shuffle::{shuffle, shuffle_batch};
pub use transformation::Transformation;
