//! Classes of characters, and searches in a line that has one byte for each character.

use std::ops::Range;

/// Stands for every character that has no part in a puzzle's layout.
pub(super) const OTHER: u8 = 0x80;

/// What may separate the columns of a table, the likeliest first.
pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";

/// White space, which takes in the page break and DOS's end-of-file mark.
pub(super) const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c | 0x1a)
}

pub(super) const fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub(super) const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// What separates the cells of a spreadsheet.
pub(super) const fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

/// What may stand around a puzzle on a line: in a table, a link, a program or markup.
#[inline]
pub(super) fn separates_fields(byte: u8) -> bool {
    const SEPARATORS: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < OTHER {
            table[byte as usize] =
                matches!(byte, b':' | b'#' | b'=' | b'/' | b'&' | b'|' | b'<' | b'>')
                    || is_delimiter(byte)
                    || is_space(byte)
                    || is_quote(byte)
                    || is_bracket(byte);
            byte += 1;
        }
        table
    };
    SEPARATORS[usize::from(byte)]
}

pub(super) fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == OTHER
}

/// Whether `text` is only drawn, as the lines of a frame are.
pub(super) fn is_border(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte.is_ascii_punctuation() || is_space(byte))
}

/// Whether every byte is wanted. Sixteen at a time are checked in a vector.
#[inline]
pub(super) fn all(text: &[u8], wanted: impl Fn(u8) -> bool) -> bool {
    let all = |text: &[u8]| text.iter().fold(true, |all, &byte| all & wanted(byte));
    match text.last_chunk::<16>() {
        Some(last) => text.as_chunks::<16>().0.iter().all(|chunk| all(chunk)) && all(last),
        None => all(text),
    }
}

pub(super) fn count(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| wanted(byte)).count()
}

pub(super) fn find(text: &[u8], part: &str) -> Option<usize> {
    memchr::memchr_iter(part.as_bytes()[0], text)
        .find(|&at| text[at..].starts_with(part.as_bytes()))
}

/// Where the string that goes on at `from` ends, if it does so in `text`.
#[inline]
pub(super) fn end_of_string(text: &[u8], mut from: usize, quote: u8) -> Option<usize> {
    loop {
        from += memchr::memchr2(quote, b'\\', text.get(from..)?)?;
        if text[from] == quote {
            return Some(from);
        }
        from += 2;
    }
}

/// Where `part`, which is a slice of `whole`, stands in it.
#[inline]
pub(super) fn span_in(whole: &[u8], part: &[u8]) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}
