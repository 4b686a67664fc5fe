//! Other sizes and shapes: boxes up to 25×25, diagonals and jigsaw regions.

mod board;
mod error;
mod layout;

pub use board::{Board, SYMBOLS, symbol};
pub use error::{BoardError, Conflict, ShapeError};
pub use layout::{House, MOST_CELLS, MOST_SIZE, Place, Shape};
