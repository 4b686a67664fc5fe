//! Where lists, objects and strings start and end on a line.

use crate::read::bytes::{find, is_bracket, is_letter};
use crate::read::cells::Content;

pub(super) const MAX_DEPTH: usize = 32;

/// Where a list or an object opens in `text`. A word or a few cells in brackets are neither.
pub(in crate::read) fn opening(text: &[u8]) -> Option<usize> {
    memchr::memchr3_iter(b'[', b'{', b'(', text).find(|&at| {
        let rest = text[at + 1..].trim_ascii_start();
        let next = rest.iter().take(32).find(|&&byte| is_bracket(byte) || byte == b':');
        match text[at] {
            _ if matches!(next, Some(b']' | b'}' | b')')) => false,
            b'(' if !rest.starts_with(b"(") && !rest.ends_with(b",") => false,
            bracket => bracket == b'{' || !starts_with_word(rest),
        }
    })
}

/// Whether `text` starts with a word that is no cell, key or call.
pub(super) fn starts_with_word(text: &[u8]) -> bool {
    let length = text.iter().take(20).take_while(|&&byte| is_letter(byte)).count();
    Content::of(&text[..length]).is_word()
        && text[..length].iter().any(|byte| !b"xX".contains(byte))
        && !matches!(&text[..length], b"true" | b"false")
        && !matches!(text.get(length), Some(b':' | b'(' | b'!' | b'.' | b'='))
}

/// Whether `text` may be one object or one list that is searched whole, and cannot be too deep.
pub(super) fn may_be_one_value(text: &[u8]) -> bool {
    (matches!(text, [b'{', .., b'}'])
        || matches!(text, [b'[', .., b']']) && find(text, "{").is_none())
        && memchr::memchr2_iter(b'[', b'{', text).nth(MAX_DEPTH).is_none()
}
