//! The C interface, one file per group. Its doc comments become `sudoku.h`, in this order.
//!
//! Every function here only translates. The safety contract of each is the header's: a pointer is
//! NULL or points to as much memory as the function's comment says.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]
#![allow(dead_code)] // many constants are only for C

mod cancellation;
mod guard;
mod options;
mod per_grid;
mod status;

mod solve;

mod batch;

mod check;

mod many;

mod format;

mod read;

mod logic;

mod make;

mod shape;

mod conflicts;

mod shape_solve;

mod shape_batch;

mod grade;

mod format_shape;

mod export;

mod format_step;

mod render;
