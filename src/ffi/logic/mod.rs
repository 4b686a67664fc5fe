//! Hints, steps and ratings.

pub(super) mod names;

mod rate;

pub(super) mod steps;

mod hint;
