//! Text to puzzles, in the forms that people save and type, with no format flag.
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
//! place, after which reading goes on.
//!
//! | Step | Files |
//! |---|---|
//! | chunks to lines, with one byte for each character | `lines`, `line` |
//! | which form a line belongs to | `forms`; `plain` is the fast path for the commonest lines |
//! | the forms | `json`, `table` with `csv_row`, and `text` with `fields`, `apps`, `variants` and `grid` |
//! | tokens to a draft of a puzzle, with the rules that its text states | `cells`, `draft`, `rules` |
//! | drafts in order, without solutions, and with a saved game's moves | `results`, `game` |
//! | a draft and what the caller expects to a board | `expect` |
//! | the other columns or keys of a puzzle's row or object | [`record`] |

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
pub use reader::{Reader, one};
pub use regions::regions;

pub use crate::model::{Board, Cause, MAX_LINE_BYTES, TextError};
