//! Large scratch memory, whose lack is an error and not an abort.

use std::fmt::{self, Display, Write};

use crate::model::{Error, Result};

/// An empty vector with room for `capacity` items.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// What `to_string` gives, for text of any length.
pub(crate) fn string(text: impl Display) -> Result<String> {
    struct Fallible(String);

    impl Write for Fallible {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.try_reserve(text.len()).or(Err(fmt::Error))?;
            self.0.write_str(text)
        }
    }

    let mut string = Fallible(String::with_capacity(120));
    write!(string, "{text}").or(Err(Error::NoMemory))?;
    Ok(string.0)
}

/// Adds `more` to `items`.
pub(crate) fn extend<T>(items: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Result<()> {
    for item in more {
        items.try_reserve(1)?;
        items.push(item);
    }
    Ok(())
}

/// A vector of `len` copies of `value`.
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Makes `items` hold `len` copies of `value`, in the memory that it has if it can.
pub(crate) fn refill<T: Clone>(items: &mut Vec<T>, value: T, len: usize) -> Result<()> {
    items.clear();
    items.try_reserve(len)?;
    items.resize(len, value);
    Ok(())
}
