//! Read puzzles from a string, a file or a stream, in whatever form people saved or typed them.
//!
//! [`one`] reads an ordinary puzzle from a string. A [`Reader`] takes an input of any length in
//! chunks, and yields its puzzles in order:
//!
//! ```
//! use sudoku::read::{Board, Reader};
//!
//! let mut reader = Reader::new();
//! reader.feed(b"id,puzzle\n7,001003960040097000087000005000009340050000006")?;
//! reader.feed(b"000160200000600009600000100003080000\n8,0010039600400970000870000050000\n")?;
//! reader.finish();
//! assert!(matches!(reader.next().unwrap().unwrap().board, Board::Grid(_)));
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 3: a puzzle of 31 cells, not 81");
//! assert!(reader.next().is_none());
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! Text that is nothing like a puzzle is skipped, and a near miss is an error in that puzzle's
//! place, after which reading goes on. `docs/reading.md` lists the forms.
//!
//! | To read | Use |
//! |---|---|
//! | other sizes and variants | [`Reader::with`], and an [`Expect`] with what you know of them |
//! | the other columns of a data set | [`record`] |
//! | an answer that is to be graded | [`answer()`] |
//! | a jigsaw's map | [`regions()`] |
//! | a pattern of givens for the generator | [`pattern()`] |

// The text passes through these steps:
//
// 1. `lines` cuts chunks into lines, and `line` gives each character one byte.
// 2. `forms` decides which form a line belongs to. `plain` is the fast path for the commonest.
// 3. `json`, `table` or `text` reads it; the last with `fields`, `grid`, `hodoku` and `variants`.
// 4. `cells` makes a `draft` of the puzzle, with the `rules` that its text states.
// 5. `results` keeps the drafts in order, drops solutions, and adds the moves of a saved `game`.
// 6. `expect` adds what the caller knows, and makes a board.

mod alphabet;
mod answer;
mod bytes;
mod cells;
mod csv_row;
mod draft;
mod expect;
mod fields;
mod forms;
mod game;
mod grid;
mod hodoku;
mod json;
mod line;
mod lines;
mod link;
mod names;
mod patches;
mod pattern;
mod plain;
mod reader;
pub mod record;
mod regions;
mod results;
mod rules;
mod spreadsheet;
mod table;
mod text;
mod unsupported;
mod variants;

pub use answer::answer;
pub use expect::{Expect, Puzzle};
pub use pattern::pattern;
pub use reader::{PAUSE, Reader, one};
pub use regions::regions;

pub use crate::model::{Board, Cause, MAX_LINE_BYTES, TextError};
