//! Why a puzzle failed.

use std::io;

use sudoku::Error;
use sudoku::read::TextError;

#[derive(Clone)]
pub enum Fault {
    /// Two givens clash. The symbol is kept apart, since `--symbols` may rename it.
    Clash {
        cells: [(usize, usize); 2],
        value: u8,
        house: String,
    },
    /// The text is no puzzle, from this column on.
    Text {
        column: usize,
        cause: String,
    },
    /// The file could not be read, so no line of the output stands for it.
    Unreadable(String),
    Other(String),
}

impl Fault {
    /// The cause, as one line with nothing in it that a terminal would obey.
    pub fn cause(&self, symbols: Option<&str>) -> String {
        match self {
            Self::Clash { cells, value, house } => {
                let [first, second] = cells.map(cell_name);
                let own = symbols.and_then(|all| all.chars().nth(usize::from(*value) - 1));
                let symbol = own.unwrap_or(sudoku::shape::symbol(*value));
                // The board may have been written in letters or in numbers.
                let number =
                    if own.is_none() && *value > 9 { format!(" ({value})") } else { String::new() };
                format!("{first} and {second} both hold {symbol}{number} in {house}")
            }
            Self::Text { cause, .. } | Self::Unreadable(cause) | Self::Other(cause) => inert(cause),
        }
    }
}

pub fn cell_name((row, column): (usize, usize)) -> String {
    format!("r{}c{}", row + 1, column + 1)
}

/// `text` without control characters.
pub fn inert(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::Conflict(clash) => Self::Clash {
                cells: [clash.first, clash.second].map(|cell| (cell.row(), cell.column())),
                value: clash.digit,
                house: match clash.rule {
                    sudoku::Rule::House(house) => house.to_string(),
                    sudoku::Rule::Constraint(name) => name.into(),
                },
            },
            Error::Cancelled => "timed out".into(),
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<TextError> for Fault {
    fn from(error: TextError) -> Self {
        Self::Text { column: error.column, cause: error.cause.to_string() }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self::Other(cause.to_owned())
    }
}
