//! Strings and bare words as JSON spells them, and where each of them came from.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use crate::model::Result;
use crate::read::line::Place;

/// Room for the punctuation around a value, and for closing every open bracket.
const SPARE_BYTES: usize = 128;

#[derive(Default)]
pub(super) struct Json {
    pub bytes: Vec<u8>,
    /// The offset of each value, and its place in the input.
    places: Vec<(usize, Place)>,
}

impl Json {
    /// Starts a value that stands at `place`, and returns the offset of its content.
    pub fn start_value(&mut self, place: Place, is_string: bool) -> Result<usize> {
        self.places.try_reserve(1)?;
        self.bytes.try_reserve(SPARE_BYTES)?;
        if !matches!(self.bytes.last(), None | Some(b'[' | b'{' | b':')) {
            self.bytes.push(b',');
        }
        self.bytes.extend(is_string.then_some(b'"'));
        self.places.push((self.bytes.len(), place));
        Ok(self.bytes.len())
    }

    /// Adds what may be a whole value in JSON's own spelling.
    pub fn push_verbatim(&mut self, text: &[u8], place: Place) -> Result<()> {
        self.start_value(place, false)?;
        self.bytes.try_reserve(text.len())?;
        self.bytes.extend_from_slice(text);
        Ok(())
    }

    /// Adds the content of a string that was written in these quotes.
    pub fn push_text(&mut self, bytes: &[u8], quote: u8) -> Result<()> {
        let lossy = |_| String::from_utf8_lossy(bytes);
        let mut text = str::from_utf8(bytes).map_or_else(lossy, Cow::from);
        if quote != b'"' {
            text = text.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"").into();
        }
        self.bytes.try_reserve(text.len() + SPARE_BYTES)?;
        self.bytes.extend(text.bytes().map(|byte| byte.max(b' ')));
        Ok(())
    }

    /// Adds a bare word, as a string unless it is one of JSON's numbers or constants.
    pub fn push_word(&mut self, word: &[u8], place: Place, is_key: bool) -> Result<usize> {
        let is_json =
            || matches!(word, [b'0'..=b'9']) || serde_json::from_slice::<IgnoredAny>(word).is_ok();
        let is_string = is_key || !is_json();
        let start = self.start_value(place, is_string)?;
        let safe = |&byte: &u8| if byte.is_ascii_graphic() && byte != b'\\' { byte } else { b'~' };
        self.bytes.try_reserve(word.len() + SPARE_BYTES)?;
        self.bytes.extend(word.iter().map(safe).chain(is_string.then_some(b'"')));
        Ok(start)
    }

    pub fn place_of(&self, offset: usize) -> Place {
        let index = self.places.partition_point(|&(start, _)| start <= offset);
        let (start, place) = self.places[index.saturating_sub(1)];
        Place { offset: place.offset + offset.saturating_sub(start), ..place }
    }

    pub fn truncate(&mut self, length: usize) {
        self.bytes.truncate(length);
        self.places.truncate(self.places.partition_point(|&(start, _)| start < length));
    }
}
