//! Grids to text.
