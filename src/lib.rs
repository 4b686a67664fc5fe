//! Solve, explain, rate and generate sudoku, from Rust or through a C interface.
//!
//! ```
//! let puzzle: sudoku::Grid =
//!     "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....".parse()?;
//! let solution = sudoku::solve::smallest(&puzzle)?;
//! assert_eq!(solution.cells()[..9], [5, 2, 1, 8, 4, 3, 9, 6, 7]);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! # Map of the crate
//!
//! Each layer uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | [`Grid`], [`Marks`], [`Cell`], [`House`] | the board and its rules |
//! | [`Error`], [`Options`] | what can go wrong; threads, progress, timeout and cancel |
//! | [`solve`] | what has a solution: the vector search, batches, the retry count |
//! | [`logic`] | how a person solves: hints, steps and ratings |
//! | [`words`] | steps and mistakes as sentences |
//! | [`symmetry`] | isomorphs and the canonical form |
//! | [`shape`] | other sizes, diagonals and jigsaw regions |
//! | [`generate`] | new puzzles, and minimising |
//! | [`read`], [`render`] | text to grids; grids and hints to text and pictures |
//! | `ffi` | the C functions, which only translate |
#![deny(unsafe_code)]

mod batch;
mod clock;
mod memory;
mod model;
mod random;
mod run;
#[allow(unsafe_code)]
mod threads;

pub mod solve;

pub mod logic;
pub mod shape;
pub mod symmetry;
pub mod words;

pub mod document;
pub mod generate;
pub mod read;
pub mod render;

#[cfg(feature = "ffi")]
#[allow(unsafe_code)]
mod ffi;

pub use clock::Clock;
pub use model::{Cell, Conflict, Digits, Error, Grid, House, Marks, Result, Rule};
pub use run::Options;
