//! A line with one byte for each character, in which look-alikes have become ASCII.

use std::ops::Range;

use super::error::Place;
use crate::Result;

/// Stands for every character that has no part in a puzzle's layout.
const OTHER: u8 = 0x80;

const ESCAPE: char = '\x1b';

/// Titles and messages are cut to this many characters.
const MOST_WORDING: usize = 1000;

pub(super) type Span = Range<usize>;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    pub(super) text: &'a [u8],
    original: &'a [u8],
    /// Where each character starts in `original`. Empty if that is `text`.
    starts: &'a [u32],
}

/// The memory that a [`Line`] with more than ASCII in it needs.
#[derive(Default)]
pub(super) struct Scratch {
    text: Vec<u8>,
    starts: Vec<u32>,
}

impl Scratch {
    pub(super) fn line<'a>(&'a mut self, number: u64, original: &'a [u8]) -> Result<Line<'a>> {
        if original.is_ascii() && memchr::memchr(ESCAPE as u8, original).is_none() {
            return Ok(Line { number, text: original, original, starts: &[] });
        }
        let Self { text, starts } = self;
        text.clear();
        starts.clear();
        text.try_reserve(original.len())?;
        starts.try_reserve(original.len())?;
        let (mut chunk_start, mut is_colour) = (0, false);
        for chunk in original.utf8_chunks() {
            let broken = (!chunk.invalid().is_empty()).then_some((chunk.valid().len(), '\u{fffd}'));
            for (offset, character) in chunk.valid().char_indices().chain(broken) {
                // A colour is an escape, then numbers in a bracket, then a letter.
                if is_colour || character == ESCAPE {
                    is_colour = matches!(character, ESCAPE | '[' | ';' | '0'..='9');
                    continue;
                }
                let (byte, times) = plain_form(character);
                text.extend(std::iter::repeat_n(byte, times));
                starts.extend(std::iter::repeat_n((chunk_start + offset) as u32, times));
            }
            chunk_start += chunk.valid().len() + chunk.invalid().len();
        }
        Ok(Line { number, text, original, starts })
    }
}

/// The byte that stands for `character`, and how many times.
fn plain_form(character: char) -> (u8, usize) {
    let byte = match character {
        '\0'..='\x7f' => character as u8,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => return (b' ', 0),
        // Word processors make one of these from three dots.
        '…' => return (b'.', 3),
        // These must not end a JSON string that holds them.
        '“' | '”' | '„' | '‘' | '’' | '＂' | '＇' => b'`',
        '＼' => OTHER,
        '！'..='～' => (u32::from(character) - 0xfee0) as u8,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '、' => b',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => b'|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | 'ー' => b'=',
        '\u{2500}'..='\u{257f}' => b'+',
        _ => OTHER,
    };
    (byte, 1)
}

impl Line<'_> {
    pub(super) fn at(&self, offset: usize) -> Place {
        Place { line: self.number, offset }
    }

    pub(super) fn all(&self) -> Span {
        0..self.text.len()
    }

    /// `span` without the bytes at its ends that `unwanted` picks.
    pub(super) fn trim_by(&self, span: Span, unwanted: impl Fn(u8) -> bool) -> Span {
        let count = |bytes: &mut dyn Iterator<Item = &u8>| {
            bytes.take_while(|&&byte| unwanted(byte)).count()
        };
        let start = span.start + count(&mut self.text[span.clone()].iter());
        start..span.end - count(&mut self.text[start..span.end].iter().rev())
    }

    #[inline(never)]
    pub(super) fn trim(&self, span: Span) -> Span {
        self.trim_by(span, is_space)
    }

    /// The stretches of `span` between the bytes that `parts` picks, empty ones too.
    pub(super) fn split(
        &self,
        span: Span,
        mut parts: impl FnMut(u8) -> bool,
    ) -> impl Iterator<Item = Span> {
        let mut start = span.start;
        self.text[span].split(move |&byte| parts(byte)).map(move |piece| {
            let span = start..start + piece.len();
            start = span.end + 1;
            span
        })
    }

    /// Like [`Self::split`], without the empty ones.
    pub(super) fn words(
        &self,
        span: Span,
        parts: impl FnMut(u8) -> bool,
    ) -> impl Iterator<Item = Span> {
        self.split(span, parts).filter(|word| !word.is_empty())
    }

    /// The bytes of `span` as they were written.
    #[inline(never)]
    pub(super) fn original(&self, span: Span) -> &[u8] {
        if self.starts.is_empty() {
            return &self.text[span];
        }
        let start_of =
            |index| self.starts.get(index).map_or(self.original.len(), |&at| at as usize);
        &self.original[start_of(span.start)..start_of(span.end)]
    }
}

/// A title or a message, safe to show: short, and with no control characters.
#[inline(never)]
pub(super) fn wording(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * MOST_WORDING)]);
    let shown = |character: char| if character.is_control() { ' ' } else { character };
    text.chars().take(MOST_WORDING).map(shown).collect()
}

/// White space, which takes in the page break and DOS's end-of-file mark.
#[inline]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c | 0x1a)
}

#[inline]
pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

#[inline]
pub(super) fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// What parts the cells of a spreadsheet.
#[inline]
pub(super) fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

#[inline]
pub(super) fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == OTHER
}

#[inline(never)]
pub(super) fn contains(text: &[u8], part: &[u8]) -> bool {
    text.windows(part.len()).any(|window| window[0] == part[0] && window == part)
}
