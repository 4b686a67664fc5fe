//! Solving and counting.
