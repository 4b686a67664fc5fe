//! Hints, steps and ratings.

mod arena;

pub(super) mod names;

pub(super) mod language;

mod techniques;

mod request;

pub(super) mod rate;

mod effort;

mod message;

pub(super) mod step;

mod steps;

mod hint;
