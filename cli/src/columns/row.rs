//! What there is to write about one puzzle.

use sudoku::Error;
use sudoku::document::Document;
use sudoku::read::record::{Column, Record, Value, members};
use sudoku::read::{Cause, Puzzle};

/// Gives the new text of a value that must change along with the puzzle.
pub type Rewrite<'a> = &'a dyn Fn(Column, &[u8]) -> Option<Vec<u8>>;

/// A result, with its name.
pub type Named<'a> = (&'a [u8], Value<'a>);

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// What the input had.
    pub record: Option<Record<'a>>,
    /// It is missing if it could not be read. The record then has its text.
    pub puzzle: Option<&'a Puzzle>,
    pub rewrite: Option<Rewrite<'a>>,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Answered,
    Failed,
    /// It failed in an earlier command, whose message is now that of this one.
    PassedOn,
}

impl State {
    pub fn after(error: &Error) -> Self {
        match error {
            Error::BadText(error) if matches!(error.cause, Cause::Failed(_)) => Self::PassedOn,
            _ => Self::Failed,
        }
    }
}

/// The keys of a failure in JSON.
pub const FAILURE_KEYS: &[&str] = &["error", "file", "line"];

impl Row<'_> {
    /// Gives `carry` each value to be written, other than the puzzle, with its column's index.
    #[inline(always)]
    pub fn for_each_value(&self, mut carry: impl FnMut(usize, Value)) {
        let Some(record) = self.record else { return };
        let header = record.header();
        for (index, mut value) in record.values().enumerate() {
            let column = header.column(index);
            if matches!(value, Value::Absent)
                || column == Column::Puzzle
                || self.state == State::PassedOn && FAILURE_KEYS.contains(&&*header.name(index))
            {
                continue;
            }
            let rewritten;
            if let Some(text) = self.rewrite.and_then(|rewrite| rewrite(column, &value.text())) {
                rewritten = text;
                let is_list =
                    matches!(value, Value::Json([b'[', ..])) && rewritten.starts_with(b"[");
                value = if is_list { Value::Json(&rewritten) } else { Value::Text(&rewritten) };
            }
            carry(index, value);
        }
    }

    /// The text of a puzzle that could not be read. Cells from several columns are `joined`.
    #[cold]
    pub fn unread_puzzle<'v>(&'v self, joined: &'v mut Vec<u8>) -> Value<'v> {
        let Some(record) = self.record else { return Value::Absent };
        let values = record.values().enumerate();
        let cells = values.filter(|&(index, _)| record.header().column(index) == Column::Puzzle);
        match Vec::from_iter(cells.map(|(_, value)| value))[..] {
            [] => Value::Absent,
            [whole] => whole,
            ref cells => {
                *joined = Vec::from_iter(cells.iter().map(|cell| cell.text())).join(&b',');
                Value::Text(joined)
            }
        }
    }

    /// The names and the JSON of the puzzle's rules and title, which replace any such columns.
    #[inline]
    pub fn facts(&self) -> Vec<(String, Vec<u8>)> {
        let has_facts = |Puzzle { board, symbols, title, .. }: &&Puzzle| {
            !board.shape().is_classic() || symbols.is_some() || title.is_some()
        };
        self.puzzle.filter(has_facts).map_or_else(Vec::new, |puzzle| self.facts_of(puzzle))
    }

    fn facts_of(&self, puzzle: &Puzzle) -> Vec<(String, Vec<u8>)> {
        let mut document = Document::new(&puzzle.board, puzzle.symbols.as_deref());
        // The input's own is whole, where that of the puzzle may have been cut.
        document.title =
            puzzle.title.as_deref().filter(|_| !self.has_column("title")).map(String::from);
        let json = document.to_string();
        let facts = members(json.as_bytes()).filter(|&(name, _)| name != b"puzzle");
        facts.map(|(name, json)| (String::from_utf8_lossy(name).into(), json.into())).collect()
    }

    fn has_column(&self, name: &str) -> bool {
        let header = self.record.map(|record| record.header());
        header.is_some_and(|header| (0..header.width()).any(|index| header.name(index) == name))
    }
}
