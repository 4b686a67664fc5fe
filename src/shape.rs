//! Any puzzle under any rules: boards up to 25×25, jigsaw regions and further constraints.
//!
//! ```
//! use sudoku::Options;
//! use sudoku::shape::{self, Constraint, Shape};
//!
//! let anti_knight = Shape::boxes(3, 2)?.with([Constraint::AntiKnight])?;
//! let options = Options::default();
//! let made = shape::generate(&anti_knight, 1, 0, &options)?;
//! assert_eq!(shape::unique(&made.puzzle, &options)?, made.solution);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! A [`Shape`] is all the rules, and a [`Board`] is a shape with givens or pencil marks. The calls
//! here take any board, as do those of [`logic`](crate::logic) and [`render`](crate::render).

pub use crate::generate::shaped::{Generated, generate};
pub use crate::model::{
    Board, Constraint, Direction, MAX_CELLS, MAX_CONSTRAINED_SIZE, MAX_CONSTRAINT_CELLS,
    MAX_CONSTRAINTS, MAX_EXTRA_HOUSES, MAX_EXTRA_HOUSES_PER_CELL, MAX_MARKED_SIZE, MAX_SIZE,
    MAX_STATES, MAX_TOTAL_CELLS, MAX_WEIGHT, NO_REGION, SYMBOLS, Shape, symbol,
};
pub use crate::solve::batches::{Solutions, count_batch, count_each, solve_batch};
pub use crate::solve::dispatch::{
    Solved, candidates, count, enumerate, solve, solve_and_check, unique,
};
pub use crate::solve::grade::{Grade, grade, grade_batch};
