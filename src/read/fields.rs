//! A puzzle as one field of a line, among ids, ratings, a link's parts and a solution.

use super::cells::{MARKS_LENGTH, Slot, marks_in_places, whole_puzzle, wrong_length};
use super::line::{Line, Span, contains, is_bracket, is_delimiter, is_quote, is_space};
use super::names::announces_solution;
use super::plain::Plain;
use super::rules::Rules;
use super::{Cause, Outcome};

/// A shorter run of cells may be an id, a date or a row of the largest board.
pub(super) const LEAST_NEAR_MISS: usize = 30;

/// The field that decides a line.
pub(super) struct Field {
    pub(super) span: Span,
    pub(super) outcome: Outcome,
    /// The word before it calls it a solution.
    pub(super) is_solution: bool,
}

#[inline]
pub(super) fn parts_fields(byte: u8) -> bool {
    !matches!(byte, b'0'..=b'9' | b'.')
        && (is_space(byte)
            || is_quote(byte)
            || is_bracket(byte)
            || matches!(byte, b',' | b';' | b':' | b'#' | b'=' | b'/' | b'&' | b'|' | b'<' | b'>'))
}

/// The first field of `span` that is a puzzle or a near miss. One that is called a solution counts
/// only if there is no other. `usual_blank` is what the last puzzle wrote for a blank.
pub(super) fn deciding(line: &Line, span: Span, usual_blank: u8, rules: &Rules) -> Option<Field> {
    // Outside a link, a question mark is more likely a blank that we do not know.
    let is_link = contains(&line.text[span.clone()], b"://");
    let mut words =
        line.words(span, |byte| parts_fields(byte) || is_link && byte == b'?').peekable();
    let (mut solution, mut label) = (None, 0..0);
    while let Some(word) = words.next() {
        let mut span = word.clone();
        let outcome = if is_group(line, &word, rules) {
            let mut groups = vec![word.clone()];
            while groups.len() <= word.len()
                && let Some(group) = words.next_if(|next| continues(line, &groups, next, rules))
            {
                span.end = group.end;
                groups.push(group);
            }
            of_groups(line, &groups, rules)
        } else {
            of_word(line, word, usual_blank, rules)
        };
        if let Some(outcome) = outcome {
            let is_solution = announces_solution(&line.text[label]);
            let field = Field { span: span.clone(), outcome, is_solution };
            if !is_solution {
                return Some(field);
            }
            solution.get_or_insert(field);
        }
        // The number in `Solution 3:` is part of the label.
        let is_number = span.len() < 9 && line.text[span.clone()].iter().all(u8::is_ascii_digit);
        label = if is_number { span.start.saturating_sub(10)..span.end } else { span };
    }
    solution
}

/// Whether `word` is a row of a board of which as many rows may follow on the line.
fn is_group(line: &Line, word: &Span, rules: &Rules) -> bool {
    word.len() >= 6
        && rules.sides().contains(&word.len())
        && cells_in(&line.text[word.clone()], word.len(), rules) + 1 >= word.len()
}

/// Whether `next` is a further row, parted from the last as the others are.
fn continues(line: &Line, groups: &[Span], next: &Span, rules: &Rules) -> bool {
    let (side, last) = (groups[0].len(), &groups[groups.len() - 1]);
    let parting = |end: usize, start: usize| line.text[end..start].trim_ascii();
    next.len().abs_diff(side) <= 1
        && cells_in(&line.text[next.clone()], side, rules) + 1 >= next.len()
        && (groups.len() != side
            || parting(last.end, next.start) == parting(groups[0].end, groups[1].start)
                && next.len() == side)
}

fn of_groups(line: &Line, groups: &[Span], rules: &Rules) -> Option<Outcome> {
    let (side, start) = (groups[0].len(), line.at(groups[0].start));
    // Rising digits alone are a row of pencil marks.
    let rises = |group: &Span| line.text[group.clone()].is_sorted_by(|a, b| b'0' < *a && a < b);
    if groups.len() * side < LEAST_NEAR_MISS || groups.iter().all(rises) {
        return None;
    }
    if let Some(group) = groups.iter().find(|group| group.len() != side) {
        let cause = Cause::Row { found: group.len(), expected: side };
        return Some(Err(line.at(group.start).error(cause)));
    }
    if groups.len() != side {
        return Some(Err(start.error(Cause::Rows { found: groups.len(), expected: side })));
    }
    let mut slots = Vec::with_capacity(side * side);
    for group in groups {
        slots.extend(Slot::of_characters(line, group.clone()));
    }
    Some(whole_puzzle(&slots, rules))
}

fn of_word(line: &Line, word: Span, usual_blank: u8, rules: &Rules) -> Option<Outcome> {
    let (text, start) = (&line.text[word.clone()], line.at(word.start));
    let side = rules.side_for_puzzle(text.len());
    let is_marks = side == 9 && text.len().abs_diff(MARKS_LENGTH) < 48;
    let expected = if is_marks { MARKS_LENGTH } else { side * side };
    if text.len() < LEAST_NEAR_MISS && (text.len() + 2 < expected || text.len() <= side + 1) {
        return (text.len() == expected && cells_in(text, side, rules) == expected)
            .then(|| whole_puzzle(&Slot::of_characters(line, word).collect::<Vec<_>>(), rules))
            .or_else(|| is_rounded_number(text).then(|| Err(start.error(ROUNDED))));
    }
    if rules.sides()[0] == 9
        && !rules.own_symbols
        && let Some(plain) = Plain::of(text)
    {
        return Some(Ok(plain.puzzle(line.number)));
    }
    if !is_near(text, side, expected, usual_blank, rules) {
        return None;
    }
    Some(if text.len() != expected {
        Err(match text.iter().position(|&byte| byte == b'+') {
            Some(at) => line.at(word.start + at).error(PROGRESS),
            None if is_marks => start.error(Cause::Cells { found: text.len(), expected }),
            None => start.error(wrong_length(text.len(), rules)),
        })
    } else if is_marks {
        marks_in_places(line, word, rules)
    } else {
        whole_puzzle(&Slot::of_characters(line, word).collect::<Vec<_>>(), rules)
    })
}

const PROGRESS: Cause = Cause::Unsupported("a puzzle whose entries are marked with '+'");
const ROUNDED: Cause =
    Cause::Unclear("a spreadsheet has rounded this puzzle to a number: save the column as text");

/// Whether `text` is a puzzle of `expected` cells, or was meant to be one.
fn is_near(text: &[u8], side: usize, expected: usize, usual_blank: u8, rules: &Rules) -> bool {
    let is_close = text.len().abs_diff(expected) <= 2;
    if !text.iter().any(u8::is_ascii_alphanumeric) {
        // With no given, it is a rule unless it is made of the blanks in use.
        let is_blank = |byte| byte == b'.' || byte == usual_blank;
        return is_close && text.iter().all(|&byte| is_blank(byte));
    }
    // Symbols of any size count, so that a larger board is named as such.
    let cells = cells_in(text, if text.len() > 100 { 25 } else { side }, rules);
    let is_mostly_cells = 4 * cells >= 3 * text.len();
    if is_close {
        return is_mostly_cells || cells >= (expected / 8).max(10);
    }
    let is_word = !rules.own_symbols && !text.iter().any(u8::is_ascii_digit);
    is_mostly_cells && !is_hash(text) && !is_word
}

#[inline(never)]
fn cells_in(text: &[u8], side: usize, rules: &Rules) -> usize {
    text.iter().filter(|&&byte| byte.is_ascii_digit() || rules.value(byte, side).is_some()).count()
}

/// A UUID or a hexadecimal digest, which is mostly digits now and then.
fn is_hash(text: &[u8]) -> bool {
    matches!(text.len(), 32 | 36 | 40 | 64)
        && text.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-')
        && text.iter().any(u8::is_ascii_alphabetic)
}

/// Such as `1.00396E+78`, or its last part where a comma is the decimal mark.
fn is_rounded_number(text: &[u8]) -> bool {
    matches!(text, [.., b'0'..=b'9', b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'])
}

/// Whether `text` is a puzzle on one line with spaces for blanks, or `#`, which cannot be told from
/// what parts fields.
pub(super) fn has_hidden_blanks(text: &[u8]) -> bool {
    let is_given = |byte: &u8| matches!(byte, b'1'..=b'9');
    let groups = text.split(|byte| !is_given(byte)).filter(|group| !group.is_empty());
    // Nine rising groups are a row of pencil marks.
    let is_marks = || groups.clone().count() <= 10 && groups.clone().all(<[u8]>::is_sorted);
    (50..=81).contains(&text.len())
        && text.iter().all(|byte| is_given(byte) || matches!(byte, b' ' | b'#'))
        && text.iter().filter(|byte| is_given(byte)).count() >= 17
        && !is_marks()
}

/// How many columns of a table come before `field`.
pub(super) fn column_of(line: &Line, field: &Span) -> usize {
    line.text[..field.start].iter().filter(|&&byte| is_delimiter(byte) || byte == b':').count()
}

/// Whether what comes before `field` is the remains of a puzzle, so that a full grid in `field` is
/// only its solution.
pub(super) fn follows_remains(line: &Line, field: &Span) -> bool {
    let before = &line.text[..field.start];
    let dots = before.windows(2).filter(|pair| pair == b"..").count();
    dots >= 3 || matches!(before.first(), Some(b',' | b';')) || before.starts_with(b"\"\",")
}

/// The form that the line is in, if it is a puzzle of another program that we do not read.
pub(super) fn unsupported(line: &Line, span: Span) -> Option<&'static str> {
    let text = &line.text[span.clone()];
    memchr::memchr2(b':', b'=', text)?;
    if contains(text, b"data=\"version:") {
        return Some("OpenSudoku's version 2");
    }
    let packed = |word: &Span| {
        let before = &line.text[..word.start];
        word.len() >= 20 && [&b"?s="[..], b"&s=", b"bd="].iter().any(|key| before.ends_with(key))
    };
    if line.words(span.clone(), parts_fields).any(|word| packed(&word)) {
        return Some("a packed link");
    }
    let is_solo = |word: &[u8]| {
        matches!(word, [b'2'..=b'9', b'x' | b'j', ..])
            && word.iter().position(|&byte| byte == b':').is_some_and(|at| word.len() > at + 8)
    };
    text.split(|&byte| is_space(byte) || byte == b'#').any(is_solo).then_some("a Solo game id")
}
