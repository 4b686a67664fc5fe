//! Grids with many solutions, and pencil marks.
