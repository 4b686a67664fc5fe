//! Which lines of ISS's text make one puzzle.
//!
//! To ISS a whole text is one puzzle, however it is spread over lines, comments and empty lines.
//! But collections have a puzzle on each line, or in each paragraph. Only a line that restates what
//! an earlier one said shows that a new puzzle has begun. Lines that could each be a puzzle, and
//! restate nothing, are refused.

use std::collections::BTreeSet;

use super::puzzle::read;
use crate::model::{Cause, MAX_LINE_BYTES};
use crate::read::bytes::{is_delimiter, is_space};
use crate::read::draft::{Draft, Outcome};
use crate::read::line::{Line, Place};
use crate::read::variants::format::Format;

/// A whole puzzle in a link to ISS, in quotes or after a title.
pub(in crate::read::variants) const WORD: Format = Format {
    find,
    is_part: |byte| is_part(byte) || is_space(byte),
    read: |text| read(&items_of(text)),
    may_be_label: false,
};

/// A shorter line of one item is a part of a puzzle.
const MIN_LONE_ITEM: usize = 60;

fn is_part(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b".~_-=".contains(&byte)
}

fn find(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b'~', b'%', text)?;
    let starts_word = |at: usize| text[..at].last().is_none_or(|&b| !is_part(b) || b == b'=');
    memchr::memchr_iter(b'.', text).find(|&at| starts_word(at) && starts_text(&text[at..]))
}

/// `text` without its spaces, its comment, and any title or further fields at its end.
fn items_of(text: &[u8]) -> Vec<u8> {
    let text = text.split(|&byte| byte == b'#').next().unwrap_or_default();
    let separates = |&byte: &u8| byte.is_ascii_whitespace() || is_delimiter(byte);
    let mut items = text.trim_ascii();
    while let Some(gap) = items.iter().rposition(separates) {
        let (before, word) = (items[..gap].trim_ascii_end(), &items[gap + 1..]);
        let is_cell =
            matches!(word, [b'R' | b'r', _, b'C' | b'c', _] | [b'R' | b'r', _, _, _, b'_', ..]);
        if is_cell || word.starts_with(b".") || word.contains(&b'~') || before.ends_with(b"~") {
            break;
        }
        items = before;
    }
    items.iter().copied().filter(|&byte| !is_space(byte) && !byte.is_ascii_whitespace()).collect()
}

/// Whether `text` starts with an item.
pub(in crate::read) fn starts_text(text: &[u8]) -> bool {
    let Some(item) = text.trim_ascii_start().strip_prefix(b".") else { return false };
    let (name, rest) = item.split_at(item.iter().take_while(|b| b.is_ascii_alphabetic()).count());
    match (name, rest.trim_ascii_start()) {
        ([], [b'~', rest @ ..]) => matches!(rest.trim_ascii_start(), [] | [b'R' | b'r', ..]),
        ([_, ..], [b'~', ..]) | (_, [b'%', b'7', b'E', ..]) => true,
        // A row of a board may start with a blank, a letter, and an `x` for a blank.
        ([b'A'..=b'Z', b'a'..=b'w', ..], [] | [b'.' | b'#' | b'%', ..]) => true,
        _ => false,
    }
}

/// A line of items, without its spaces and its comment.
struct Part {
    text: Vec<u8>,
    place: Place,
    follows_gap: bool,
    may_be_whole: bool,
}

impl Part {
    fn of(line: &Line, follows_gap: bool) -> Self {
        let span = line.trim(line.all());
        let text = items_of(&line.text[span.clone()]);
        let may_be_whole = line.text.starts_with(b".")
            && (text.len() >= MIN_LONE_ITEM || text.iter().skip(1).any(|&byte| byte == b'.'));
        Self { text, place: line.at(span.start), follows_gap, may_be_whole }
    }

    /// What one puzzle says only once: a given in a cell, a cage from a cell, and any other item.
    fn statements(&self) -> Vec<&[u8]> {
        let mut statements = Vec::new();
        for item in self.text.split(|&byte| byte == b'.').skip(1).filter(|item| !item.is_empty()) {
            let mut words = item.split(|&byte| byte == b'~');
            match words.next() {
                Some(b"") => {
                    statements.extend(words.filter(|given| given.len() == 6).map(|g| &g[..5]))
                }
                Some(b"Cage") => statements.extend(words.nth(1)),
                _ => statements.push(item),
            }
        }
        statements
    }
}

#[derive(Default)]
pub(in crate::read::variants) struct Lines {
    parts: Vec<Part>,
    bytes: usize,
    /// The statements of the parts but the last, which need not be known until another follows.
    stated: BTreeSet<Vec<u8>>,
    follows_gap: bool,
    /// Each line is a puzzle.
    is_list: bool,
}

impl Lines {
    /// Whether `line` is empty or a comment.
    pub fn passes_over(&mut self, line: &Line) -> bool {
        let text = &line.text[line.trim(line.all())];
        self.follows_gap |= text.is_empty();
        matches!(text, [] | [b'#', ..] | [b'/', b'/', ..])
    }

    /// Takes `line` if it holds items, or goes on with the last of them.
    pub fn take(&mut self, line: &Line, emit: &mut impl FnMut(Outcome)) -> bool {
        let text = line.text.trim_ascii();
        let awaits_argument = self.parts.last().is_some_and(|last| last.text.ends_with(b"~"));
        let is_name = matches!(text, [b'.', name @ ..] if name.iter().all(u8::is_ascii_alphabetic));
        let goes_on = !self.parts.is_empty()
            && text.iter().all(|&byte| is_part(byte))
            && (awaits_argument || is_name || text.contains(&b'~'));
        if !starts_text(text) && !goes_on {
            return false;
        }
        let part = Part::of(line, std::mem::take(&mut self.follows_gap));
        if !self.is_list && self.bytes <= MAX_LINE_BYTES && self.is_restated_by(&part) {
            self.start_puzzle_at(&part, emit);
        }
        if self.is_list {
            emit(puzzle_of(&[part]));
        } else {
            self.bytes += part.text.len() + size_of::<Part>();
            self.parts
                .extend((self.bytes <= MAX_LINE_BYTES || self.parts.is_empty()).then_some(part));
        }
        true
    }

    fn is_restated_by(&mut self, part: &Part) -> bool {
        let Some(last) = self.parts.last() else { return false };
        self.stated.extend(last.statements().into_iter().map(Vec::from));
        part.statements().into_iter().any(|statement| self.stated.contains(statement))
    }

    /// Yields the puzzles before that of `part`, if lines or paragraphs can be told to be puzzles.
    fn start_puzzle_at(&mut self, part: &Part, emit: &mut impl FnMut(Outcome)) {
        if part.may_be_whole && self.parts.iter().all(|part| part.may_be_whole) {
            self.is_list = true;
            return self.parts.drain(..).for_each(|part| emit(puzzle_of(&[part])));
        }
        let gaps = self.parts.iter().chain([part]).map(|part| part.follows_gap).enumerate();
        let Some((paragraph, _)) = gaps.skip(1).filter(|&(_, gap)| gap).last() else { return };
        let earlier: Vec<_> = self.parts.drain(..paragraph).collect();
        emit(puzzle_of(&earlier));
        self.bytes = self.parts.iter().map(|part| part.text.len() + size_of::<Part>()).sum();
        self.stated = self.parts.iter().flat_map(Part::statements).map(Vec::from).collect();
    }

    pub fn flush(&mut self, emit: &mut impl FnMut(Outcome)) {
        match self.parts.first() {
            None => {}
            Some(first) if self.bytes > MAX_LINE_BYTES => {
                emit(Err(first.place.error(Cause::LongText)))
            }
            Some(first) if self.parts.len() > 1 && self.parts.iter().all(|p| p.may_be_whole) => {
                emit(Err(first.place.error(Cause::Unclear(
                    "these lines may be one puzzle or several: put a title between puzzles, or \
                     indent the lines that continue one",
                ))))
            }
            Some(_) => emit(puzzle_of(&self.parts)),
        }
    }
}

fn puzzle_of(parts: &[Part]) -> Outcome {
    let texts: Vec<_> = parts.iter().map(|part| &part.text[..]).collect();
    Draft::at(parts[0].place, read(&texts.concat()))
}
