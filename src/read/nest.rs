//! Brackets, on one line or many: JSON, and the lists of Python, C and their like.

use super::Cause;
use super::cells::{Sign, Slot};
use super::line::{Line, Span, is_bracket, is_letter, is_quote, is_space};
use super::list::{Closed, List};
use super::object::{Found, Item, Object, Text};
use super::results::Results;
use super::rows::Lead;

const MOST_DEPTH: usize = 32;

enum Content {
    List(List),
    Object(Object),
}

/// The brackets that are open, outermost first.
#[derive(Default)]
pub(super) struct Nest {
    open: Vec<Content>,
    /// What came before the outermost.
    pub(super) lead: Lead,
    /// Something has come of the current line.
    has_yielded: bool,
}

/// Where a list or an object opens in `span`.
pub(super) fn opening(line: &Line, span: Span) -> Option<usize> {
    span.into_iter().find(|&at| match line.text[at] {
        b'[' | b'(' => !starts_with_word(line.text[at + 1..].trim_ascii_start()),
        byte => byte == b'{',
    })
}

/// Whether `text` starts with a word that is no cell, key or call.
#[inline(never)]
fn starts_with_word(text: &[u8]) -> bool {
    let length = text.iter().take(20).take_while(|&&byte| is_letter(byte)).count();
    matches!(Sign::of(&text[..length]), Sign::Word(_))
        && text[..length].iter().any(|byte| !b"xX".contains(byte))
        && !matches!(text.get(length), Some(b':' | b'(' | b'!' | b'.' | b'='))
}

impl Nest {
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Closes what was left open, if `line` cannot be part of it.
    pub(super) fn close_unless_continued(&mut self, line: &Line, results: &mut Results) {
        let text = &line.text[line.trim(line.all())];
        let is_list = matches!(self.open.last(), Some(Content::List(_)));
        let is_next_record =
            line.text.starts_with(b"{") && matches!(self.open[..], [Content::Object(_), ..]);
        if is_next_record || is_list && starts_with_word(text) {
            self.close_all(results);
        } else if matches!(text, [b'[' | b'{' | b'(', ..])
            && matches!(self.open.last(), Some(Content::List(list)) if list.is_row())
        {
            self.close(true, results);
        }
    }

    /// Reads `line` from `start`, and says whether it was lists or objects and not other text.
    pub(super) fn read(&mut self, line: &Line, start: usize, results: &mut Results) -> bool {
        let was_open = self.is_open();
        self.has_yielded = false;
        let mut at = start;
        while let Some(&byte) = line.text.get(at) {
            at = match byte {
                _ if !self.is_open() && at > start && !self.reopens(line, &mut at) => break,
                _ if matches!(line.text[at], b'[' | b'{' | b'(') => {
                    if self.open.len() == MOST_DEPTH {
                        self.open.clear();
                        results.push(Err(line
                            .at(at)
                            .error(Cause::Unsupported("a list nested so deeply"))));
                        return true;
                    }
                    self.open.push(Content::List(List::default()));
                    at + 1
                }
                b']' | b'}' | b')' => {
                    self.close(false, results);
                    at + 1
                }
                b'#' => break,
                b'/' if line.text[at..].starts_with(b"//") => break,
                _ if parts_values(byte) => at + 1,
                _ => self.read_value(line, at, results),
            };
        }
        was_open || self.is_open() || self.has_yielded
    }

    /// Moves `at` to the next opening on the line. As among fields, the first list that is a puzzle
    /// decides; but each object stands for itself.
    fn reopens(&self, line: &Line, at: &mut usize) -> bool {
        let next = opening(line, *at..line.text.len());
        let is_object = |next: usize| line.text[next..].starts_with(b"{\"");
        next.filter(|&next| !self.has_yielded || is_object(next)).map(|next| *at = next).is_some()
    }

    /// Reads the string or bare word at `start`, and returns where it ends.
    fn read_value(&mut self, line: &Line, start: usize, results: &mut Results) -> usize {
        let (span, end) = extent_of_value(line, start);
        let is_cut = end > line.text.len();
        let is_string = is_quote(line.text[start]);
        let next = line.text.get(end..).and_then(|rest| rest.iter().find(|&&byte| !is_space(byte)));
        let text =
            Text { place: line.at(span.start), bytes: line.original(span.clone()), is_string };
        let Some(content) = self.open.last_mut() else { return end };
        let item = match content {
            _ if next == Some(&b':') => {
                if let Content::List(list) = content {
                    *content = Content::Object(Object::new(list.has_held_a_puzzle()));
                }
                if let Content::Object(object) = content {
                    object.set_key(&line.text[span]);
                }
                None
            }
            Content::Object(object) => object.set_text(&text),
            Content::List(_) if is_cut && span.is_empty() => None,
            Content::List(list) => {
                list.add(Slot::of_word(line, line.trim(span)), &text, &results.rules)
            }
        };
        if let Some(item) = item {
            self.hand_over(Closed::Item(item), results);
        }
        if is_cut {
            self.close_all(results);
        }
        end
    }

    /// `is_cut` says that the closing bracket is missing.
    fn close(&mut self, is_cut: bool, results: &mut Results) {
        match self.open.pop() {
            Some(Content::List(list)) => {
                for closed in list.close(&results.rules) {
                    self.hand_over(closed, results);
                }
            }
            Some(Content::Object(object)) => {
                for found in object.close(is_cut, &results.rules) {
                    self.hand_over(Closed::Item(Item::Read(found)), results);
                }
            }
            None => {}
        }
    }

    #[inline(never)]
    pub(super) fn close_all(&mut self, results: &mut Results) {
        while self.is_open() {
            self.close(true, results);
        }
    }

    /// Gives a value to the innermost list or object.
    fn hand_over(&mut self, closed: Closed, results: &mut Results) {
        let depth = self.open.len();
        match (self.open.last_mut(), closed) {
            (Some(Content::Object(object)), Closed::Row(row)) => {
                object.set_row(&row, &results.rules)
            }
            (Some(Content::Object(object)), Closed::Item(item)) => {
                let passed = object.set_item(item, true, &results.rules);
                self.pass_up(passed, depth - 1, results);
            }
            (Some(Content::List(list)), closed) => {
                let passed = list.add_inner(closed, &results.rules);
                self.pass_up(passed, depth - 1, results);
            }
            (None, Closed::Item(item)) => {
                let found = item.read(&results.rules);
                self.pass_up(found.into_iter().collect(), 0, results);
            }
            // A row on its own is read again, as a line of a grid.
            (None, Closed::Row(_)) => {}
        }
    }

    /// Passes puzzles out through the outermost `depth` brackets, where an object may hold them.
    fn pass_up(&mut self, mut passed: Vec<Found>, depth: usize, results: &mut Results) {
        for content in self.open[..depth].iter_mut().rev() {
            if let Content::Object(object) = content {
                for found in std::mem::take(&mut passed) {
                    passed.extend(object.set_item(Item::Read(found), false, &results.rules));
                }
            }
        }
        for Found { outcome, may_be_solution } in passed {
            let mut lead = std::mem::take(&mut self.lead);
            lead.announces_solution |= may_be_solution;
            results.push_with(outcome, lead);
            self.has_yielded = true;
        }
    }
}

fn parts_values(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b',' | b';' | b':' | b'|' | b'=')
}

/// What the value at `start` holds, and where it ends: past the line, if a string is left open.
fn extent_of_value(line: &Line, start: usize) -> (Span, usize) {
    let (text, quote) = (line.text, line.text[start]);
    if !is_quote(quote) {
        let ends = |&byte: &u8| parts_values(byte) || is_bracket(byte) || is_quote(byte);
        let end = text[start..].iter().position(ends).map_or(text.len(), |length| start + length);
        return (start..end, end);
    }
    let mut at = start + 1;
    while let Some(skip) = text.get(at..).and_then(|rest| memchr::memchr2(quote, b'\\', rest)) {
        if text[at + skip] == quote {
            return (start + 1..at + skip, at + skip + 1);
        }
        at += skip + 2;
    }
    (start + 1..text.len(), text.len() + 1)
}
