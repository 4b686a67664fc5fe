//! The C interface. Its doc comments become `sudoku.h`, where `header/sudoku.h.in` places them.
//!
//! Every function here only translates. The safety contract of each is the header's: a pointer is
//! NULL or points to as much memory as the function's comment says.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]
#![allow(dead_code)] // many constants are only for C

mod batch;
mod cancellation;
mod check;
mod conflicts;
mod export;
mod format;
mod format_shape;
mod format_step;
mod grade;
mod guard;
mod logic;
mod make;
mod options;
mod per_grid;
mod read;
mod render;
mod shape;
mod shape_batch;
mod shape_solve;
mod solutions;
mod solve;
mod status;
mod text;
