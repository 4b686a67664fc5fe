//! The fast path for JSON lines: an object with a plain puzzle, whose other keys say nothing of how
//! that reads. It gives what the general path would, or declines.

use std::sync::Arc;

use serde::de::IgnoredAny;

use super::edges::may_be_one_value;
use super::search::affects_reading;
use crate::read::bytes::span_in;
use crate::read::names::{Role, role_of};
use crate::read::plain::Plain;
use crate::read::record::Header;
use crate::read::record::split::{members, plain_length, value_length};
use crate::read::record::value::{Kind, Slot};

/// An object with more keys takes the general path, whose memory is checked.
const MAX_KEYS: usize = 256;

/// What the last such line was like. The next differs only in its values, as a rule.
#[derive(Default)]
pub(in crate::read) struct PlainObjects {
    /// The text before each value, which ends in its key.
    prefixes: Vec<Vec<u8>>,
    /// The keys, unless they need the general path, and the index of the puzzle's.
    keys: Option<(Arc<Header>, usize)>,
    /// Where the values of the line stand.
    slots: Vec<Slot>,
}

impl PlainObjects {
    /// The puzzle of `line`, with its keys and its values.
    #[inline]
    pub fn read<'a>(&mut self, line: &'a [u8]) -> Option<(Plain<'a>, &Arc<Header>, &[Slot])> {
        let plain = self.read_like_last(line).or_else(|| self.read_anew(line))?;
        Some((plain, &self.keys.as_ref()?.0, &self.slots))
    }

    #[inline]
    fn read_like_last<'a>(&mut self, line: &'a [u8]) -> Option<Plain<'a>> {
        let &(_, puzzle) = self.keys.as_ref()?;
        let mut plain = None;
        let mut rest = line;
        self.slots.clear();
        for (index, prefix) in self.prefixes.iter().enumerate() {
            rest = rest.strip_prefix(&prefix[..])?;
            let (kind, length) = if index == puzzle {
                let [b'"', cells @ .., b'"'] = rest.first_chunk::<83>()? else { return None };
                plain = Some(Plain::of(cells)?);
                (Kind::Plain, 83)
            } else {
                check_value(rest, line)?
            };
            let start = line.len() - rest.len();
            let quote = usize::from(kind == Kind::Plain);
            self.slots.push(Slot::new(kind, start + quote..start + length - quote));
            rest = &rest[length..];
        }
        plain.filter(|_| rest.trim_ascii() == b"}")
    }

    #[cold]
    fn read_anew<'a>(&mut self, line: &'a [u8]) -> Option<Plain<'a>> {
        let members = members(line).take(MAX_KEYS);
        let prefixes = members.clone().scan(0, |end, (_, value)| {
            let value = span_in(line, value);
            Some(&line[std::mem::replace(end, value.end)..value.start])
        });
        if prefixes.clone().eq(&self.prefixes) {
            return None;
        }
        self.prefixes = prefixes.map(Vec::from).collect();
        let keys: Vec<_> = members.map(|(key, _)| key).collect();
        let header = |puzzle| Header::of_keys(keys.iter().copied(), Some(puzzle)).into();
        self.keys = puzzle_among(&keys).map(|puzzle| (header(puzzle), puzzle));
        self.read_like_last(line)
    }
}

/// The index of the one key with the best claim, if no other affects how it reads.
fn puzzle_among(keys: &[&[u8]]) -> Option<usize> {
    let is_inert = |key: &&[u8]| {
        plain_length(key, b',') == key.len()
            && str::from_utf8(key).is_ok_and(|key| !affects_reading(key))
    };
    let best = keys.iter().map(|key| role_of(key)).min().filter(|&role| role < Role::Unknown)?;
    let mut claims = (0..keys.len()).filter(|&index| role_of(keys[index]) == best);
    claims.next().filter(|_| claims.next().is_none() && keys.iter().all(is_inert))
}

/// The kind and the length of the value that `text` starts with, if it is valid.
#[inline]
fn check_value(text: &[u8], line: &[u8]) -> Option<(Kind, usize)> {
    let digits = |from: usize| text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    match text {
        [b'"', content @ ..] => {
            let length = plain_length(content, b',');
            if content.get(length) == Some(&b'"') {
                return Some((Kind::Plain, length + 2));
            }
        }
        [first @ b'0'..=b'9', ..] => {
            let whole = if *first == b'0' { 1 } else { digits(0) };
            let has_fraction = matches!(text[whole..], [b'.', b'0'..=b'9', ..]);
            let length = if has_fraction { whole + 1 + digits(whole + 1) } else { whole };
            if matches!(text.get(length), Some(b',' | b'}')) {
                return Some((Kind::Json, length));
            }
        }
        [b'[' | b'{', ..] if !may_be_one_value(line) => return None,
        _ => {}
    }
    let json = str::from_utf8(&text[..value_length(text)?]).ok()?;
    serde_json::from_str::<IgnoredAny>(json).ok().map(|_| (Kind::Json, json.len()))
}
