//! Other sizes and shapes: boxes up to 25×25, diagonals and jigsaw regions.
//!
//! ```
//! use sudoku::Options;
//! use sudoku::shape::{self, Shape};
//!
//! let six_with_diagonals = Shape::boxes(3, 2)?.with_diagonals(true);
//! let options = Options::default();
//! let made = shape::generate(&six_with_diagonals, 1, 0, &options)?;
//! assert_eq!(shape::unique(&made.puzzle, &options)?, made.solution);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Shape::CLASSIC`] goes to the vector solver. Every other shape goes to one search that learns
//! from its dead ends, and runs on the calling thread.

mod board;
mod error;
mod generate;
mod layout;
mod search;
mod solve;

pub use board::{Board, SYMBOLS, symbol};
pub use error::{BoardError, Conflict, ShapeError};
pub use generate::{Generated, generate};
pub use layout::{House, MOST_CELLS, MOST_SIZE, Place, Shape};
pub use solve::{count, enumerate, solve, unique};
