//! Boards and their rules: what every other layer speaks of.

mod board;
mod cell;
mod check;
mod combinations;
mod conflict;
mod constraint;
mod digits;
mod error;
mod grid;
mod position;
pub(crate) mod primitives;
pub(crate) mod regions;
pub(crate) mod sets;
mod shape;
mod text_error;

pub use board::Board;
pub use cell::{Cell, House, MAX_CELLS, MAX_SIZE, NO_REGION};
pub(crate) use combinations::narrow_to_sum;
pub use conflict::{Conflict, Rule};
pub use constraint::{
    Constraint, Direction, MAX_CONSTRAINED_SIZE, MAX_CONSTRAINT_CELLS, MAX_CONSTRAINTS, MAX_STATES,
    MAX_TOTAL_CELLS, MAX_WEIGHT,
};
pub(crate) use digits::{ALL_DIGITS, digit_bit, digit_sets, symbol_bit};
pub use digits::{Digits, MAX_MARKED_SIZE, SYMBOLS, symbol};
pub use error::{Error, Result};
pub(crate) use grid::check_range;
pub use grid::{Grid, Marks};
pub use position::{Notes, Position};
pub use primitives::{MAX_EXTRA_HOUSES, MAX_EXTRA_HOUSES_PER_CELL};
pub use shape::Shape;
pub use text_error::{Cause, MAX_LINE_BYTES, TextError};
