//! Write a puzzle and its results as JSON, or read the JSON that the command wrote.
//!
//! A [`Document`] holds the puzzle, its [`Rules`] and an [`Outcome`], such as a solution, a rating
//! or a hint. A [`Failure`] takes the place of a puzzle that failed, and a [`SavedGame`] adds a
//! player's moves.
//!
//! ```
//! use sudoku::document::{Document, Outcome};
//! use sudoku::shape::{Board, Constraint, Shape};
//!
//! let board = Board::empty(&Shape::boxes(2, 2)?.with([Constraint::AntiKnight])?);
//! let document = Document::new(&board, None).with(Outcome::Counted { count: 24, complete: true });
//! assert_eq!(
//!     document.to_string(),
//!     r#"{"puzzle":"................","box":"2x2","constraints":[{"type":"anti-knight"}],"count":24,"complete":true}"#
//! );
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! The types here are plain data that `serde` writes and reads, and a field's name is its key. To
//! get the board back from a document, give its text to [`read`](crate::read). `docs/formats.md`
//! lists the keys.

mod game;
mod message;
mod outcome;
mod puzzle;
mod records;
mod rules;
mod solution_list;
mod technique;

pub use game::{Moves, SavedGame};
pub use message::{ArgumentRecord, CandidateRecord, MessageRecord, NodeRecord};
pub use outcome::{ConflictRecord, Outcome, Status};
pub use puzzle::{Document, Failure};
pub use records::{
    AnswerRecord, LinkRecord, MistakeRecord, PartRecord, PatternRecord, RatingRecord, StepRecord,
};
pub use rules::Rules;
pub use solution_list::SolutionList;
pub use technique::TechniqueRecord;
