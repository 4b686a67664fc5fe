//! Why text is not a puzzle, and where.

use std::fmt;

use super::cell::MAX_SIZE;

/// The longest line of text that is read.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// A puzzle that could not be read. Shown as `line 3, column 5: ` and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a puzzle's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)] // the fields say what they are
pub enum Cause {
    /// The whole input holds nothing like a puzzle.
    NoPuzzle,
    /// A second puzzle, where one was asked for.
    SecondPuzzle,
    /// The column or key that is named as the puzzle's holds none.
    Missing,
    /// A puzzle on one line, or in one list, has too few or too many cells.
    Cells { found: usize, expected: usize },
    /// A row has too few or too many cells.
    Row { found: usize, expected: usize },
    /// A grid has too few or too many rows.
    Rows { found: usize, expected: usize },
    /// A cell holds neither a symbol nor a blank. The character is given if it is plain ASCII.
    Foreign(Option<char>),
    /// A cell holds a number that the board has no symbol for.
    Number { size: usize },
    /// A puzzle's size is not the one that was stated, or that the input began with.
    Size { found: usize, expected: usize },
    /// The text allows two readings, or none, for the reason given.
    Unclear(&'static str),
    /// The text is in the form named, which is not read.
    Unsupported(&'static str),
    /// The text states the rule of this name, which no [`Constraint`](super::Constraint) holds.
    Rule(String),
    /// The text is not valid JSON, for the reason given.
    Json(String),
    /// The rules that the text states are not valid, or are not those that were asked for.
    Shape(String),
    /// A language file is not valid, for the reason given.
    Language(String),
    /// A line is longer than [`MAX_LINE_BYTES`].
    LongLine,
    /// The text of one puzzle, over its lines or once it is unpacked from a link, is longer than
    /// [`MAX_LINE_BYTES`].
    LongText,
    /// The link or string that is named lacks its end.
    CutShort(&'static str),
    /// Memory to unpack a link could not be had. A reader yields it as [`Error::NoMemory`](crate::Error).
    NoMemory,
    /// An earlier step of a pipeline wrote this message in the puzzle's place.
    Failed(String),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        match *self {
            Self::NoPuzzle => f.write_str("no puzzle found"),
            Self::SecondPuzzle => f.write_str("a second puzzle, where one was expected"),
            Self::Missing => f.write_str("no puzzle where the puzzle belongs"),
            Self::Cells { found, expected } => {
                write!(f, "a puzzle of {found} cell{}, not {expected}", plural(found))?;
                match found.isqrt() {
                    side @ 4..=MAX_SIZE if side * side == found => {
                        write!(f, " (a {side}x{side} board needs its shape stated)")
                    }
                    _ => Ok(()),
                }
            }
            Self::Row { found, expected } => {
                write!(f, "a row of {found} cell{}, not {expected}", plural(found))
            }
            Self::Rows { found, expected } => {
                write!(f, "a grid of {found} row{}, not {expected}", plural(found))
            }
            Self::Foreign(Some(found)) => write!(f, "'{found}' is neither a symbol nor a blank"),
            Self::Foreign(None) => f.write_str("this is neither a symbol nor a blank"),
            Self::Number { size } => {
                write!(f, "this number is not a symbol of a {size}x{size} board")
            }
            Self::Size { found, expected } => write!(
                f,
                "a {found}x{found} board, not {expected}x{expected} (state its shape; an input \
                 has one size)"
            ),
            Self::Unclear(reason) => f.write_str(reason),
            Self::Unsupported(form) => write!(f, "{form} cannot be read"),
            Self::Rule(ref name) => write!(f, "the rule \"{name}\" cannot be read"),
            Self::Json(ref reason) => write!(f, "damaged JSON: {reason}"),
            Self::Shape(ref reason) | Self::Language(ref reason) => f.write_str(reason),
            Self::LongLine => write!(f, "a line longer than {} MiB", MAX_LINE_BYTES >> 20),
            Self::LongText => {
                write!(
                    f,
                    "a puzzle whose text, when unpacked, is over {} MiB",
                    MAX_LINE_BYTES >> 20
                )
            }
            Self::CutShort(form) => write!(f, "{form} is cut short"),
            Self::NoMemory => f.write_str("out of memory"),
            Self::Failed(ref message) => f.write_str(message),
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for TextError {}
