//! Text to grids.
