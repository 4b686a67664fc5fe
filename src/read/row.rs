//! A line of nothing but cells and what parts them: a row, or a whole puzzle spelled out.

use super::cells::{MOST_SLOTS, Sign, Slot, is_small_puzzle};
use super::error::Place;
use super::fields::{LEAST_NEAR_MISS, parts_fields};
use super::frame::{self, Reading, is_rule};
use super::line::{Line, Span, is_bracket, is_delimiter, is_letter, is_quote, is_space};
use super::rows::Lead;
use super::rules::Rules;

pub(super) struct Row {
    /// Never empty.
    pub(super) slots: Vec<Slot>,
    /// If its blanks are spaces, the ways to place its cells, of which `slots` is the first.
    pub(super) readings: Vec<Reading>,
    /// Bit `c` is set if a bar stands between cell `c` and the one before it.
    pub(super) bars: u32,
    /// How many characters it spans.
    pub(super) length: usize,
    /// What came between it and the row before.
    pub(super) lead: Lead,
}

impl Row {
    pub(super) fn new(slots: Vec<Slot>) -> Self {
        Self { slots, readings: Vec::new(), bars: 0, length: 0, lead: Lead::default() }
    }

    /// The cells of `line`, unless it is a rule or other text.
    pub(super) fn of(line: &Line, rules: &Rules) -> Option<Self> {
        let whole = without_comment(line);
        let (span, is_named) = without_label(line, whole);
        let text = line.text[span.clone()].trim_ascii();
        if text.starts_with(b"+") && is_rule(text)
            || starts_with_date(text)
            || has_word(text, rules)
        {
            return None;
        }
        let mut readings = Vec::new();
        let slots = delimited(line, span.clone(), rules).unwrap_or_else(|| {
            let slots = spelled_out(line, span.clone(), rules);
            readings = frame::readings(line, span, rules);
            readings.retain(|(_, placed)| placed.len() > slots.len());
            readings.first().map_or(slots, |(_, placed)| placed.clone())
        });
        let bars = (1..slots.len().min(32)).fold(0, |bars, index| {
            let (start, end) = (slots[index - 1].place.offset, slots[index].place.offset);
            bars | u32::from(line.text[start..end.max(start)].contains(&b'|')) << index
        });
        let row = Self { slots, readings, bars, length: text.len(), lead: Lead::default() };
        let is_marks = bars != 0 && row.signs().all(|sign| sign.candidates().is_some());
        let is_drawn = is_rule(text) && !row.is_blank(rules) && !is_marks;
        (row.is_cells(rules) && !is_drawn && (!is_named || row.is_whole(rules))).then_some(row)
    }

    pub(super) fn start(&self) -> Place {
        self.slots[0].place
    }

    pub(super) fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        self.slots.iter().map(|slot| slot.sign)
    }

    /// Whether it is long enough, and mostly cells.
    pub(super) fn is_cells(&self, rules: &Rules) -> bool {
        let (width, side) = (self.slots.len(), rules.side_for_row(self.slots.len()));
        let foreign = self.signs().map(|sign| sign.foreign_length(side, rules));
        width >= rules.side.map_or(4, |side| side.min(4))
            && 4 * foreign.clone().sum::<usize>() <= width
            && foreign.take(2).sum::<usize>() < 2
    }

    /// Whether it has no given, and is a row by its width, or of dots with a cell too few or many.
    fn is_blank(&self, rules: &Rules) -> bool {
        let (width, Some(first)) = (self.slots.len(), self.signs().next()) else { return false };
        let is_about = |side: &usize| width.abs_diff(*side) <= 1 && width > 5;
        self.signs().all(|sign| sign == first && sign.value(0, rules).is_some())
            && (rules
                .sides()
                .iter()
                .any(|&side| width == side || width == side * side && self.doubt().is_none())
                || first == Sign::Gap && width < LEAST_NEAR_MISS
                || first == Sign::Character(b'.') && rules.sides().iter().any(is_about))
    }

    /// What it is made of, if it may be a row of blanks or may be a rule or a spacer.
    pub(super) fn doubt(&self) -> Option<Sign> {
        let first = self.slots[0].sign;
        (matches!(first, Sign::Gap | Sign::Character(b'-' | b'_' | b'*'))
            && self.signs().all(|sign| sign == first))
        .then_some(first)
    }

    /// Whether it is, or was meant to be, a whole puzzle and no row of one.
    pub(super) fn is_whole(&self, rules: &Rules) -> bool {
        let width = self.slots.len();
        match rules.side {
            Some(side) if width == side * side => true,
            // In a row of a 16×16 board, no symbol would come twice.
            None if is_small_puzzle(&self.slots, rules) => self.has_repeat(rules),
            _ => width >= LEAST_NEAR_MISS,
        }
    }

    fn has_repeat(&self, rules: &Rules) -> bool {
        let values =
            self.signs().filter_map(|sign| sign.value(4, rules)).filter(|&value| value != 0);
        values.clone().count()
            > values.fold(0_u8, |set, value| set | 1 << value).count_ones() as usize
    }

    /// Whether it may only stand above a grid, and be no row of it.
    pub(super) fn is_heading(&self, side: usize, rules: &Rules) -> bool {
        self.is_numbering() || self.is_stray(side, rules)
    }

    /// Whether it may only number the columns.
    pub(super) fn is_numbering(&self) -> bool {
        self.slots.len() >= 4 && counts_up(self.signs().filter(|&sign| sign != Sign::Gap), 4)
    }

    /// Whether it is no row of a board of this `side`, and may well be a number, a time or a code.
    pub(super) fn is_stray(&self, side: usize, rules: &Rules) -> bool {
        let width = self.slots.len();
        let is_cell = |sign: Sign| sign.value(side, rules).is_some() || sign.candidates().is_some();
        let is_blank =
            |&sign: &Sign| sign.value(0, rules).is_some() && sign != Sign::Character(b'0');
        let is_digit = |sign| matches!(sign, Sign::Character(b'0'..=b'9'));
        !(width == side && self.signs().all(is_cell)
            || width > side && self.signs().all(is_digit)
            || self.signs().filter(is_blank).count() >= 3)
    }
}

/// Whether there are `least` signs or more, which count up from 0, 1 or A.
pub(super) fn counts_up(signs: impl Iterator<Item = Sign> + Clone, least: usize) -> bool {
    let number = |sign| match sign {
        Sign::Character(digit @ b'0'..=b'9') => Some(usize::from(digit - b'0')),
        Sign::Character(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => {
            Some(100 + usize::from(letter & 31))
        }
        Sign::Digits { number, .. } => number.map(usize::from),
        _ => None,
    };
    let Some(first @ (0 | 1 | 101)) = signs.clone().next().and_then(number) else { return false };
    signs.clone().count() >= least
        && signs.zip(first..).all(|(sign, next)| number(sign) == Some(next))
}

fn without_comment(line: &Line) -> Span {
    let starts_comment = |at: &usize| line.text[*at] == b'#' || line.text[*at..].starts_with(b"//");
    0..line.all().find(starts_comment).unwrap_or(line.text.len())
}

/// `span` after a label such as `r1`, `Row 1:` or `board = "`, and whether that label is of a kind
/// that any number may follow, as in `Seed: 123456789`.
fn without_label(line: &Line, span: Span) -> (Span, bool) {
    let start = line.trim(span.clone()).start;
    let text = &line.text[start..span.end];
    let after = |length: usize| start + length..span.end;
    if text.starts_with(b"- [") {
        return (after(2), false);
    }
    for name in [&b"row "[..], b"row", b"r"] {
        if text.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name))
            && let [b'0'..=b'9', next, ..] = text[name.len()..]
            && (matches!(next, b':' | b'|') || is_space(next) || is_delimiter(next))
        {
            return (after(name.len() + 1 + usize::from(next != b'|')), false);
        }
    }
    match text.iter().position(|&byte| byte == b':' || byte == b'=') {
        Some(end) if is_letter(text[0]) && !text[..end].contains(&b'|') => {
            let next = text[end + 1..].trim_ascii().first();
            let is_literal =
                next.is_some_and(|&next| is_quote(next) && text[end] == b'=' || next == b'[');
            (after(end + 1), end > 1 && !is_literal)
        }
        _ => (span, false),
    }
}

/// Whether `text` has a word in it, whose letters may be the symbols of a large board, or is a
/// number between two ornaments.
fn has_word(text: &[u8], rules: &Rules) -> bool {
    if !text.iter().any(u8::is_ascii_lowercase) && !matches!(text, [b'-' | b'*', ..]) {
        return false;
    }
    let words = text.split(|&byte| parts_fields(byte)).filter(|word| !word.is_empty());
    let is_word = |word: &[u8]| {
        word.len() >= 3
            && word.iter().all(u8::is_ascii_alphabetic)
            && word.iter().any(|&letter| letter.is_ascii_lowercase() && !rules.is_blank(letter))
            && matches!(Sign::of(word), Sign::Word(_))
    };
    let ornament = words.clone().next().filter(|&word| {
        matches!(word, [b'-' | b'*', _, ..])
            && is_rule(word)
            && words.clone().next_back() == Some(word)
    });
    // The groups of a row are all of one length.
    let first = ornament.or_else(|| words.clone().find(|word| is_word(word)));
    first.is_some_and(|first| words.clone().any(|word| word.len() != first.len()))
}

/// Whether `text` starts with a date of this century. `2027-1-12` is nine cells by its look.
fn starts_with_date(text: &[u8]) -> bool {
    let date = text.split(|&byte| byte == b' ' || byte == b'T').next().unwrap_or(text);
    let mut parts = date.split(|byte| b"-./".contains(byte));
    let (Some(first), Some(second), Some(third), None) =
        (parts.next(), parts.next(), parts.next(), parts.next())
    else {
        return false;
    };
    let is_short = |part: &[u8]| matches!(part, [b'1'..=b'9'] | [b'0'..=b'3', b'0'..=b'9']);
    let is_year = |part: &[u8]| matches!(part, [b'2', b'0', b'0'..=b'9', b'0'..=b'9']);
    is_short(second) && (is_year(first) && is_short(third) || is_short(first) && is_year(third))
}

/// The cells of a spreadsheet's row, in which an empty field is a blank.
fn delimited(line: &Line, span: Span, rules: &Rules) -> Option<Vec<Slot>> {
    let text = &line.text[span.clone()];
    let least = rules.side.map_or(3, |side| side.clamp(2, 4) - 1);
    let delimiter = *b",;\t"
        .iter()
        .find(|&byte| text.iter().filter(|&other| other == byte).count() >= least)?;
    let fields = line.split(span, |byte| byte == delimiter).take(MOST_SLOTS);
    let trim =
        |field| line.trim_by(field, |byte| is_space(byte) || is_quote(byte) || is_bracket(byte));
    let slots: Vec<_> = fields.map(|field| Slot::of_word(line, trim(field))).collect();
    let filled = slots.iter().filter(|slot| slot.sign != Sign::Gap);
    let is_long =
        |slot: &Slot| matches!(slot.sign, Sign::Word(3..) | Sign::Digits { number: None, .. });
    // Where blanks are written out, empty fields at the ends are an indent or a trailing comma.
    let is_padded = filled.clone().any(|slot| slot.sign.written_blank(rules).is_some())
        && slots.split(|slot| slot.sign == Sign::Gap).filter(|run| !run.is_empty()).count() == 1;
    (filled.clone().count() < slots.len() && !is_padded && !filled.clone().any(is_long))
        .then_some(slots)
}

/// The cells of a line that writes its blanks out: a cell for each word, or for each character.
fn spelled_out(line: &Line, span: Span, rules: &Rules) -> Vec<Slot> {
    // A colon is a thin bar in a frame, and anywhere else part of a time.
    let is_framed = line.text[span.clone()].contains(&b'|');
    let parts = |byte| {
        is_space(byte)
            || is_delimiter(byte)
            || is_quote(byte)
            || is_bracket(byte)
            || matches!(byte, b'|' | b'/' | b'>' | b'\\' | b'&')
            || byte == b':' && is_framed
    };
    let mut words = Vec::with_capacity(16);
    words.extend(line.words(span, parts).take(MOST_SLOTS));
    let slots: Vec<_> = words.iter().map(|word| Slot::of_word(line, word.clone())).collect();
    let characters: usize = words.iter().map(Span::len).sum();
    let is_row = |count| rules.sides().contains(&count);
    let is_puzzle = |count| rules.sides().iter().any(|side| side * side == count);
    let is_cell = |slot: &Slot| {
        slot.sign.value(25, rules).is_some()
            || words.len() % 9 == 0 && slot.sign.candidates().is_some()
    };
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    // Taken apart, `-1` or `10` would make up for a missing cell.
    let has_number = words
        .iter()
        .any(|word| matches!(line.text[word.clone()], [b'-' | b'0'..=b'9', b'0'..=b'9']));
    let by_word = if (is_row(words.len()) || is_puzzle(words.len())) && slots.iter().all(is_cell) {
        true
    } else if is_row(characters) && (is_even || !has_number) || is_puzzle(characters) && is_even {
        false
    } else {
        let has_word = slots.iter().any(|slot| matches!(slot.sign, Sign::Word(_)));
        words.len() >= 6 && !has_word || is_row(characters) || is_puzzle(characters)
    };
    if by_word {
        return slots;
    }
    let mut slots = Vec::with_capacity(characters.min(MOST_SLOTS));
    slots.extend(
        words.into_iter().flat_map(|word| Slot::of_characters(line, word)).take(MOST_SLOTS),
    );
    slots
}
