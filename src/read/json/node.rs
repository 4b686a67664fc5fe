//! A JSON value that is parsed one level at a time, and so keeps its text and its order.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::memory;
use crate::model::{Error, Result};
use crate::read::bytes::all;
use crate::read::names::{Role, role_of};

pub(super) struct Field<'a> {
    pub key: Cow<'a, str>,
    pub role: Role,
    pub value: &'a str,
}

pub(super) enum Node<'a> {
    /// A string's content, or a number or constant as it is written.
    Scalar(Cow<'a, str>),
    List(Vec<&'a str>),
    Object(Vec<Field<'a>>),
}

impl<'a> Node<'a> {
    /// Checks a list or an object. An error in the data, and not the syntax, is lack of memory.
    pub fn parse(json: &'a str) -> serde_json::Result<Self> {
        let mut parser = serde_json::Deserializer::from_str(json);
        let node = parser.deserialize_any(OneLevel)?;
        parser.end().map(|()| node)
    }

    /// A value inside one that has been checked.
    pub fn of(value: &'a str) -> Result<Self> {
        match value.as_bytes() {
            // A list of numbers is most of a grid, and has been parsed once already.
            [b'[', numbers @ .., b']']
                if all(numbers, |byte| matches!(byte, b'0'..=b'9' | b',' | b' ')) =>
            {
                let mut values = memory::with_capacity(numbers.len().div_ceil(2))?;
                values.extend(
                    value[1..=numbers.len()]
                        .trim_ascii()
                        .split_terminator([','])
                        .map(str::trim_ascii),
                );
                Ok(Self::List(values))
            }
            [b'[' | b'{', ..] => Self::parse(value).or(Err(Error::NoMemory)),
            _ => Ok(Self::Scalar(text_of(value))),
        }
    }
}

/// A string's content, or any other value as it is written.
pub(super) fn text_of(value: &str) -> Cow<'_, str> {
    match value.as_bytes() {
        [b'"', content @ .., b'"'] if all(content, |byte| byte != b'\\') => {
            value[1..=content.len()].into()
        }
        [b'"', ..] => serde_json::from_str(value).map_or(value.into(), Cow::Owned),
        _ => value.into(),
    }
}

pub(super) fn parsed(value: &str) -> Value {
    serde_json::from_str(value).unwrap_or_else(|_| value.into())
}

pub(super) fn get<'a>(fields: &[Field<'a>], wanted: &str) -> Option<&'a str> {
    fields.iter().find(|field| field.key == wanted).map(|field| field.value)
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
        while let Some(value) = list.next_element::<&RawValue>()? {
            memory::extend(&mut values, [value.get()]).map_err(de::Error::custom)?;
        }
        Ok(Node::List(values))
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Node<'a>, Map::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            let key = text_of(key.get());
            let field = Field { role: role_of(key.as_bytes()), key, value: value.get() };
            memory::extend(&mut fields, [field]).map_err(de::Error::custom)?;
        }
        Ok(Node::Object(fields))
    }
}
