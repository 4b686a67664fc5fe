//! A line with one byte for each character, in which look-alikes have become ASCII.

use std::borrow::Cow;
use std::ops::Range;

use super::bytes::{OTHER, all, is_space, span_in};
use crate::model::{Cause, Result, TextError};

const ESCAPE: char = '\x1b';

const MAX_TITLE_CHARACTERS: usize = 1000;

pub(super) type Span = Range<usize>;

/// Where something stands in the text: its line from 1, and how many characters come before it.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub line: u64,
    pub offset: usize,
}

impl Place {
    pub fn start_of(line: u64) -> Self {
        Self { line, offset: 0 }
    }

    pub fn error(self, cause: Cause) -> TextError {
        TextError { line: self.line, column: self.offset + 1, cause }
    }
}

pub(super) struct Line<'a> {
    pub text: &'a [u8],
    start: Place,
    original: &'a [u8],
    /// Where each character starts in `original`. Empty if that is `text`.
    starts: &'a [u32],
}

/// The memory that a [`Line`] needs if it has more than ASCII in it.
#[derive(Default)]
pub(super) struct Scratch {
    text: Vec<u8>,
    starts: Vec<u32>,
}

impl Scratch {
    #[inline]
    pub fn line<'a>(&'a mut self, start: Place, original: &'a [u8]) -> Result<Line<'a>> {
        if all(original, |byte| byte.is_ascii() & (byte != ESCAPE as u8)) {
            return Ok(Line { text: original, start, original, starts: &[] });
        }
        self.fold(start, original)
    }

    fn fold<'a>(&'a mut self, start: Place, original: &'a [u8]) -> Result<Line<'a>> {
        let Self { text, starts } = self;
        text.clear();
        starts.clear();
        text.try_reserve(original.len())?;
        starts.try_reserve(original.len())?;
        let mut chunk_start = 0;
        let mut is_colour = false;
        for chunk in original.utf8_chunks() {
            let broken = (!chunk.invalid().is_empty()).then_some((chunk.valid().len(), '\u{fffd}'));
            for (offset, character) in chunk.valid().char_indices().chain(broken) {
                // A colour is an escape, then numbers in a bracket, then a letter.
                if is_colour || character == ESCAPE {
                    is_colour = matches!(character, ESCAPE | '[' | ';' | '0'..='9');
                    continue;
                }
                let (byte, times) = ascii_twin(character);
                text.extend(std::iter::repeat_n(byte, times));
                starts.extend(std::iter::repeat_n((chunk_start + offset) as u32, times));
            }
            chunk_start += chunk.valid().len() + chunk.invalid().len();
        }
        Ok(Line { text, start, original, starts })
    }
}

/// The byte that stands for `character`, and how many times.
fn ascii_twin(character: char) -> (u8, usize) {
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
    pub fn at(&self, offset: usize) -> Place {
        Place { line: self.start.line, offset: self.start.offset + offset }
    }

    /// Whether `text` is the line as it was written.
    pub fn is_ascii(&self) -> bool {
        self.starts.is_empty()
    }

    pub fn all(&self) -> Span {
        0..self.text.len()
    }

    /// `span` without the bytes at its ends that `unwanted` picks.
    pub fn trim_by(&self, span: Span, unwanted: impl Fn(u8) -> bool) -> Span {
        let start = span.clone().find(|&at| !unwanted(self.text[at])).unwrap_or(span.end);
        let last = (start..span.end).rfind(|&at| !unwanted(self.text[at]));
        start..last.map_or(start, |last| last + 1)
    }

    pub fn trim(&self, span: Span) -> Span {
        self.trim_by(span, is_space)
    }

    /// The stretches of `span` between separators, empty ones too.
    pub fn split(&self, span: Span, separates: impl Fn(u8) -> bool) -> impl Iterator<Item = Span> {
        let mut start = span.start;
        self.text[span].split(move |&byte| separates(byte)).map(move |piece| {
            let span = start..start + piece.len();
            start = span.end + 1;
            span
        })
    }

    /// Like [`Self::split`], without the empty ones.
    pub fn words(&self, span: Span, separates: impl Fn(u8) -> bool) -> impl Iterator<Item = Span> {
        self.split(span, separates).filter(|word| !word.is_empty())
    }

    /// Its text, in which the look-alikes of `byte` are other characters again.
    pub fn without_twins_of(&self, byte: u8) -> Cow<'_, [u8]> {
        if self.is_ascii() {
            return self.text.into();
        }
        let is_twin =
            |folded: u8, start: u32| folded == byte && self.original[start as usize] != byte;
        let unfolded = |(&folded, &start)| if is_twin(folded, start) { OTHER } else { folded };
        self.text.iter().zip(self.starts).map(unfolded).collect()
    }

    /// The whole line as it was written, without a byte-order mark.
    pub fn as_written(&self) -> &[u8] {
        self.original.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.original)
    }

    /// Where `span` stands in [`Self::as_written`].
    pub fn written_span(&self, span: Span) -> Span {
        span_in(self.as_written(), self.original(span))
    }

    /// The bytes of `span` as they were written.
    pub fn original(&self, span: Span) -> &[u8] {
        if self.is_ascii() {
            return &self.text[span];
        }
        let start_of = |at| self.starts.get(at).map_or(self.original.len(), |&at| at as usize);
        &self.original[start_of(span.start)..start_of(span.end)]
    }
}

/// A title or a message that is safe to show: short, and with no control characters.
pub(super) fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * MAX_TITLE_CHARACTERS)]);
    let shown = |character: char| if character.is_control() { ' ' } else { character };
    text.chars().take(MAX_TITLE_CHARACTERS).map(shown).collect()
}
