//! Hints, steps and ratings.

mod arena;
mod effort;
mod game;
mod hint;
pub(super) mod language;
mod message;
pub(super) mod names;
pub(super) mod rate;
pub(super) mod request;
pub(super) mod step;
mod steps;
mod techniques;
