//! The value of a field or a key.

use std::borrow::Cow;
use std::ops::Range;

use crate::read::bytes::span_in;

/// A value as its input has it, so that no number is rounded. It need not be valid UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    /// The record has nothing in this column.
    Absent,
    /// A field or a string that is known to need no escaping, in CSV or in JSON. It is printable
    /// ASCII with no comma, double quote or backslash, and does not start with an apostrophe.
    Plain(&'a [u8]),
    /// Any other field of a table, without its quotes.
    Text(&'a [u8]),
    /// Any other valid JSON.
    Json(&'a [u8]),
}

impl<'a> Value<'a> {
    /// The text of a field or a string, nothing for `null`, and any other JSON as it is written.
    #[inline]
    pub fn text(self) -> Cow<'a, [u8]> {
        match self {
            Self::Absent | Self::Json(b"null") => Cow::Borrowed(&[]),
            Self::Json(string @ [b'"', ..]) => unquoted(string),
            Self::Plain(text) | Self::Text(text) | Self::Json(text) => text.into(),
        }
    }
}

fn unquoted(string: &[u8]) -> Cow<'_, [u8]> {
    match string {
        [_, text @ .., _] if !text.contains(&b'\\') => text.into(),
        _ => serde_json::from_slice::<String>(string)
            .map_or(string.into(), |text| text.into_bytes().into()),
    }
}

/// Which case of [`Value`] a [`Slot`] holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Kind {
    Absent,
    Plain,
    Text,
    Json,
}

/// Where a value stands in the text of its record.
#[derive(Clone, Copy)]
pub(in crate::read) struct Slot {
    kind: Kind,
    start: u32,
    end: u32,
}

impl Slot {
    #[inline]
    pub fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, start: span.start as u32, end: span.end as u32 }
    }

    /// The slot of `part`, which is a slice of `text`.
    pub fn of(kind: Kind, part: &[u8], text: &[u8]) -> Self {
        Self::new(kind, span_in(text, part))
    }

    #[inline]
    pub fn value(self, text: &[u8]) -> Value<'_> {
        let text = &text[self.start as usize..self.end as usize];
        match self.kind {
            Kind::Absent => Value::Absent,
            Kind::Plain => Value::Plain(text),
            Kind::Text => Value::Text(text),
            Kind::Json => Value::Json(text),
        }
    }
}
