//! Forms that are recognized only to say that they cannot be read.

use super::bytes::{count, find, separates_fields};
use super::line::{Line, Span};
use super::link::link_rules;
use crate::model::Cause;

/// Why `span` cannot be read, if it is a puzzle in a form that is known but not read.
pub(super) fn refusal(line: &Line, span: Span) -> Option<Cause> {
    let text = &line.text[span.clone()];
    memchr::memchr2(b':', b'=', text)?;
    if find(text, "data=\"version:").is_some() {
        return Some(Cause::Unsupported("OpenSudoku's version 2"));
    }
    let is_packed = |word: &Span| {
        let (before, word) = (&line.text[..word.start], &line.text[word.clone()]);
        let is_value = [&b"?s="[..], b"&s=", b"bd="].iter().any(|key| before.ends_with(key));
        word.len() >= 20 && is_value && word.iter().any(u8::is_ascii_alphabetic)
    };
    let word = line.words(span.clone(), separates_fields).find(is_packed)?;
    Some(link_rules(line, span, &word).err().unwrap_or(Cause::Unsupported("a packed link")))
}

/// Whether `text` is a puzzle on one line with spaces for blanks, or `#`, which cannot be told from
/// what separates fields.
pub(super) fn has_hidden_blanks(text: &[u8]) -> bool {
    let is_given = |byte: u8| matches!(byte, b'1'..=b'9');
    let groups = text.split(|&byte| !is_given(byte)).filter(|group| !group.is_empty());
    // Nine rising groups are a row of pencil marks.
    let is_marks = || groups.clone().count() <= 10 && groups.clone().all(<[u8]>::is_sorted);
    (50..=81).contains(&text.len())
        && text.iter().all(|&byte| is_given(byte) || matches!(byte, b' ' | b'#'))
        && count(text, is_given) >= 17
        && !is_marks()
}

/// The kind of file that starts with `text`, if it is one that holds no text.
pub(super) fn binary_file(text: &[u8]) -> Option<&'static str> {
    match text {
        [b'P', b'K', 3, 4, ..] => Some("a workbook or other zip file, which is not text,"),
        [0x80, 0x80, 0x11, 0x80, 0x1a, ..] => Some("an Excel workbook, which is not text,"),
        [b'P', b'A', b'R', b'1', 0x15, ..] => Some("a Parquet file, which is not text,"),
        [0x1f, _, 8, ..] => Some("a file that is compressed with gzip"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some("a PDF file"),
        _ => None,
    }
}
