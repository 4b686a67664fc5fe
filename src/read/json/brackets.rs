//! Where a value in brackets ends, on one line or many, and its spelling as JSON.
//!
//! Single quotes, bare words, comments, missing or spare commas and any kind of bracket become
//! JSON's. A long list or object is searched in parts: what has come of it is closed for the
//! parser, and then dropped, while the text that leads to it stays.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::search::Search;
use crate::model::{Cause, MAX_LINE_BYTES, Result};
use crate::read::alphabet::Alphabet;
use crate::read::cells::Content;
use crate::read::draft::{Draft, Outcome};
use crate::read::line::{Line, Place, count, find, is_bracket, is_letter, is_quote, is_space};

const MAX_DEPTH: usize = 32;

/// A list or an object that has grown to this is a collection, and is searched in parts.
const PART_BYTES: usize = 1 << 16;

/// A list or an object that is open.
#[derive(Default)]
struct Open {
    /// The offset of its bracket in the JSON.
    start: usize,
    /// It opened with `{`, as an object does, and a list in C.
    is_brace: bool,
    is_object: bool,
    holds_lists: bool,
    /// How many of its items are large enough to be puzzles, and where the last of those ends.
    large_items: usize,
    end_of_large_item: usize,
}

#[derive(Default)]
pub(in crate::read) struct Brackets {
    pub found: Vec<Outcome>,
    json: Vec<u8>,
    /// The offset of each value in the JSON, and its place in the input.
    places: Vec<(usize, Place)>,
    open: Vec<Open>,
    /// The quote of a string that is open, and its offset in the JSON.
    string: Option<(u8, usize)>,
    /// The JSON before this offset has been searched.
    fresh: usize,
    /// Something has come of the current line.
    has_found: bool,
}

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
fn starts_with_word(text: &[u8]) -> bool {
    let length = text.iter().take(20).take_while(|&&byte| is_letter(byte)).count();
    Content::of(&text[..length]).is_word()
        && text[..length].iter().any(|byte| !b"xX".contains(byte))
        && !matches!(&text[..length], b"true" | b"false")
        && !matches!(text.get(length), Some(b':' | b'(' | b'!' | b'.' | b'='))
}

fn separates_values(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b',' | b';' | b':' | b'|' | b'=')
}

impl Brackets {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Closes what was left open, if `line` cannot be a part of it.
    pub fn end_unless_continued(&mut self, line: &Line, alphabet: &Alphabet) {
        let Some((outer, inner)) = self.open.first().zip(self.open.last()) else { return };
        let text = &line.text[line.trim(line.all())];
        let is_flat_list = !inner.is_object && !inner.holds_lists && inner.large_items == 0;
        let is_next_record = outer.is_object
            && inner.is_object
            && line.text.starts_with(b"{")
            && self.json.last() != Some(&b':');
        if is_next_record || !inner.is_object && starts_with_word(text) {
            self.end(alphabet);
        } else if is_flat_list
            && matches!(text, [b'[' | b'{' | b'(', ..])
            && self.open.iter().all(|open| !open.is_object)
            && count(&self.json[inner.start..], |byte| byte == b',') >= 3
        {
            self.close(alphabet);
        }
    }

    /// Reads `line` from `at`, and says whether it was lists or objects and not other text.
    pub fn read(
        &mut self,
        line: &Line,
        mut at: usize,
        starts_line: bool,
        ends_line: bool,
        alphabet: &Alphabet,
    ) -> Result<bool> {
        let was_open = self.is_open();
        self.has_found &= !starts_line;
        while at < line.text.len() {
            if !self.is_open() {
                // As among fields, the first list that is a puzzle decides its line. But each
                // object stands for itself.
                let next = if self.has_found {
                    find(&line.text[at..], "{\"")
                } else {
                    opening(&line.text[at..])
                };
                let Some(next) = next else { break };
                at += next;
            }
            at = self.read_token(line, at, alphabet)?;
            if self.open.len() > MAX_DEPTH || self.json.len() > 2 * MAX_LINE_BYTES {
                let is_deep = self.open.len() > MAX_DEPTH;
                self.fail(if is_deep {
                    Cause::Unsupported("a list nested so deeply")
                } else {
                    Cause::LongLine
                });
                return Ok(true);
            }
        }
        if ends_line && self.string.is_some() {
            self.end(alphabet);
        }
        Ok(was_open || self.is_open() || self.has_found)
    }

    /// Reads the bracket, string or word at `at`, and returns where it ends.
    fn read_token(&mut self, line: &Line, at: usize, alphabet: &Alphabet) -> Result<usize> {
        if let Some((quote, start)) = self.string {
            return self.read_string(line, at, quote, start, alphabet);
        }
        match line.text[at..] {
            [bracket @ (b'[' | b'{' | b'('), ..] => {
                let start = self.start_value(line.at(at), b"");
                self.json.push(b'[');
                self.open.push(Open { start, is_brace: bracket == b'{', ..Open::default() });
            }
            [b']' | b'}' | b')', ..] => self.close(alphabet),
            [b'#', ..] | [b'/', b'/', ..] => return Ok(line.text.len()),
            [b':', ..] => {
                if let Some(open) = self.open.last_mut().filter(|open| open.is_brace) {
                    open.is_object = true;
                    self.json[open.start] = b'{';
                    self.json.push(b':');
                }
            }
            [byte, ..] if separates_values(byte) => {}
            [quote, ..] if is_quote(quote) => {
                self.string = Some((quote, self.start_value(line.at(at + 1), b"\"")));
            }
            _ => return self.read_word(line, at, alphabet),
        }
        Ok(at + 1)
    }

    fn read_string(
        &mut self,
        line: &Line,
        from: usize,
        quote: u8,
        start: usize,
        alphabet: &Alphabet,
    ) -> Result<usize> {
        let mut end = from;
        while let Some(next) =
            line.text.get(end..).and_then(|rest| memchr::memchr2(quote, b'\\', rest))
        {
            end += next;
            if line.text[end] == quote {
                self.push_text(line.original(from..end), quote)?;
                self.json.push(b'"');
                self.string = None;
                self.end_value(start, false, alphabet);
                return Ok(end + 1);
            }
            end += 2;
        }
        self.push_text(line.original(from..line.text.len()), quote)?;
        Ok(line.text.len())
    }

    fn read_word(&mut self, line: &Line, at: usize, alphabet: &Alphabet) -> Result<usize> {
        let ends = |&byte: &u8| separates_values(byte) || is_bracket(byte) || is_quote(byte);
        let word = line.text[at..].split(ends).next().unwrap_or_default();
        let is_key = self.open.last().is_some_and(|open| open.is_brace)
            && line.text[at + word.len()..].trim_ascii_start().starts_with(b":");
        let is_json = matches!(
            word,
            b"true" | b"false" | b"null" | [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']
        );
        let quote: &[u8] = if is_json && !is_key { b"" } else { b"\"" };
        let start = self.start_value(line.at(at), quote);
        self.json.try_reserve(word.len())?;
        self.json.extend(
            word.iter()
                .map(|&byte| if byte.is_ascii_graphic() && byte != b'\\' { byte } else { b'~' }),
        );
        self.json.extend(quote);
        self.end_value(start, false, alphabet);
        Ok(at + word.len())
    }

    /// Adds the content of a string, as JSON must have it.
    fn push_text(&mut self, bytes: &[u8], quote: u8) -> Result<()> {
        let mut text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        if quote != b'"' {
            text = text.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"").into();
        }
        self.json.try_reserve(text.len())?;
        self.json.extend(text.bytes().map(|byte| byte.max(b' ')));
        Ok(())
    }

    /// Starts a value that stands at `place`, and returns the offset of its content.
    fn start_value(&mut self, place: Place, quote: &[u8]) -> usize {
        if !matches!(self.json.last(), None | Some(b'[' | b'{' | b':')) {
            self.json.push(b',');
        }
        self.json.extend(quote);
        self.places.push((self.json.len(), place));
        self.json.len()
    }

    fn close(&mut self, alphabet: &Alphabet) {
        let Some(mut closed) = self.open.pop() else { return };
        if closed.is_brace && closed.start + 1 == self.json.len() {
            closed.is_object = true;
            self.json[closed.start] = b'{';
        }
        self.json.push(if closed.is_object { b'}' } else { b']' });
        let Some(outer) = self.open.last_mut() else {
            self.search(alphabet);
            return self.clear();
        };
        outer.holds_lists = true;
        let is_flat_list = !closed.is_object && !closed.holds_lists && closed.large_items == 0;
        self.end_value(closed.start, is_flat_list, alphabet);
    }

    /// Searches what has come of the innermost list or object, if it need not wait for its end.
    fn end_value(&mut self, start: usize, is_flat_list: bool, alphabet: &Alphabet) {
        let end = self.json.len();
        let is_large = end - start >= 81 && !is_flat_list;
        let is_in_lists = is_large && self.open.iter().all(|open| !open.is_object);
        let Some(open) = self.open.last_mut() else { return };
        open.large_items += usize::from(is_large);
        if is_large {
            open.end_of_large_item = end;
        }
        // Of two grids, the second may be the solution of the first.
        let is_due = is_in_lists && (open.large_items > 2 || self.json[start] == b'{');
        let is_key = open.is_object
            && !self.json[..start].ends_with(b":")
            && !self.json[..start].ends_with(b":\"");
        let is_long = end - open.start > PART_BYTES && !is_key;
        if is_due && !open.is_brace || is_long {
            let kept = open.start + 1;
            self.search(alphabet);
            self.json.truncate(kept);
            self.places.truncate(self.places.partition_point(|&(offset, _)| offset < kept));
            self.open.iter_mut().for_each(|open| open.end_of_large_item = 0);
            self.fresh = kept;
        }
    }

    /// Parses the JSON, with what is still open closed, and keeps the puzzles that are new.
    fn search(&mut self, alphabet: &Alphabet) {
        let fresh = self.fresh..self.json.len();
        self.json
            .extend(self.open.iter().rev().map(|open| if open.is_object { b'}' } else { b']' }));
        let value = match serde_json::from_slice::<&RawValue>(&self.json) {
            Ok(value) => value,
            Err(error) => {
                let reason = error.to_string();
                let reason = reason.split(" at line ").next().unwrap_or_default();
                return self.report(error.column().saturating_sub(1), Cause::Json(reason.into()));
            }
        };
        for found in (Search { json: value.get(), fresh }).puzzles(value, alphabet) {
            if found.offset >= self.fresh {
                self.has_found = true;
                self.found.push(match found.outcome {
                    Ok(draft) => Ok(Draft { place: self.place_of(draft.place.offset), ..draft }),
                    Err(error) => Err(self.place_of(error.column - 1).error(error.cause)),
                });
            }
        }
    }

    fn place_of(&self, offset: usize) -> Place {
        let index = self.places.partition_point(|&(start, _)| start <= offset);
        let (start, place) = self.places[index.saturating_sub(1)];
        Place { offset: place.offset + offset.saturating_sub(start), ..place }
    }

    /// Yields an error for JSON that cannot be read, unless it is nothing like a puzzle.
    fn report(&mut self, offset: usize, cause: Cause) {
        let text = &self.json[self.fresh.min(self.json.len())..];
        if self.fresh > 0
            || count(text, |byte| byte.is_ascii_digit() || byte == b'.') >= 17
            || find(text, "\"puzzle\"").is_some()
        {
            self.has_found = true;
            self.found.push(Err(self.place_of(offset).error(cause)));
        }
    }

    fn fail(&mut self, cause: Cause) {
        self.has_found = true;
        self.found.push(Err(self.place_of(self.json.len()).error(cause)));
        self.clear();
    }

    /// Ends what is open. A list is read as far as it goes, but what is lost of an object may have
    /// been its puzzle or one of its rules.
    pub fn end(&mut self, alphabet: &Alphabet) {
        if self.open.iter().all(|open| !open.is_object && !(open.is_brace && self.string.is_some()))
        {
            self.json.extend(self.string.take().map(|_| b'"'));
            while self.is_open() {
                self.close(alphabet);
            }
            return;
        }
        let earlier = self.found.len();
        self.report(self.open[self.open.len() - 1].start, Cause::Json("it ends too soon".into()));
        let error = self.found.split_off(earlier);
        // The puzzles of a collection that came before the damage are whole.
        if let Some(depth) =
            self.open.iter().position(|open| !open.is_brace && open.end_of_large_item > 0)
        {
            self.json.truncate(self.open[depth].end_of_large_item);
            self.open.truncate(depth + 1);
            self.search(alphabet);
        }
        self.found.extend(error);
        self.clear();
    }

    fn clear(&mut self) {
        self.json.clear();
        self.places.clear();
        self.open.clear();
        self.string = None;
        self.fresh = 0;
    }
}
