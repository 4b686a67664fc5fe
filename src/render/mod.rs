//! Grids and hints to text and pictures.
