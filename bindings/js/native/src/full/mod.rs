//! The functions behind `libsudoku`.

mod game;
mod generate;
mod json;
mod limits;
mod logic;
mod names;
mod panics;
mod picture;
mod solve;
mod text;
