//! The few kinds of rule that every constraint compiles to. The solver, the hints and the rule
//! check know only these. A cell is its index here, and a symbol is a digit less one.

mod builder;
mod feasible;
mod kinds;
mod machine;

pub(super) use builder::Builder;
pub(crate) use kinds::*;
pub use kinds::{MAX_EXTRA_HOUSES, MAX_EXTRA_HOUSES_PER_CELL};
pub(crate) use machine::Machine;
