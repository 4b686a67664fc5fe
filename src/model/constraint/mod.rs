//! The rules that a board can have besides its rows, columns and regions.
//!
//! | File | Job |
//! |---|---|
//! | `cases`, `direction`, `parts` | the rules as data |
//! | `text` | their JSON and their short text form |
//! | `validate` | which are refused |
//! | `compile`, `machines` | what each means, as primitives |

mod cases;
mod compile;
mod direction;
mod machines;
mod parts;
mod text;
mod validate;

pub use cases::Constraint;
pub(super) use compile::compile;
pub use direction::Direction;
pub use validate::{
    MAX_CONSTRAINED_SIZE, MAX_CONSTRAINT_CELLS, MAX_CONSTRAINTS, MAX_STATES, MAX_TOTAL_CELLS,
    MAX_WEIGHT,
};
