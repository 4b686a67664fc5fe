//! How a person solves: hints, steps and ratings.
