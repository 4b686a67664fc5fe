//! What there is to write about one puzzle.

use sudoku::Error;
use sudoku::document::Rules;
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
    /// Gives `carry` each value of the record that is to be written, with the index of its column.
    #[inline]
    pub fn for_each_value(&self, mut carry: impl FnMut(usize, &Value)) {
        let Some(record) = self.record else { return };
        let header = record.header();
        for (index, value) in record.values().enumerate() {
            let column = header.column(index);
            if matches!(value, Value::Absent)
                || column == Column::Puzzle
                || self.state == State::PassedOn && FAILURE_KEYS.contains(&&*header.name(index))
            {
                continue;
            }
            let Some(text) = self.rewrite.and_then(|rewrite| rewrite(column, &value.text())) else {
                carry(index, &value);
                continue;
            };
            match value {
                Value::Json([b'[', ..]) if text.starts_with(b"[") => {
                    carry(index, &Value::Json(&text))
                }
                _ => carry(index, &Value::Text(text.into())),
            }
        }
    }

    /// The text of a puzzle that could not be read.
    pub fn unread_puzzle(&self) -> Value<'_> {
        let Some(record) = self.record else { return Value::Absent };
        let values = record.values().enumerate();
        let cells = values.filter(|&(index, _)| record.header().column(index) == Column::Puzzle);
        let mut cells: Vec<_> = cells.map(|(_, value)| value).collect();
        match cells.len() {
            0 | 1 => cells.pop().unwrap_or(Value::Absent),
            _ => Value::Text(Vec::from_iter(cells.iter().map(Value::text)).join(&b',').into()),
        }
    }

    /// The puzzle's rules and title, which take the place of any columns of their names.
    #[inline]
    pub fn facts(&self) -> Facts {
        match self.puzzle {
            Some(Puzzle { board, symbols, title, .. })
                if !board.shape().is_classic() || symbols.is_some() || title.is_some() =>
            {
                let rules = Rules::new(board.shape(), symbols.as_deref());
                Facts::new(&rules, title.as_deref().filter(|_| !self.has_column("title")))
            }
            _ => Facts::default(),
        }
    }

    fn has_column(&self, name: &str) -> bool {
        let header = self.record.map(|record| record.header());
        header.is_some_and(|header| (0..header.width()).any(|index| header.name(index) == name))
    }
}

/// Rules and a title, each as the text of a JSON object.
#[derive(Default)]
pub struct Facts(Option<[Vec<u8>; 2]>);

impl Facts {
    fn new(rules: &Rules, title: Option<&str>) -> Self {
        let rules = serde_json::to_vec(rules).expect("rules are plain data");
        let title = title.map(|title| serde_json::json!({ "title": title }).to_string());
        Self(Some([rules, title.unwrap_or_default().into()]))
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.0.iter().flatten().flat_map(|object| members(object))
    }
}
