//! Options that are names.

use std::str::FromStr;

use sudoku::Error;

use crate::error::{Exception, Result};

/// What `name` stands for, or an error that repeats it.
pub fn named<T: FromStr<Err = Error>>(name: &str) -> Result<T> {
    name.parse().map_err(|error| Exception::named("ArgumentError", &format!("'{name}': {error}")))
}

/// The same for an option that may be left out.
pub fn named_if_any<T: FromStr<Err = Error>>(name: Option<String>) -> Result<Option<T>> {
    name.as_deref().map(named).transpose()
}
