//! A value that one file writes as a number, and another as a string.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, Visitor};

#[derive(Default, PartialEq)]
pub(super) enum Value {
    #[default]
    Blank,
    Number(u64),
    Text(String),
}

impl Value {
    pub fn of(text: &str) -> Self {
        match text.trim() {
            "" => Self::Blank,
            text => text.parse().map_or_else(|_| Self::Text(text.into()), Self::Number),
        }
    }

    /// Its number, unless it is blank.
    pub fn number<T: TryFrom<u64>>(&self) -> Result<Option<T>, String> {
        match self {
            Self::Blank => Ok(None),
            Self::Number(number) => {
                T::try_from(*number).map(Some).map_err(|_| format!("{number} is too large"))
            }
            Self::Text(text) => Err(format!("\"{text}\" is not a whole number")),
        }
    }
}

/// The digits of a list, without its blanks.
pub(super) fn digits(values: &[Value]) -> Result<Vec<u8>, String> {
    values.iter().filter_map(|value| value.number().transpose()).collect()
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrText)
    }
}

struct NumberOrText;

impl Visitor<'_> for NumberOrText {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number or a string")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Blank)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    /// Some programs write every number with a point.
    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Ok(Value::of(&number.to_string()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::of(text))
    }
}
