//! Show hints and mistakes in English, in Japanese or in a language of your own.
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
//!
//! A step holds [`Message`](crate::logic::Message)s, each of which is a key with typed arguments. A
//! [`Language`] has a sentence for each key. Printing a message words it in English with the usual
//! symbols, and [`Language::display`] words it in any language with any symbols.
//!
//! [`ENGLISH`] and [`JAPANESE`] are built in. To add a language, translate [`Language::TEMPLATE`]
//! and pass it to [`Language::parse`].

mod arguments;
mod display;
mod language;
pub(crate) mod rules;
mod syntax;
mod wording;

pub use language::{ENGLISH, JAPANESE, Language};
