//! State the rules of any puzzle, and solve it: boards up to 25×25, jigsaws, killers and other variants.
//!
//! ```
//! use sudoku::Options;
//! use sudoku::shape::{self, Board, Shape};
//!
//! // A 4×4 board, with boxes 2 wide and 2 high, a killer cage and a thermometer.
//! let cage = "cage r1c1 r1c2 sum=3".parse()?;
//! let thermometer = "thermometer r2c3 r2c4 r3c4".parse()?;
//! let rules = Shape::boxes(2, 2)?.with([cage, thermometer])?;
//! let puzzle = Board::new(&rules, &[
//!     0, 0, 3, 0,
//!     3, 0, 0, 0,
//!     2, 0, 0, 0,
//!     0, 0, 0, 0,
//! ])?;
//! let solution = shape::unique(&puzzle, &Options::default())?;
//! assert_eq!(solution.to_string(), "1234341221434321");
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! A [`Shape`] is all the rules: a size, regions, and any number of [`Constraint`]s. A [`Board`] is a
//! shape with givens or pencil marks. The calls here take any board, and so does
//! [`render`](crate::render). Those of [`logic`](crate::logic) take boards up to 16×16.
//!
//! | You want | Call |
//! |---|---|
//! | a solution; the only one; a solution and whether it is the only one | [`solve`], [`unique`], [`solve_and_check`] |
//! | the number of solutions, or each of them | [`count`], [`enumerate`] |
//! | the digits that each cell has in some solution | [`candidates`] |
//! | the rules that the filled cells break | [`Board::conflicts`] |
//! | to judge someone's answer | [`grade`] |
//! | many boards at once | [`solve_batch`], [`count_batch`], [`grade_batch`] |
//! | a new puzzle of a set difficulty; one with few givens | [`generate::board`](crate::generate::board), [`generate()`] |
//!
//! A large board or a variant can take very long, so set a [timeout](crate::Options::timeout) for
//! puzzles that you did not make.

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
