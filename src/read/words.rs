//! Labels, comments, dates and titles, whose digits are no cells.

use super::cells::Sign;
use super::fields::parts_fields;
use super::frame::is_rule;
use super::line::{Line, Span, is_delimiter, is_letter, is_quote, is_space};
use super::rules::Rules;

pub(super) fn without_comment(line: &Line) -> Span {
    let starts_comment = |at: &usize| line.text[*at] == b'#' || line.text[*at..].starts_with(b"//");
    0..line.all().find(starts_comment).unwrap_or(line.text.len())
}

/// `span` after a label such as `r1`, `Row 1:` or `board = "`, and whether that label is of a kind
/// that any number may follow, as in `Seed: 123456789`.
pub(super) fn without_label(line: &Line, span: Span) -> (Span, bool) {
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
pub(super) fn has_word(text: &[u8], rules: &Rules) -> bool {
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
pub(super) fn starts_with_date(text: &[u8]) -> bool {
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
