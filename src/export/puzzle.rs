//! What is written, and in which format.

use std::str::FromStr;

use serde::Serialize;

use super::fpuzzles;
use crate::document::Document;
use crate::model::{Board, Error, Result};

/// With every byte escaped, such a title still leaves the line short enough to be read back.
const MAX_TITLE_BYTES: usize = 1 << 16;

/// A format that holds a puzzle's rules. Each is one line, with no newline at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The library's own JSON, which holds every rule.
    Json,
    /// The JSON of f-puzzles, with the rules also drawn and put in words.
    Fpuzzles,
    /// A link that opens that JSON in SudokuPad.
    Link,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "json" => Ok(Self::Json),
            "fpuzzles" => Ok(Self::Fpuzzles),
            "link" => Ok(Self::Link),
            _ => Err(Error::BadArgument("the format is json, fpuzzles or link")),
        }
    }
}

/// A puzzle to write.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    /// Its rules, and its givens or pencil marks.
    pub board: &'a Board,
    /// Its title, of at most 64 KiB.
    pub title: Option<&'a str>,
    /// Its solution, against which SudokuPad checks the player's.
    pub solution: Option<&'a Board>,
}

impl<'a> Export<'a> {
    /// The puzzle alone.
    pub fn new(board: &'a Board) -> Self {
        Self { board, title: None, solution: None }
    }

    /// The puzzle in `format`. A rule that f-puzzles cannot hold is an [`Error::BadShape`] that
    /// names it.
    pub fn write(self, format: Format) -> Result<String> {
        if self.solution.is_some_and(|solution| solution.cells().len() != self.board.cells().len())
        {
            return Err(Error::BadArgument("the solution is not of the puzzle's size"));
        }
        if self.title.is_some_and(|title| title.len() > MAX_TITLE_BYTES) {
            return Err(Error::BadArgument("a title that is exported has at most 64 KiB"));
        }
        let fpuzzles = || fpuzzles::write(self.board, self.title, self.solution);
        match format {
            Format::Json => Ok(self.json()),
            Format::Fpuzzles => fpuzzles(),
            // Two slashes in a row are merged into one on their way to SudokuPad.
            Format::Link => Ok(format!(
                "https://sudokupad.app/fpuzzles{}",
                lz_str::compress_to_base64(&fpuzzles()?).replace("//", "/%2F")
            )),
        }
    }

    fn json(self) -> String {
        #[derive(Serialize)]
        struct WithSolution {
            #[serde(flatten)]
            document: Document,
            #[serde(skip_serializing_if = "Option::is_none")]
            solution: Option<String>,
        }

        let mut document = Document::new(self.board, None);
        document.title = self.title.map(String::from);
        let solution = self.solution.map(Board::to_string);
        serde_json::to_string(&WithSolution { document, solution }).expect("its keys are strings")
    }
}
