//! A table whose header names the puzzle's column.

use std::borrow::Cow;

use csv_core::ReaderBuilder;
use serde_json::Value;

use super::alphabet::Alphabet;
use super::bytes::{DELIMITERS, all, count, find, is_border};
use super::csv_row::{CELL_COLUMNS, CsvRow, numbered_columns};
use super::draft::{Outcome, is_full};
use super::line::{Line, Place};
use super::names::{Role, announces_solution, role_of};
use super::plain::Plain;
use super::rules::Rules;
use super::spreadsheet::is_labelled_total;
use super::text::read_inner;
use crate::model::{Cause, Result, TextError};

/// A quote that is open for more lines was never meant to be.
const MAX_RECORD_LINES: usize = 100;

/// No header is longer, and no more is held of a record whose quote is open.
const MAX_HELD_BYTES: usize = 1 << 15;

pub(super) struct Table {
    pub delimiter: u8,
    csv: csv_core::Reader,
    /// Its header has the delimiter in full width, so a row may too. Otherwise that is text.
    is_full_width: bool,
    width: usize,
    /// The puzzle's column, or a column for each of its cells.
    pub columns: Vec<usize>,
    rule_columns: Vec<(usize, String)>,
    symbols_column: Option<usize>,
    /// Its last column is `error`, as in the tables that the command writes.
    has_errors: bool,
    /// The header is no title that happens to name a puzzle: it names a solution or an id too, or a
    /// row has had a puzzle in the column.
    is_proven: bool,
    has_had_puzzle: bool,
    record: CsvRow,
    /// The lines of a record in which a quote is still open, and where they start.
    open: Option<(Vec<u8>, Place)>,
}

/// What a line is to a table.
pub(super) enum Reading {
    Puzzle(Outcome),
    /// A quoted field goes on in the next line.
    Unfinished,
    /// It has the table's columns, but no puzzle in the right one.
    Vacant(Place),
    /// It has several fields, but may be a note or a line in another form.
    Doubtful(Place),
    Other,
}

impl Table {
    /// A header without the mark of a comment, which NumPy writes before it.
    pub fn names_in(header: &[u8]) -> &[u8] {
        header.strip_prefix(b"# ").unwrap_or(header).trim_ascii_end()
    }

    /// The table that `line` is the header of.
    pub fn under(line: &Line) -> Option<Self> {
        let text = Self::names_in(line.text);
        let is_used = |byte: &u8| text.trim_ascii().contains(byte);
        // A name may hold another delimiter, as `rating, tenths` does in a file with tabs.
        let mut delimiters = DELIMITERS.into_iter().filter(is_used).peekable();
        match delimiters.peek() {
            Some(_) => delimiters.find_map(|delimiter| Self::with_delimiter(line, delimiter)),
            None => Self::with_delimiter(line, b' '),
        }
    }

    fn with_delimiter(line: &Line, delimiter: u8) -> Option<Self> {
        let text = Self::names_in(line.text);
        let names = text.split(|&byte| byte == delimiter);
        // Words between spaces are a title, unless they name both columns.
        if text.len() > MAX_HELD_BYTES
            || delimiter == b' ' && !announces_solution(text)
            || names.clone().all(|name| role_of(name) >= Role::Unknown)
                && names.count() < *CELL_COLUMNS.start()
            || find(text, "://").is_some()
        {
            return None;
        }
        let mut csv = ReaderBuilder::new().delimiter(delimiter).build();
        let mut header = CsvRow::default();
        header.read(&mut csv, delimiter, text);
        let roles: Vec<_> = header.all().map(role_of).collect();
        let claim = |&(column, &role): &(usize, &Role)| (role, header.field(column) != b"puzzle");
        let (column, &role) = roles.iter().enumerate().min_by_key(claim)?;
        let names_both = role < Role::Unknown && roles.contains(&Role::Solution);
        let has_errors = header.all().last() == Some(b"error");
        let cells = numbered_columns(&header);
        if role >= Role::Unknown && cells.is_none() || delimiter == b' ' && !names_both {
            return None;
        }
        let names_more = names_both || header.all().any(|name| name.eq_ignore_ascii_case(b"id"));
        let names = header.all().map(|name| String::from_utf8_lossy(name).into_owned());
        Some(Self {
            delimiter,
            csv,
            is_full_width: !line.as_written().contains(&delimiter),
            width: roles.len(),
            is_proven: cells.is_some()
                || has_errors
                || names_more && delimiter != b' ' && role == Role::Puzzle,
            has_had_puzzle: false,
            has_errors,
            symbols_column: (0..roles.len()).find(|&column| header.field(column) == b"symbols"),
            columns: cells.unwrap_or(vec![column]),
            rule_columns: names.enumerate().filter(|(_, name)| Rules::may_be_under(name)).collect(),
            record: header,
            open: None,
        })
    }

    /// Makes room to read `line`.
    pub fn reserve(&mut self, line: &Line) -> Result<()> {
        self.record.text.clear();
        Ok(self.record.text.try_reserve(line.text.len() + 2 * MAX_HELD_BYTES)?)
    }

    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    pub fn has_rules(&self) -> bool {
        !self.rule_columns.is_empty() || self.symbols_column.is_some()
    }

    /// The puzzle of a record, if it is plain, and quickly and surely found.
    #[inline]
    pub fn plain<'a>(&self, line: &'a [u8]) -> Option<Plain<'a>> {
        let is_first = self.columns[0] == 0;
        let is_simple = self.columns.len() == 1 && !self.has_rules() && self.open.is_none();
        if !is_simple
            || !self.has_had_puzzle
            || !is_first && (self.delimiter == b' ' || is_labelled_total(line))
        {
            return None;
        }
        let mut rest = line;
        for column in 0..self.columns[0] {
            // The first field may start a comment or an error.
            let starts_note = |byte| column == 0 && matches!(byte, b'#' | b'/' | b':');
            let ends = |&byte: &u8| {
                byte == self.delimiter || byte == b'"' || starts_note(byte) || !byte.is_ascii()
            };
            rest = match rest {
                [b'"', content @ ..] => &content[memchr::memchr(b'"', content)? + 1..],
                _ => &rest[rest.iter().position(ends)?..],
            };
            rest = rest.strip_prefix(&[self.delimiter])?;
        }
        let (plain, has_more) = Plain::of_field(rest)?;
        let has_quote = has_more && (rest[0] == b'"' || !all(&rest[81..], |byte| byte != b'"'));
        let may_go_on = has_quote && memchr::memchr_iter(b'"', rest).count() % 2 == 1;
        // A full grid in a later column may be a solution, which takes a closer look.
        (!may_go_on && (is_first || plain.has_blank())).then_some(plain)
    }

    /// Whether a line that starts with `#` is a record, and no comment.
    pub fn claims(&mut self, line: &Line) -> bool {
        if self.open.is_some() {
            return true;
        }
        matches!(line.text.trim_ascii_start(), [b'#', next, ..] if *next != b' ')
            && self.columns[0] > 0
            && (self.is_record(&self.text_of(line)) || self.starts_record(&self.text_of(line)))
    }

    fn text_of<'a>(&self, line: &'a Line) -> Cow<'a, [u8]> {
        if self.is_full_width { line.text.into() } else { line.without_twins_of(self.delimiter) }
    }

    /// Whether `text` has whole fields, and then a quoted one that goes on in the next line.
    fn starts_record(&mut self, text: &[u8]) -> bool {
        !self.record.read(&mut self.csv, self.delimiter, text) && self.record.fields.len() > 1
    }

    fn is_record(&mut self, text: &[u8]) -> bool {
        self.record.read(&mut self.csv, self.delimiter, text)
            && self.record.fields.len() == self.width
            && (self.columns.len() > 1 || self.record.field(self.columns[0]).len() >= 16)
    }

    /// The error for a record whose quote is still open, if `next` cannot be a part of it.
    pub fn abandon(&mut self, next: Option<&Line>) -> Option<TextError> {
        let (held, _) = self.open.as_ref()?;
        let has_room =
            held.len() < MAX_HELD_BYTES && count(held, |byte| byte == b'\n') < MAX_RECORD_LINES;
        let mut stands_alone =
            |text| count(text, |byte| byte == b'"') % 2 == 0 && self.is_record(text);
        if has_room && next.is_some_and(|line| !stands_alone(line.text)) {
            return None;
        }
        self.open
            .take()
            .map(|(_, start)| start.error(Cause::Unclear("a quote that is never closed")))
    }

    pub fn read(&mut self, line: &Line, alphabet: &Alphabet) -> Reading {
        let (mut held, mut place) = self.open.take().unwrap_or((Vec::new(), line.at(0)));
        let own = self.text_of(line);
        if !held.is_empty() {
            held.push(b'\n');
            held.extend_from_slice(&own);
        }
        let text = if held.is_empty() { &own[..] } else { &held };
        if !self.record.read(&mut self.csv, self.delimiter, text)
            && (self.is_proven || self.columns[0] > 0 || Plain::of_field(text).is_some())
        {
            self.open = Some((text.to_vec(), place));
            return Reading::Unfinished;
        }
        let record = &self.record;
        if record.fields.len() < 2 {
            return Reading::Other;
        }
        let offset = record.fields.get(self.columns[0]).map_or(text.len(), |field| field.1);
        let before = &text[..offset];
        place.line += count(before, |byte| byte == b'\n') as u64;
        place.offset = before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let fields = self.columns.iter().map(|&column| record.field(column));
        let cells = fields.collect::<Vec<_>>().join(&b',');
        let stated = self.rules(alphabet);
        let alphabet = stated.as_ref().map_or(alphabet, |(_, own)| own);
        // A shorter field may be an id, or a cell of a grid under a title.
        let is_long = cells.len() >= alphabet.size.map_or(16, |size| 16.min(size * size));
        match is_long.then(|| read_inner(&cells, place, alphabet)).flatten() {
            Some(outcome) => {
                self.is_proven = true;
                self.has_had_puzzle = true;
                Reading::Puzzle(self.complete(outcome, stated.map(|(rules, _)| rules), place))
            }
            None if self.is_vacant(&cells) && Self::under(line).is_none() => {
                // Once the column is known to be the puzzle's, no other grid of a row stands in.
                let is_lost = cells.is_empty() || self.has_had_puzzle;
                match is_lost && self.record.fields.len() == self.width {
                    true => Reading::Puzzle(Err(place.error(Cause::Missing))),
                    false => Reading::Vacant(place),
                }
            }
            None if self.is_proven || !is_long => Reading::Doubtful(place),
            None => Reading::Other,
        }
    }

    /// Whether the record has lost its puzzle, and is no empty row or note.
    fn is_vacant(&self, cells: &[u8]) -> bool {
        let first = self.record.all().find(|field| !field.is_empty());
        let Some(first) = first.filter(|_| self.is_proven) else { return false };
        if self.record.fields.len() != self.width {
            return self.columns[0] > 0 && cells.is_empty() && first.iter().all(u8::is_ascii_digit);
        }
        let has_id = first[0] == b'#' || first.iter().any(u8::is_ascii_digit);
        let mut values = self.record.all().filter(|field| !is_border(field));
        let has_data = values.nth(1).is_some() && !is_labelled_total(first);
        self.has_errors || has_data || has_id && (self.columns[0] > 0 || cells.is_empty())
    }

    /// The rules that the record states, and `outer` with its size and symbols.
    fn rules(&self, outer: &Alphabet) -> Result<(Rules, Alphabet), Cause> {
        // An apostrophe keeps a spreadsheet from rounding a map of regions.
        let field = |column| {
            let field = self.record.field(column);
            field.strip_prefix(b"'").unwrap_or(field)
        };
        let mut rules = Rules::default();
        for (column, name) in &self.rule_columns {
            let field = field(*column);
            let is_json = matches!(field, [b'[' | b'{', ..]);
            let json = is_json.then(|| serde_json::from_slice(field).ok()).flatten();
            rules
                .add(name, &json.unwrap_or_else(|| Value::from(String::from_utf8_lossy(field))))?;
        }
        // Other tables count their symbols under this name.
        let symbols = self.symbols_column.map(field).filter(|symbols| symbols.len() > 2);
        let alphabet = rules.alphabet(outer, symbols.and_then(|text| str::from_utf8(text).ok()))?;
        Ok((rules, alphabet))
    }

    /// Checks that a puzzle came from the right column, and adds the rules of its record.
    fn complete(&self, outcome: Outcome, rules: Result<Rules, Cause>, place: Place) -> Outcome {
        let may_be_shifted = self.columns.len() > 1 || self.columns[0] > 0 && is_full(&outcome);
        if may_be_shifted && self.record.fields.len() != self.width {
            return Err(
                place.error(Cause::Unclear("the columns of this line are not those of the header"))
            );
        }
        let mut draft = outcome?;
        rules.and_then(|rules| draft.rules.merge(&rules)).map_err(|cause| place.error(cause))?;
        Ok(draft)
    }
}
