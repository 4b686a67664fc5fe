//! Make new puzzles of a set difficulty, and take spare givens out of old ones.
//!
//! ```
//! use sudoku::generate::{self, Order};
//! use sudoku::{Options, logic::Level, symmetry::Symmetry};
//!
//! let mut order = Order::default();
//! order.level = Some(Level::Easy);
//! order.symmetry = Symmetry::Rotate180;
//! let puzzle = generate::puzzle(&order, 2024, 0, &Options::default())?;
//! assert!(generate::is_minimal(&puzzle, Symmetry::Rotate180)?);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! An [`Order`] lists what a puzzle must be like. Every puzzle has exactly one solution.
//!
//! | You want | Call |
//! |---|---|
//! | a classic puzzle | [`puzzle`], [`puzzle_batch`] |
//! | another size, a jigsaw, a killer or another [`Variant`] | [`board`], [`board_batch`] |
//! | the puzzles of a book, with no solution twice | [`Collection`] |
//! | a position in which to practise a technique | [`practice()`] |
//! | a random full grid | [`full_grid`] |
//! | a puzzle without its spare givens | [`minimize()`], [`is_minimal`] |
//! | the puzzles that differ from one in a few givens | [`neighbors()`] |
//!
//! A seed names an endless series of puzzles, and an index picks one of them. The two give the same
//! result on every CPU and with any number of threads. For a classic puzzle they also do in every
//! release, unless its order asks for a rating that the release corrects.
//!
//! A batch gives a result for each item, and one failure does not disturb the others. Progress
//! counts items. After a cancel, those not yet done have [`Error::Cancelled`](crate::Error::Cancelled).

// An attempt draws a full grid (`fill`), takes its givens away in a random order while the solution
// stays unique (`thin`), and is kept if it meets the order (`attempts`, `trials`). `thin` serves every
// shape: `grid_givens` answers its questions on a classic grid, and `shaped` on any board. A batch thins
// many puzzles `together`. For a pattern, `annealing` changes the digits of fixed cells instead. Graded
// puzzles of other shapes are too rare to be found by chance, so they are built (`boards`, `build`).
//
// For seeds to last, no result may depend on which solution a solver finds, only on whether there is
// one, and nothing may change how random numbers are drawn. The exception is the general search, which
// fills boards of other shapes and thins large ones: golden tests pin its choices.

mod annealing;
mod attempts;
mod boards;
mod build;
mod collection;
mod fill;
mod grid_givens;
mod made;
mod minimize;
mod neighbors;
mod order;
mod pattern;
mod practice;
mod refusals;
pub(crate) mod shaped;
mod swaps;
mod thin;
mod together;
mod trials;
mod variant;

#[cfg(feature = "ffi")]
pub(crate) use attempts::Maker;
pub use attempts::{full_grid, puzzle, puzzle_batch};
#[cfg(feature = "ffi")]
pub(crate) use boards::BoardMaker;
pub use boards::{board, board_batch};
pub use collection::Collection;
pub use made::Made;
#[cfg(feature = "ffi")]
pub(crate) use minimize::minimize_together;
pub use minimize::{is_minimal, is_minimal_batch, minimize, minimize_batch};
pub use neighbors::{Neighborhood, neighbors};
pub use order::Order;
pub use pattern::Pattern;
pub use practice::{check_practice, practice};
#[cfg(feature = "ffi")]
pub(crate) use refusals::Refusal;
pub use variant::Variant;
