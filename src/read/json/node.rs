//! A JSON value that is parsed one level at a time, and so keeps its text and its order.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::memory;
use crate::model::{Error, Result};

pub(super) type Fields<'a> = Vec<(Cow<'a, str>, &'a RawValue)>;

pub(super) enum Node<'a> {
    /// A string's content, or a number or constant as it is written.
    Scalar(Cow<'a, str>),
    List(Vec<&'a RawValue>),
    Object(Fields<'a>),
}

impl<'a> Node<'a> {
    pub fn of(value: &'a RawValue) -> Result<Self> {
        if !value.get().starts_with(['[', '{']) {
            return Ok(Self::Scalar(text_of(value)));
        }
        // A raw value is valid JSON, so parsing it again can only run out of memory.
        let mut parser = serde_json::Deserializer::from_str(value.get());
        parser.deserialize_any(OneLevel).map_err(|_| Error::NoMemory)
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

/// Collects a list's values, or an object's fields with those that repeat a key.
struct OneLevel;

impl<'a> Visitor<'a> for OneLevel {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<List: SeqAccess<'a>>(self, mut list: List) -> Result<Node<'a>, List::Error> {
        let mut values = Vec::new();
        while let Some(value) = list.next_element()? {
            memory::extend(&mut values, [value]).map_err(de::Error::custom)?;
        }
        Ok(Node::List(values))
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Node<'a>, Map::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry()? {
            memory::extend(&mut fields, [(text_of(key), value)]).map_err(de::Error::custom)?;
        }
        Ok(Node::Object(fields))
    }
}
