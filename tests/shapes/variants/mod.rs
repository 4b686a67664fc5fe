//! Every constraint, against a checker that states its rule directly.

pub mod checker;
mod conflicts;
mod meaning;
mod refusals;
mod samples;
mod search;
