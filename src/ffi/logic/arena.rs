//! The memory behind the C views that a handle gives out.

use std::ffi::c_char;
use std::fmt::Display;
use std::ptr;

use bumpalo::Bump;

use crate::memory;
use crate::model::{Error, Result};

/// What it stores stays in place until the arena is dropped, and is not dropped itself.
pub(super) struct Arena(Bump);

/// The start of an array, which is NULL if that is empty, and its length.
pub(super) type Array<T> = (*const T, usize);

impl Arena {
    pub(super) fn with_capacity(bytes: usize) -> Result<Self> {
        Bump::try_with_capacity(bytes).map(Self).or(Err(Error::NoMemory))
    }

    pub(super) fn value<T>(&self, value: T) -> Result<*const T> {
        Ok(self.0.try_alloc(value).or(Err(Error::NoMemory))?)
    }

    pub(super) fn array<T>(&self, items: impl IntoIterator<Item = T>) -> Result<Array<T>> {
        self.try_array(items.into_iter().map(Ok))
    }

    pub(super) fn try_array<T>(&self, items: impl Iterator<Item = Result<T>>) -> Result<Array<T>> {
        let mut array = bumpalo::collections::Vec::new_in(&self.0);
        array.try_reserve(items.size_hint().0).or(Err(Error::NoMemory))?;
        for item in items {
            array.try_reserve(1).or(Err(Error::NoMemory))?;
            array.push(item?);
        }
        let array = array.into_bump_slice();
        Ok((if array.is_empty() { ptr::null() } else { array.as_ptr() }, array.len()))
    }

    /// A C string.
    pub(super) fn string(&self, text: &str) -> Result<*const c_char> {
        let bytes = self.0.try_alloc_slice_fill_copy(text.len() + 1, 0).or(Err(Error::NoMemory))?;
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Ok(bytes.as_ptr().cast())
    }

    /// What `text` shows, as a C string.
    pub(super) fn display(&self, text: impl Display) -> Result<*const c_char> {
        self.string(&memory::string(text)?)
    }
}
