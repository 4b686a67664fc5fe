//! Steps and mistakes as sentences.
//!
//! A step holds [`Message`](crate::logic::Message)s, which are keys with typed arguments. A
//! [`Language`] is a text file with a sentence for each key. `Display` words a message in English with
//! the usual symbols, and [`Language::display`] in any other way.
//!
//! ```
//! use sudoku::logic::{Candidate, Mistake};
//! use sudoku::{Cell, words};
//!
//! let message = Mistake::WrongEntry(Candidate { cell: Cell::at(0, 1), digit: 4 }).message();
//! assert_eq!(message.to_string(), "The 4 in r1c2 is wrong.");
//! assert_eq!(words::ENGLISH.display(&message, "ABCD").to_string(), "The D in r1c2 is wrong.");
//!
//! let german = words::Language::parse("mistake.wrong-entry = In {cell} ist {digit} falsch.")?;
//! assert_eq!(german.display(&message, "1234").to_string(), "In r1c2 ist 4 falsch.");
//! # Ok::<(), sudoku::Error>(())
//! ```

mod arguments;
mod display;
mod language;
pub(crate) mod rules;
mod syntax;
mod wording;

pub use language::{ENGLISH, JAPANESE, Language};
