//! Where the fields of a row and the members of a JSON object start and end.
//!
//! A parser looks at each byte, which takes longer than to solve the row's puzzle. These skip from
//! one delimiter or quote to the next.

use std::borrow::Cow;

use memchr::memchr;
use wide::i8x16;

use crate::read::bytes::end_of_string;

/// How much of `text` may be a [`Value::Plain`](super::Value) that ends at a `delimiter`.
#[inline]
pub(in crate::read) fn plain_length(text: &[u8], delimiter: u8) -> usize {
    if text.starts_with(b"'") {
        return 0;
    }
    let ends = [b'"', b'\\', b',', delimiter];
    let (chunks, rest) = text.as_chunks::<16>();
    for (index, chunk) in chunks.iter().enumerate() {
        // With a sign, the bytes past ASCII are below a space too.
        let bytes = i8x16::from(chunk.map(u8::cast_signed));
        let is = |byte: u8| bytes.simd_eq(i8x16::splat(byte.cast_signed()));
        let is_control = bytes.simd_lt(i8x16::splat(b' '.cast_signed()));
        let found = ends.into_iter().fold(is_control, |found, end| found | is(end)).to_bitmask();
        if found != 0 {
            return 16 * index + found.trailing_zeros() as usize;
        }
    }
    let is_plain = |byte: &&u8| (b' '..0x80).contains(*byte) && ends.iter().all(|end| end != *byte);
    16 * chunks.len() + rest.iter().take_while(is_plain).count()
}

/// The fields of a row. Quotes are read as `csv_core` reads them.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    /// `None` after the last field.
    pub rest: Option<&'a [u8]>,
    delimiter: u8,
}

impl<'a> Fields<'a> {
    pub fn new(row: &'a [u8], delimiter: u8) -> Self {
        Self { rest: Some(row), delimiter }
    }

    /// Takes `text` up to the next delimiter.
    #[inline]
    fn unquoted(&mut self, text: &'a [u8]) -> &'a [u8] {
        let end = memchr(self.delimiter, text);
        self.rest = end.map(|end| &text[end + 1..]);
        &text[..end.unwrap_or(text.len())]
    }

    /// Takes the field whose opening quote stands before `rest`.
    fn quoted(&mut self, mut rest: &'a [u8]) -> Cow<'a, [u8]> {
        let mut field = Cow::Borrowed(&[][..]);
        let mut append = |part: &'a [u8]| match (field.is_empty(), part.is_empty()) {
            (true, _) => field = part.into(),
            (false, false) => field.to_mut().extend_from_slice(part),
            (false, true) => {}
        };
        loop {
            let end = memchr(b'"', rest).unwrap_or(rest.len());
            if rest.get(end + 1) != Some(&b'"') {
                append(&rest[..end]);
                append(self.unquoted(rest.get(end + 1..).unwrap_or_default()));
                return field;
            }
            append(&rest[..=end]);
            rest = &rest[end + 2..];
        }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Cow<'a, [u8]>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mut rest = self.rest?;
        // Between spaces, no field is empty.
        if self.delimiter == b' ' {
            rest = Some(rest.trim_ascii_start()).filter(|rest| !rest.is_empty())?;
        }
        Some(match rest {
            [b'"', content @ ..] => self.quoted(content),
            _ => self.unquoted(rest).into(),
        })
    }
}

/// The keys and the values of a JSON `object`, as they are written. A key lacks its quotes.
/// It checks nothing inside a key or a value, and stops at a fault.
#[inline]
pub fn members(object: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    Members { rest: object, separator: b'{' }
}

#[derive(Clone)]
struct Members<'a> {
    rest: &'a [u8],
    /// What must come before the next key.
    separator: u8,
}

impl<'a> Iterator for Members<'a> {
    type Item = (&'a [u8], &'a [u8]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let after = |byte: u8, text: &'a [u8]| {
            Some(text.trim_ascii_start().strip_prefix(&[byte])?.trim_ascii_start())
        };
        let rest = after(self.separator, self.rest)?;
        let (key, rest) = rest.split_at(string_length(rest)?);
        let rest = after(b':', rest)?;
        let (value, rest) = rest.split_at(value_length(rest)?);
        (self.rest, self.separator) = (rest, b',');
        Some((&key[1..key.len() - 1], value))
    }
}

/// The length of the string that `text` starts with, quotes included.
#[inline]
fn string_length(text: &[u8]) -> Option<usize> {
    text.strip_prefix(b"\"")?;
    Some(end_of_string(text, 1, b'"')? + 1)
}

/// The length of the JSON value that `text` starts with.
#[inline]
pub(in crate::read) fn value_length(text: &[u8]) -> Option<usize> {
    match text.first()? {
        b'"' => string_length(text),
        b'[' | b'{' => nested_length(text),
        _ => text.iter().position(|&byte| byte == b',' || byte == b'}' || byte <= b' '),
    }
}

fn nested_length(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.get(at)? {
            b'"' => at += string_length(&text[at..])? - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return Some(at + 1),
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}
