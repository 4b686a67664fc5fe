//! What can go wrong.

use std::fmt;

use super::cell::Cell;
use super::conflict::Conflict;
use super::text_error::{Cause, TextError};

/// The result of a call into this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. It is the only error type of this crate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The givens obey the rules, but cannot be completed.
    NoSolution,
    /// The call needs a puzzle with exactly one solution, and this has several.
    Multiple,
    /// The puzzle has several solutions under the rules that were read, and its text may state
    /// others: see [`Constraint::UnreadRules`](crate::shape::Constraint::UnreadRules).
    UnreadRules,
    /// The givens break a rule.
    Conflict(Conflict),
    /// A cell holds a value out of range.
    BadCell {
        /// The first such cell in reading order.
        cell: Cell,
        /// What it holds.
        value: u16,
    },
    /// An argument is not valid, for the reason given.
    BadArgument(&'static str),
    /// Boxes, regions or constraints are not valid, for the reason given.
    BadShape(String),
    /// A theme or a colour is not valid, for the reason given.
    BadTheme(String),
    /// Text is not a puzzle.
    BadText(Box<TextError>),
    /// The progress callback or the timeout stopped the work.
    Cancelled,
    /// The work passed a limit, such as the attempts of an order or the retries that were allowed.
    Limit,
    /// Memory for the work could not be had.
    NoMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution => f.write_str("the puzzle has no solution"),
            Self::Multiple => f.write_str("the puzzle has several solutions"),
            Self::UnreadRules => f.write_str(
                "the rules that can be read allow several solutions, and the puzzle may state \
                 others in prose or drawings",
            ),
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::BadCell { cell, value } => {
                write!(f, "{cell} holds {value}, which is out of range")
            }
            Self::BadArgument(reason) => f.write_str(reason),
            Self::BadShape(reason) | Self::BadTheme(reason) => f.write_str(reason),
            Self::BadText(error) => error.fmt(f),
            Self::Cancelled => f.write_str("cancelled or timed out"),
            Self::Limit => f.write_str("the limit was passed"),
            Self::NoMemory => f.write_str("out of memory"),
        }
    }
}

impl std::error::Error for Error {}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        if error.cause == Cause::NoMemory { Self::NoMemory } else { Self::BadText(Box::new(error)) }
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::NoMemory
    }
}
