//! Puzzles with givens on a pattern: a `walk` tries `moves`, and judges them by a `propagator`.

mod moves;
mod propagator;
mod walk;

pub(super) use walk::{attempts_per_walk, walk_on_pattern};
