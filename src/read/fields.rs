//! A puzzle as one field of a line, among ids, ratings, a link's parts and a solution.

use super::alphabet::Alphabet;
use super::bytes::{count, find, separates_fields};
use super::cells::{MIN_NEAR_MISS, Token, flat_puzzle, wrong_length};
use super::draft::{Draft, Outcome, completes, is_full};
use super::line::{Line, Span};
use super::names::announces_solution;
use super::plain::{MARKS_LENGTH, Plain};
use crate::model::{Cause, Digits, MAX_SIZE};

/// The field that decides a line.
pub(super) struct Field {
    pub span: Span,
    pub outcome: Outcome,
    /// The word before it calls it a solution.
    pub is_solution: bool,
}

/// The first field of `span` that is a puzzle or a near miss. One that is called a solution counts
/// only if there is no other, and a full grid gives way to a later puzzle that it completes.
pub(super) fn first(line: &Line, span: Span, alphabet: &Alphabet) -> Option<Field> {
    // Outside a link, a question mark is a blank.
    let is_link = find(&line.text[span.clone()], "://").is_some();
    let separates = |byte| separates_fields(byte) || is_link && byte == b'?';
    let mut words = line.words(span, separates).peekable();
    let mut solution = None;
    let mut full: Option<Field> = None;
    let mut label = 0..0;
    while let Some(mut span) = words.next() {
        let outcome = if is_row(&line.text[span.clone()], alphabet)
            && words.peek().is_some_and(|next| next.len().abs_diff(span.len()) <= 1)
        {
            let mut rows = vec![span.clone()];
            while let Some(row) = words.next_if(|next| continues(line, &rows, next, alphabet)) {
                span.end = row.end;
                rows.push(row);
            }
            of_rows(line, &rows, alphabet)
        } else {
            of_word(line, span.clone(), alphabet)
        };
        if let Some(outcome) = outcome {
            let is_solution = announces_solution(&line.text[label]);
            let field = Field { span: span.clone(), outcome, is_solution };
            match &full {
                _ if is_solution => solution = solution.or(Some(field)),
                None if is_full(&field.outcome) => full = Some(field),
                Some(full) if !completes(&full.outcome, &field.outcome) => {}
                _ => return Some(field),
            }
        }
        // The number in `Solution 3:` is part of the label.
        let is_number = span.len() < 9 && line.text[span.clone()].iter().all(u8::is_ascii_digit);
        label = if is_number { span.start.saturating_sub(10)..span.end } else { span };
    }
    full.or(solution)
}

/// Whether `word` is a row of a board of which as many rows may follow on the line.
fn is_row(word: &[u8], alphabet: &Alphabet) -> bool {
    word.len() >= 6
        && alphabet.sizes().contains(&word.len())
        && cells_in(word, word.len(), alphabet) + 1 >= word.len()
}

/// Whether `next` is a further row. One too many counts only if it is set off as the others are.
fn continues(line: &Line, rows: &[Span], next: &Span, alphabet: &Alphabet) -> bool {
    let size = rows[0].len();
    let between = |left: &Span, right: &Span| line.text[left.end..right.start].trim_ascii();
    next.len().abs_diff(size) <= 1
        && cells_in(&line.text[next.clone()], size, alphabet) + 1 >= next.len()
        && (rows.len() < size
            || rows.len() == size
                && next.len() == size
                && between(&rows[size - 1], next) == between(&rows[0], &rows[1]))
}

fn of_rows(line: &Line, rows: &[Span], alphabet: &Alphabet) -> Option<Outcome> {
    let expected = rows[0].len();
    // Rising digits alone are a row of pencil marks.
    let rises = |row: &Span| line.text[row.clone()].is_sorted_by(|a, b| b'0' < *a && a < b);
    if rows.len() * expected < MIN_NEAR_MISS || rows.iter().all(rises) {
        return None;
    }
    Some(if let Some(row) = rows.iter().find(|row| row.len() != expected) {
        Err(line.at(row.start).error(Cause::Row { found: row.len(), expected }))
    } else if rows.len() != expected {
        Err(line.at(rows[0].start).error(Cause::Rows { found: rows.len(), expected }))
    } else {
        let tokens = rows.iter().flat_map(|row| Token::of_characters(line, row.clone()));
        flat_puzzle(&tokens.collect::<Vec<_>>(), alphabet)
    })
}

fn of_word(line: &Line, word: Span, alphabet: &Alphabet) -> Option<Outcome> {
    let text = &line.text[word.clone()];
    let start = line.at(word.start);
    let size = alphabet.size_for(text.len());
    let is_marks = size == 9 && text.len().abs_diff(MARKS_LENGTH) < 48;
    let expected = if is_marks { MARKS_LENGTH } else { size * size };
    if let Some(plain) = Plain::of(text).filter(|_| alphabet.is_nine_digits()) {
        return Some(Ok(Draft::new(start, plain.grid().cells().to_vec())));
    }
    // Such as `1.00396E+78`, or its last part where a comma is the decimal mark.
    if let [.., b'0'..=b'9', b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'] = text {
        let reason = "a spreadsheet has rounded this puzzle to a number: save the column as text";
        return Some(Err(start.error(Cause::Unclear(reason))));
    }
    let is_short =
        text.len() < MIN_NEAR_MISS && (text.len() + 2 < expected || text.len() <= size + 1);
    let is_puzzle = match is_short {
        true => text.len() == expected && cells_in(text, size, alphabet) == expected,
        false => is_near(text, size, expected, alphabet),
    };
    is_puzzle.then(|| match (text.len() == expected, is_marks) {
        (true, true) => pencil_marks(line, word, alphabet),
        (true, false) => {
            flat_puzzle(&Token::of_characters(line, word).collect::<Vec<_>>(), alphabet)
        }
        (false, true) => Err(start.error(Cause::Cells { found: text.len(), expected })),
        (false, false) => Err(start.error(wrong_length(text.len(), alphabet))),
    })
}

/// Whether `text` is a puzzle of `expected` cells, or was meant to be one.
fn is_near(text: &[u8], size: usize, expected: usize, alphabet: &Alphabet) -> bool {
    let is_close = text.len().abs_diff(expected) <= 2;
    if !text.iter().any(u8::is_ascii_alphanumeric) {
        // With no given, it is a border unless it is made of the blanks in use.
        return is_close && text.iter().all(|&byte| byte == b'.' || byte == alphabet.usual_blank);
    }
    // Symbols of any size count, so that a larger board is named as such.
    let cells = cells_in(text, if text.len() > 100 { MAX_SIZE } else { size }, alphabet);
    let is_mostly_cells = 4 * cells >= 3 * text.len();
    if is_close {
        return is_mostly_cells || cells >= (expected / 8).max(10);
    }
    let is_word = alphabet.symbols.is_none() && !text.iter().any(u8::is_ascii_digit);
    is_mostly_cells && !is_hash(text) && !is_word
}

fn cells_in(text: &[u8], size: usize, alphabet: &Alphabet) -> usize {
    count(text, |byte| alphabet.value(byte, size).is_some() || byte.is_ascii_digit())
}

/// A UUID or a hexadecimal digest, which is mostly digits now and then.
fn is_hash(text: &[u8]) -> bool {
    matches!(text.len(), 32 | 36 | 40 | 64)
        && text.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-')
        && text.iter().any(u8::is_ascii_alphabetic)
}

/// Pencil marks as [`MARKS_LENGTH`] characters, in which each digit has its own place.
fn pencil_marks(line: &Line, word: Span, alphabet: &Alphabet) -> Outcome {
    let mut candidates = vec![0; 81];
    for (set, start) in candidates.iter_mut().zip(word.clone().step_by(9)) {
        for (token, digit) in Token::of_characters(line, start..start + 9).zip(1..) {
            let value = token.value(9, alphabet)?;
            if value != 0 && value != digit {
                let reason = "a candidate out of its place, in pencil marks of 729 characters";
                return Err(token.place.error(Cause::Unclear(reason)));
            }
            *set |= Digits::from(value != 0) << (digit - 1);
        }
    }
    Ok(Draft::of_candidates(line.at(word.start), candidates))
}
