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
//! The reader never guesses. Text that is nothing like a puzzle is skipped, and a near miss is an
//! error in that puzzle's place, after which reading goes on.
//!
//! | Step | Files |
//! |---|---|
//! | chunks to lines, and a line to one byte a character | `reader`, `lines`, `line` |
//! | what kind of line this is | `document` |
//! | a puzzle among the fields of a line | `plain`, `fields`, `header`, `names` |
//! | a line to a row | `row`, `words`, `split`, `frame` |
//! | rows to a grid | `rows`, `spacers`, `grid` |
//! | brackets: lists and JSON | `nest`, `list`, `object` |
//! | what stands in the cells to a board | `cells`, `rules` |
//! | results in order, without solutions and a saved game's sections | `results`, `saved` |

// Helpers off the short way that have many callers are `inline(never)`, to keep the library small.
mod cells;
mod document;
mod error;
mod fields;
mod frame;
mod grid;
mod header;
mod line;
mod lines;
mod list;
mod names;
mod nest;
mod object;
mod plain;
mod puzzle;
mod reader;
mod regions;
mod results;
mod row;
mod rows;
mod rules;
mod saved;
mod spacers;
mod split;
mod words;

pub use crate::model::{Cause, MAX_LINE_BYTES, TextError};
pub use puzzle::{Board, Position, Puzzle};
pub use reader::Reader;
pub use regions::regions;
pub use rules::Size;

/// What one puzzle's text comes to.
type Outcome = Result<Puzzle, TextError>;

/// The one ordinary 9×9 puzzle in `text`. No puzzle, or a second one, is an error.
pub fn one(text: impl AsRef<[u8]>) -> Result<Puzzle, TextError> {
    Reader::new().one(text)
}
