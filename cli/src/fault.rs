//! Why a puzzle failed.

use std::io;

use sudoku::Error;

#[derive(Clone)]
pub enum Fault {
    Library(Error),
    /// The file could not be read, so no line of the output stands for it.
    Unreadable(String),
    /// The puzzle does not suit the command.
    Unsuited(String),
}

impl Fault {
    /// The cause for a puzzle in `symbols`, as one line with nothing in it that a terminal would obey.
    pub fn cause(&self, symbols: Option<&str>) -> String {
        inert(&match self {
            Self::Library(Error::Conflict(conflict)) => conflict.describe(symbols),
            Self::Library(Error::BadText(error)) => error.cause.to_string(),
            Self::Library(Error::Cancelled) => "timed out".into(),
            Self::Library(error) => error.to_string(),
            Self::Unreadable(cause) | Self::Unsuited(cause) => cause.clone(),
        })
    }
}

/// `text` without control characters.
pub fn inert(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}
