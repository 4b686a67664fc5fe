//! The techniques that reason from a shape's constraints, where the others know only its houses and
//! which cells differ.

mod cage;
pub(super) mod cages;
pub(super) mod constraints;
pub(super) mod rule_of_45;
mod statement;
