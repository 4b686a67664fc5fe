//! Hints, steps and ratings.

mod input;

pub(super) mod names;

mod rate;

pub(super) mod steps;

mod hint;
