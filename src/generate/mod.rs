//! New puzzles, and minimising.
