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
//! | [`Grid`], [`Marks`], [`Cell`], [`House`] | the classic board, as values that need no allocation |
//! | [`Error`], [`Options`] | what can go wrong; threads, progress, timeout and cancel |
//! | [`solve`] | what has a solution: the vector search, batches, the retry count |
//! | [`logic`] | how a person solves: hints, steps and ratings |
//! | [`words`] | steps and mistakes as sentences |
//! | [`symmetry`] | isomorphs and the canonical form |
//! | [`generate`] | new puzzles, and minimising |
//! | [`shape`] | any board: its size, regions and constraints, and the calls that take one |
//! | [`render`] | boards and steps to text and pictures |
//! | [`document`] | the JSON of boards, steps and results |
//! | [`export`] | a puzzle with its rules, as JSON, f-puzzles JSON or a SudokuPad link |
//! | [`read`] | text to boards |
//! | `ffi` | the C functions, which only translate |
//!
//! # Features
//!
//! `ffi` adds the C functions, and `header` generates `sudoku.h` from them. Both are on by default.
//! Without them the crate needs no libc, and builds for WebAssembly, where a timeout needs a
//! [`Clock`] of yours.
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
pub mod export;
pub mod generate;
pub mod read;
pub mod render;

#[cfg(feature = "ffi")]
#[allow(unsafe_code)]
mod ffi;

pub use clock::Clock;
pub use model::{Cell, Conflict, Digits, Error, Grid, House, Marks, Result, Rule};
pub use run::Options;
