//! The choices that tie for the smallest next row.

use super::view::{Key, View};
use crate::Result;

/// The smallest next row seen so far, and each view and line that gives it.
pub(super) struct Ties {
    pub(super) key: Key,
    pub(super) choices: Vec<(View, usize)>,
}

impl Ties {
    #[inline]
    pub(super) fn offer(&mut self, key: Key, view: &View, line: usize) -> Result<()> {
        if key > self.key {
            return Ok(());
        }
        if key < self.key {
            self.key = key;
            self.choices.clear();
        }
        push(&mut self.choices, (*view, line))
    }
}

#[inline]
pub(super) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}
