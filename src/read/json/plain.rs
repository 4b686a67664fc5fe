//! The short way for JSON lines: an object with a plain puzzle, whose other keys say nothing of how
//! that reads. It gives what the long way would, or declines.

use std::sync::Arc;

use serde::de::IgnoredAny;

use super::edges::may_be_one_value;
use super::search::has_say;
use crate::read::line::all;
use crate::read::names::{Role, role_of};
use crate::read::plain::Plain;
use crate::read::record::{Header, members};

/// The keys of the last such line. Those of the next are the same, as a rule.
#[derive(Default)]
pub(in crate::read) struct PlainObjects {
    keys: Vec<Vec<u8>>,
    /// The index of the puzzle's key, unless the keys need the long way.
    puzzle: Option<usize>,
    /// The header for these keys, once a record has needed one.
    pub header: Option<Arc<Header>>,
}

impl PlainObjects {
    /// The puzzle of `line`, and the index of its key.
    pub fn read<'a>(&mut self, line: &'a [u8]) -> Option<(Plain<'a>, usize)> {
        if let Some(found) = self.read_with_known_keys(line) {
            return Some(found);
        }
        let keys = || members(line).map(|(key, _)| key);
        if keys().eq(&self.keys) {
            return None;
        }
        let keys: Vec<_> = keys().take(MAX_KEYS).map(Vec::from).collect();
        *self = Self { puzzle: puzzle_among(&keys), keys, header: None };
        self.read_with_known_keys(line)
    }

    #[inline]
    fn read_with_known_keys<'a>(&self, line: &'a [u8]) -> Option<(Plain<'a>, usize)> {
        let puzzle = self.puzzle?;
        let mut members = members(line);
        let mut plain = None;
        for (index, known) in self.keys.iter().enumerate() {
            match members.next().filter(|(key, _)| key == known)?.1 {
                [b'"', cells @ .., b'"'] if index == puzzle => plain = Plain::of(cells),
                value if is_valid(value, line) => {}
                _ => return None,
            }
        }
        Some((plain.filter(|_| members.is_at_end())?, puzzle))
    }
}

/// An object with more keys takes the long way, whose memory is checked.
const MAX_KEYS: usize = 256;

fn puzzle_among(keys: &[Vec<u8>]) -> Option<usize> {
    let is_inert =
        |key: &Vec<u8>| is_plain_text(key) && str::from_utf8(key).is_ok_and(|key| !has_say(key));
    let best = keys.iter().map(|key| role_of(key)).min().filter(|&role| role < Role::Unknown)?;
    let mut claims = (0..keys.len()).filter(|&index| role_of(&keys[index]) == best);
    claims.next().filter(|_| claims.next().is_none() && keys.iter().all(is_inert))
}

#[inline]
fn is_plain_text(text: &[u8]) -> bool {
    all(text, |byte| (byte != b'\\') & byte.is_ascii() & (byte >= b' '))
}

#[inline]
fn is_valid(value: &[u8], line: &[u8]) -> bool {
    let is_digits = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    match value {
        [b'"', text @ .., b'"'] if is_plain_text(text) => true,
        [b'1'..=b'9', ..] if is_digits(value) => true,
        [b'0'..=b'9', b'.', fraction @ ..] if is_digits(fraction) => true,
        b"0" | b"true" | b"false" | b"null" => true,
        [b'[' | b'{', ..] if !may_be_one_value(line) => false,
        _ => {
            str::from_utf8(value).is_ok_and(|json| serde_json::from_str::<IgnoredAny>(json).is_ok())
        }
    }
}
