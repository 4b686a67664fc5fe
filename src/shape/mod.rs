//! Other sizes, diagonals and jigsaw regions.
