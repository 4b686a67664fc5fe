//! The seed for a call that names none.

use std::hash::{BuildHasher, RandomState};

use crate::sink::say;

/// Draws a seed and makes it known. It has 53 bits, so that any JSON reader keeps it whole.
pub fn fresh_seed() -> u64 {
    let seed = RandomState::new().hash_one(()) >> 11;
    say(&format_args!("seed {seed}"));
    seed
}
