//! Where a fault stands in the text.

use crate::model::{Cause, TextError};

/// Where something stands in the text: its line from 1, and how many characters come before it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) offset: usize,
}

impl Place {
    pub(super) fn start_of(line: u64) -> Self {
        Self { line, offset: 0 }
    }

    pub(super) fn error(self, cause: Cause) -> TextError {
        TextError { line: self.line, column: self.offset + 1, cause }
    }
}
