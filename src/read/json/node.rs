//! A JSON value that is parsed one level at a time, and so keeps its text and its order.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

pub(super) type Fields<'a> = Vec<(Cow<'a, str>, &'a RawValue)>;

pub(super) enum Node<'a> {
    /// A string's content, or a number or constant as it is written.
    Scalar(Cow<'a, str>),
    List(Vec<&'a RawValue>),
    Object(Fields<'a>),
}

impl<'a> Node<'a> {
    pub fn of(value: &'a RawValue) -> Self {
        // A raw value is valid JSON, so parsing it again cannot fail.
        let mut parser = serde_json::Deserializer::from_str(value.get());
        match value.get().as_bytes()[0] {
            b'[' => Self::List(serde::Deserialize::deserialize(&mut parser).unwrap_or_default()),
            b'{' => Self::Object(parser.deserialize_map(InOrder).unwrap_or_default()),
            _ => Self::Scalar(text_of(value)),
        }
    }
}

/// A string's content, or any other value as it is written.
pub(super) fn text_of(value: &RawValue) -> Cow<'_, str> {
    let text = value.get();
    match text.as_bytes() {
        [b'"', content @ .., b'"'] if !content.contains(&b'\\') => text[1..=content.len()].into(),
        _ => serde_json::from_str::<String>(text).map_or(text.into(), Cow::Owned),
    }
}

pub(super) fn parsed(value: &RawValue) -> Value {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into())
}

pub(super) fn get<'a>(fields: &Fields<'a>, wanted: &str) -> Option<&'a RawValue> {
    fields.iter().find(|(key, _)| key == wanted).map(|&(_, value)| value)
}

/// Collects an object's fields, those with the same key too.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Fields<'a>, Map::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.map(|entry| entry.map(|(key, value)| (text_of(key), value))).collect()
    }
}
