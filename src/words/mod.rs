//! Steps and mistakes as sentences.
//!
//! A step holds [`Message`](crate::logic::Message)s, which are keys with typed arguments. A
//! [`Language`] is a table with a sentence for each key. `Display` words a message in English with
//! the usual symbols, and [`Language::display`] in any other way.
//!
//! ```
//! use sudoku::logic::{Candidate, Mistake};
//! use sudoku::{Cell, words};
//!
//! let message = Mistake::WrongEntry(Candidate { cell: Cell::at(0, 1), digit: 4 }).message();
//! assert_eq!(message.to_string(), "The 4 in r1c2 is wrong.");
//! assert_eq!(words::ENGLISH.display(&message, "ABCD").to_string(), "The D in r1c2 is wrong.");
//! ```

mod display;
mod english;
mod language;

pub use english::ENGLISH;
pub use language::Language;
