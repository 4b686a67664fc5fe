//! Other sizes and shapes.
