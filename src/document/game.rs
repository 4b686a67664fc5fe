//! The object for a game in progress, which the reader takes back with its moves.

use std::fmt;

use serde::Serialize;

use super::puzzle::Document;
use crate::model::sets::bits;
use crate::model::{Notes, Position};

/// What a player has written on the board. Each list has an item for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Moves {
    /// The digit entered, or 0.
    pub entries: Vec<u8>,
    /// The digits marked, if the player keeps marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Vec<Vec<u8>>>,
}

impl From<&Position> for Moves {
    fn from(position: &Position) -> Self {
        let digits = |&set: &u16| bits(set).map(|bit| bit as u8 + 1).collect();
        let marks = position.marks.as_ref().map(|marks| marks.iter().map(digits).collect());
        Self { entries: position.entries.clone(), marks }
    }
}

/// A puzzle with a player's moves. It is shown as one line of JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedGame {
    /// The puzzle, whose keys are at the top level.
    #[serde(flatten)]
    pub puzzle: Document,
    /// The moves, unless there are none yet. Their keys are at the top level too.
    #[serde(flatten)]
    pub moves: Option<Moves>,
    /// `partial`, if the marks say nothing of the digits that they omit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<&'static str>,
}

impl SavedGame {
    /// The game at `position`, written in `symbols` or else in the usual ones.
    pub fn new(position: &Position, symbols: Option<&str>, title: Option<&str>) -> Self {
        let mut puzzle = Document::new(&position.givens, symbols);
        puzzle.title = title.map(String::from);
        let has_moves = position.marks.is_some() || position.entries.iter().any(|&it| it != 0);
        Self {
            puzzle,
            moves: has_moves.then(|| position.into()),
            notes: (position.notes == Notes::Partial).then_some("partial"),
        }
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
