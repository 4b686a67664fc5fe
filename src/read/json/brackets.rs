//! Where a value in brackets ends, on one line or many.
//!
//! Single quotes, bare words, comments, missing or spare commas and any kind of bracket become
//! JSON's. A long list or object is searched in parts: what has come of it is closed for the
//! parser, and then dropped, while the text that leads to it stays.

use super::edges::{MAX_DEPTH, may_be_one_value, opening, starts_with_word};
use super::node::Node;
use super::record_keys::RecordKeys;
use super::search::{Search, end_of_rules};
use super::siblings::Siblings;
use super::spelling::Json;
use crate::model::{Cause, Error, MAX_LINE_BYTES, Result};
use crate::read::alphabet::Alphabet;
use crate::read::bytes::{count, end_of_string, find, is_bracket, is_quote, is_space};
use crate::read::draft::{Draft, Outcome};
use crate::read::line::Line;

/// A list or an object that has grown to this is a collection, and is searched in parts.
const PART_BYTES: usize = MAX_LINE_BYTES;

/// What is held of one value, with the text that leads to its current part.
const MAX_HELD_BYTES: usize = 4 * PART_BYTES;

/// A list or an object that is open.
#[derive(Default)]
struct Open {
    /// The offset of its bracket in the JSON.
    start: usize,
    /// Where its current part starts.
    part: usize,
    /// It opened with `{`, as an object does, and a list in C.
    is_brace: bool,
    is_object: bool,
    holds_lists: bool,
    /// How many of its items are large enough to be puzzles.
    large_items: usize,
}

#[derive(Default)]
pub(in crate::read) struct Brackets {
    pub found: Vec<(Outcome, Option<Siblings>)>,
    pub keeps_siblings: bool,
    pub record_keys: RecordKeys,
    json: Json,
    open: Vec<Open>,
    /// The quote of a string that is open, and its offset in the JSON.
    string: Option<(u8, usize)>,
    /// The JSON before this offset has been searched.
    fresh: usize,
    /// Something has come of the current line.
    has_found: bool,
    /// The last line ended where a value must follow.
    awaits_value: bool,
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
    pub fn end_unless_continued(&mut self, line: &Line, alphabet: &Alphabet) -> Result<()> {
        let Some((outer, inner)) = self.open.first().zip(self.open.last()) else { return Ok(()) };
        let text = &line.text[line.trim(line.all())];
        let is_flat_list = !inner.is_object && !inner.holds_lists && inner.large_items == 0;
        let is_next_record = outer.is_object && line.text.starts_with(b"{") && !self.awaits_value;
        if is_next_record || !inner.is_object && starts_with_word(text) {
            self.end(alphabet)?;
        } else if is_flat_list
            && matches!(text, [b'[' | b'{' | b'(', ..])
            && self.open.iter().all(|open| !open.is_object)
            && count(&self.json.bytes[inner.start..], |byte| byte == b',') >= 3
        {
            self.close(alphabet)?;
        }
        Ok(())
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
        if !was_open && starts_line && ends_line && self.read_json(line, at, alphabet)? {
            return Ok(self.has_found);
        }
        while at < line.text.len() {
            if !self.is_open() {
                // As among fields, the first list that is a puzzle decides its line. But each
                // object stands for itself.
                let rest = &line.text[at..];
                let next = if self.has_found { find(rest, "{\"") } else { opening(rest) };
                let Some(next) = next else { break };
                at += next;
            }
            at = self.read_token(line, at, alphabet)?;
            if self.open.len() > MAX_DEPTH {
                return Ok(self.fail(Cause::Unsupported("a list nested so deeply")));
            } else if self.json.bytes.len() > MAX_HELD_BYTES {
                return Ok(self.fail(Cause::LongLine));
            }
        }
        if let Some(last) = line.text.trim_ascii_end().last() {
            self.awaits_value = b"[,:".contains(last);
        }
        if ends_line && self.string.is_some() {
            self.end(alphabet)?;
        }
        Ok(was_open || self.is_open() || self.has_found)
    }

    /// Reads the rest of `line` as it stands, if that is one value which needs no respelling.
    fn read_json(&mut self, line: &Line, at: usize, alphabet: &Alphabet) -> Result<bool> {
        let text = line.text[at..].trim_ascii_end();
        if !line.is_ascii() || !may_be_one_value(text) {
            return Ok(false);
        }
        self.json.push_verbatim(text, line.at(at))?;
        let is_json = self.search(alphabet)?.is_none();
        self.clear();
        Ok(is_json)
    }

    /// Reads the bracket, string or word at `at`, and returns where it ends.
    fn read_token(&mut self, line: &Line, at: usize, alphabet: &Alphabet) -> Result<usize> {
        if let Some((quote, start)) = self.string {
            let end = end_of_string(line.text, at, quote);
            self.json.push_text(line.original(at..end.unwrap_or(line.text.len())), quote)?;
            let Some(end) = end else { return Ok(line.text.len()) };
            self.json.bytes.push(b'"');
            self.string = None;
            self.end_value(start, false, alphabet)?;
            return Ok(end + 1);
        }
        match line.text[at..] {
            [bracket @ (b'[' | b'{' | b'('), ..] => {
                let start = self.json.start_value(line.at(at), false)?;
                self.json.bytes.push(b'[');
                let is_brace = bracket == b'{';
                self.open.push(Open { start, part: start, is_brace, ..Open::default() });
            }
            [b']' | b'}' | b')', ..] => self.close(alphabet)?,
            [b'#', ..] | [b'/', b'/', ..] => return Ok(line.text.len()),
            [b':', ..] => {
                if let Some(open) = self.open.last_mut().filter(|open| open.is_brace) {
                    open.is_object = true;
                    self.json.bytes[open.start] = b'{';
                    self.json.bytes.push(b':');
                }
            }
            [byte, ..] if separates_values(byte) => {}
            [quote, ..] if is_quote(quote) => {
                self.string = Some((quote, self.json.start_value(line.at(at + 1), true)?));
            }
            _ => return self.read_word(line, at, alphabet),
        }
        Ok(at + 1)
    }

    fn read_word(&mut self, line: &Line, at: usize, alphabet: &Alphabet) -> Result<usize> {
        let ends = |&byte: &u8| separates_values(byte) || is_bracket(byte) || is_quote(byte);
        let word = line.text[at..].split(ends).next().unwrap_or_default();
        let is_key = self.open.last().is_some_and(|open| open.is_brace)
            && line.text[at + word.len()..].trim_ascii_start().starts_with(b":");
        let start = self.json.push_word(word, line.at(at), is_key)?;
        self.end_value(start, false, alphabet)?;
        Ok(at + word.len())
    }

    fn close(&mut self, alphabet: &Alphabet) -> Result<()> {
        let Some(mut closed) = self.open.pop() else { return Ok(()) };
        if closed.is_brace && closed.start + 1 == self.json.bytes.len() {
            closed.is_object = true;
            self.json.bytes[closed.start] = b'{';
        }
        self.json.bytes.push(if closed.is_object { b'}' } else { b']' });
        let Some(outer) = self.open.last_mut() else {
            self.search_or_report(alphabet)?;
            self.clear();
            return Ok(());
        };
        outer.holds_lists = true;
        let is_flat_list = !closed.is_object && !closed.holds_lists && closed.large_items == 0;
        self.end_value(closed.start, is_flat_list, alphabet)
    }

    /// Searches what has come of the innermost list or object, if it need not wait for its end.
    fn end_value(&mut self, start: usize, is_flat_list: bool, alphabet: &Alphabet) -> Result<()> {
        let end = self.json.bytes.len();
        let is_large = end - start >= 81 && !is_flat_list;
        let is_in_lists = is_large && self.open.iter().all(|open| !open.is_object);
        let Some(open) = self.open.last_mut() else { return Ok(()) };
        open.large_items += usize::from(is_large);
        // Of two grids, the second may be the solution of the first.
        let is_due = is_in_lists && (open.large_items > 2 || self.json.bytes[start] == b'{');
        let is_key = open.is_object
            && !self.json.bytes[..start].ends_with(b":")
            && !self.json.bytes[..start].ends_with(b":\"");
        let is_long = end - open.part > PART_BYTES && !is_key;
        if is_due && !open.is_brace || is_long {
            // An object keeps its rules, for the puzzles that are still to come.
            let mut kept = open.start + 1;
            if open.is_object {
                self.json.bytes.push(b'}');
                kept = open.start + end_of_rules(&self.json.bytes[open.start..])?.unwrap_or(1);
                self.json.bytes.pop();
            }
            open.part = kept;
            self.search_or_report(alphabet)?;
            self.json.truncate(kept);
            self.fresh = kept;
        }
        Ok(())
    }

    fn search_or_report(&mut self, alphabet: &Alphabet) -> Result<()> {
        if let Some(error) = self.search(alphabet)? {
            let reason = error.to_string();
            let reason = reason.split(" at line ").next().unwrap_or_default();
            self.report(error.column().saturating_sub(1), Cause::Json(reason.into()));
        }
        Ok(())
    }

    /// Keeps the new puzzles of the JSON, with what is still open closed, or returns its fault.
    fn search(&mut self, alphabet: &Alphabet) -> Result<Option<serde_json::Error>> {
        let fresh = self.fresh..self.json.bytes.len();
        let closers = self.open.iter().rev().map(|open| if open.is_object { b'}' } else { b']' });
        self.json.bytes.extend(closers);
        let json = str::from_utf8(&self.json.bytes).unwrap_or_default();
        let root = match Node::parse(json) {
            Err(error) if error.is_data() => return Err(Error::NoMemory),
            Err(error) => return Ok(Some(error)),
            Ok(root) => root,
        };
        let search = Search {
            json,
            fresh,
            keeps_siblings: self.keeps_siblings,
            record_keys: &self.record_keys,
        };
        for found in search.puzzles(root, alphabet)? {
            if found.offset >= self.fresh {
                self.has_found = true;
                self.found.try_reserve(2)?;
                let outcome = match found.outcome {
                    Ok(draft) => {
                        Ok(Draft { place: self.json.place_of(draft.place.offset), ..draft })
                    }
                    Err(error) => Err(self.json.place_of(error.column - 1).error(error.cause)),
                };
                self.found.push((outcome, found.siblings));
            }
        }
        Ok(None)
    }

    /// Yields an error for JSON that cannot be read, unless it is nothing like a puzzle.
    fn report(&mut self, offset: usize, cause: Cause) {
        let text = &self.json.bytes[self.fresh.min(self.json.bytes.len())..];
        if self.fresh > 0
            || count(text, |byte| byte.is_ascii_digit() || byte == b'.') >= 17
            || find(text, "\"puzzle\"").is_some()
        {
            self.has_found = true;
            self.found.push((Err(self.json.place_of(offset).error(cause)), None));
        }
    }

    /// Gives up what is open and the rest of its line, which that decides.
    fn fail(&mut self, cause: Cause) -> bool {
        self.has_found = true;
        self.found.push((Err(self.json.place_of(self.json.bytes.len()).error(cause)), None));
        self.clear();
        true
    }

    /// Ends what is open. A list is read as far as it goes, but what is lost of an object may have
    /// been its puzzle or one of its rules.
    pub fn end(&mut self, alphabet: &Alphabet) -> Result<()> {
        let may_be_object = |open: &Open| open.is_object || open.is_brace && self.string.is_some();
        if !self.open.iter().any(may_be_object) {
            self.json.bytes.extend(self.string.take().map(|_| b'"'));
            while self.is_open() {
                self.close(alphabet)?;
            }
            return Ok(());
        }
        self.report(self.open[self.open.len() - 1].start, Cause::Json("it ends too soon".into()));
        self.clear();
        Ok(())
    }

    fn clear(&mut self) {
        self.json.truncate(0);
        self.open.clear();
        self.string = None;
        self.fresh = 0;
    }
}
