//! A constraint as JSON, and in the short text form.
//!
//! The short form is made from the JSON, so a new case needs nothing here unless it has a list
//! under a new key.

use std::fmt;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::cases::Constraint;
use crate::model::error::{Error, Result};
use crate::model::text_error::MAX_LINE_BYTES;

/// The keys that hold lists. In the short form a list of one item looks like a lone value.
const LISTS: [&str; 8] =
    ["accept", "bulb", "cells", "copy", "digits", "pairs", "transitions", "weights"];

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// An unknown key may change what the rule means, so it is refused. Serde's own
/// `deny_unknown_fields` passes over the cases that have no fields.
impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stated = Map::deserialize(deserializer)?;
        let constraint = Self::deserialize(&stated).map_err(D::Error::custom)?;
        match stated.keys().find(|&key| key != "type" && constraint.is_global()) {
            Some(key) => Err(D::Error::custom(format!("{} takes no `{key}`", constraint.name()))),
            None => Ok(constraint),
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.cells().unwrap_or_default().iter().try_for_each(|cell| write!(f, " {cell}"))?;
        let object = json!(self);
        let fields = object.as_object().into_iter().flatten();
        fields
            .filter(|&(key, _)| key != "type" && key != "cells")
            .try_for_each(|(key, value)| write!(f, " {key}={}", short_form(value, ",")))
    }
}

/// Commas join the items of a list, and colons those of a list inside it.
fn short_form(value: &Value, delimiter: &str) -> String {
    match value {
        Value::Array(items) => {
            items.iter().map(|item| short_form(item, ":")).collect::<Vec<_>>().join(delimiter)
        }
        Value::String(text) => text.clone(),
        number => number.to_string(),
    }
}

impl FromStr for Constraint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The parsed form takes many times the memory of the text.
        if text.len() > MAX_LINE_BYTES {
            return Err(Error::BadShape("the text of a constraint has at most 1 MiB".into()));
        }
        let parsed = if text.trim_start().starts_with('{') {
            serde_json::from_str(text)
        } else {
            object_of(&text.to_lowercase()).and_then(serde_json::from_value)
        };
        parsed.map_err(|cause| Error::BadShape(format!("not a constraint: {cause}")))
    }
}

/// The JSON that a short form stands for.
fn object_of(text: &str) -> serde_json::Result<Value> {
    let (fields, others): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| word.contains('='));
    let mut words = others.iter().flat_map(|word| word.split([',', ':'])).filter(|w| !w.is_empty());
    let mut object = Map::new();
    object.insert("type".into(), words.next().unwrap_or_default().into());
    let cells: Vec<&str> = words.collect();
    if !cells.is_empty() {
        object.insert("cells".into(), cells.into());
    }
    for (key, text) in fields.iter().filter_map(|field| field.split_once('=')) {
        let value = if LISTS.contains(&key) {
            text.split_terminator(',').map(value_of).collect()
        } else {
            value_of(text)
        };
        if object.insert(key.into(), value).is_some() {
            return Err(serde_json::Error::custom(format!("`{key}` is stated twice")));
        }
    }
    Ok(object.into())
}

fn value_of(text: &str) -> Value {
    if text.contains(':') {
        return text.split(':').map(value_of).collect();
    }
    text.parse::<i64>().map_or_else(|_| text.into(), Value::from)
}
