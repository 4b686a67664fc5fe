//! Keep the ids, solutions and other columns of a data set while you read its puzzles.
//!
//! A [`Record`] is the row or the JSON object that held one puzzle. Ask the reader to keep them,
//! and take them after each batch of puzzles:
//!
//! ```
//! use sudoku::read::Reader;
//! use sudoku::read::record::Records;
//!
//! let puzzle = "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
//! let mut reader = Reader::new();
//! reader.keep_records();
//! reader.feed(format!("id,puzzle,source\n007,{puzzle},\"Smith, J.\"\n").as_bytes())?;
//! assert_eq!(reader.by_ref().count(), 1);
//! let mut records = Records::default();
//! reader.take_records(&mut records);
//! let record = records.get(0).unwrap();
//! assert_eq!(record.header().name(2), "source");
//! assert_eq!(*record.values().nth(2).unwrap().text(), *b"Smith, J.");
//! # Ok::<(), sudoku::Error>(())
//! ```

mod header;
mod prose;
pub(super) mod recorder;
pub(super) mod split;
mod store;
pub(super) mod value;

pub use header::{Column, Header};
pub use split::members;
pub use store::{Record, Records};
pub use value::Value;
