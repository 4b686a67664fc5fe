//! Share a puzzle with all its rules: as a link that opens it in SudokuPad, as f-puzzles JSON for
//! other solvers, or as this library's JSON. The [reader](crate::read) takes each of them back.
//!
//! ```
//! use sudoku::export::{Export, Format};
//! use sudoku::read::{Expect, Reader};
//! use sudoku::shape::{Board, Shape};
//!
//! let board = Board::empty(&Shape::CLASSIC.with(["cage r1c1 r1c2 sum=3".parse()?])?);
//! let link = Export { title: Some("Monday"), ..Export::new(&board) }.write(Format::Link)?;
//! assert!(link.starts_with("https://sudokupad.app/fpuzzles"));
//! assert_eq!(Reader::with(Expect::default())?.one(link)?.board, board);
//! # Ok::<(), sudoku::Error>(())
//! ```

mod drawings;
mod fpuzzles;
mod keys;
mod puzzle;
mod ruleset;

pub use puzzle::{Export, Format};
pub(crate) use ruleset::ruleset;
