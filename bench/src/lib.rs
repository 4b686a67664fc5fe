//! What the benchmarks share: the libraries under test, puzzles, and timing.

mod iss;
mod libraries;
mod puzzles;
mod timing;

pub use iss::transpose_iss;
pub use libraries::{OK, Options, Order, Rating, Solver, Tdoku, built, function, library_in};
pub use puzzles::{Grid, Rng, SETS, cases, collection, grid, grids, solves, text};
pub use timing::{heading, race, row};
