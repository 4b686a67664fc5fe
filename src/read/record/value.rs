//! The value of a field or a key.

use std::borrow::Cow;

/// A value as its input has it, so that no number is rounded. It need not be valid UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    /// The record has nothing in this column.
    Absent,
    /// A field of a table, without its quotes.
    Text(Cow<'a, [u8]>),
    /// Valid JSON.
    Json(&'a [u8]),
}

impl Value<'_> {
    /// The text of a field or a string, nothing for `null`, and any other JSON as it is written.
    #[inline]
    pub fn text(&self) -> Cow<'_, [u8]> {
        match *self {
            Self::Absent | Self::Json(b"null") => Cow::Borrowed(&[]),
            Self::Text(ref text) => Cow::Borrowed(text),
            Self::Json([b'"', text @ .., b'"']) if memchr::memchr(b'\\', text).is_none() => {
                text.into()
            }
            Self::Json(json) => serde_json::from_slice::<String>(json)
                .map_or(json.into(), |text| text.into_bytes().into()),
        }
    }
}
