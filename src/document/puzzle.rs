//! The object for one puzzle, and the one that stands in the place of a puzzle that failed.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::rules::Rules;
use crate::model::Board;
use crate::render::line_of;

/// A puzzle with its rules, and what was found out about it. It is shown as one line of JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// Its givens or its pencil marks, in the line style.
    pub puzzle: String,
    /// Its rules, whose keys stand beside the others.
    #[serde(flatten)]
    pub rules: Rules,
    /// Its title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// What was found out, whose keys stand beside the others.
    #[serde(flatten)]
    pub outcome: Option<Outcome>,
}

impl Document {
    /// The document for `board`, written in `symbols` or else in the usual ones.
    pub fn new(board: &Board, symbols: Option<&str>) -> Self {
        let rules = Rules::new(board.shape(), symbols);
        Self { puzzle: line_of(board, symbols), rules, title: None, outcome: None }
    }

    /// The same document with this outcome.
    #[must_use]
    pub fn with(self, outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), ..self }
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// What stands in the place of a puzzle that failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// The cause.
    pub error: String,
    /// The name of the input that held the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The line of that input, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
}
