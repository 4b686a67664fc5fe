//! Hints, steps and ratings.
