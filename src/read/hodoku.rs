//! HoDoKu's library lines and positions.

use super::alphabet::Alphabet;
use super::bytes::is_space;
use super::cells::{Content, MAX_TOKENS, Token, flat_puzzle};
use super::draft::{Outcome, allowed_by};
use super::line::{Line, Span};
use crate::model::{ALL_DIGITS, Cause, digit_bit};

/// A line such as `:0000:x:CELLS:REMOVED::`. A `+` stands before each entry, and a removed candidate
/// is written as its digit, row and column.
pub(super) fn read(line: &Line, span: Span, alphabet: &Alphabet) -> Option<Outcome> {
    let (mut cells, mut removed) = (span.clone(), 0..0);
    let is_library_line = line.text[span.clone()].starts_with(b":");
    if is_library_line {
        let mut fields = line.split(span, |byte| byte == b':').skip(3);
        (cells, removed) = (fields.next()?, fields.next().unwrap_or_default());
    }
    let text = &line.text[cells.clone()];
    let is_position = text.len() >= 81
        && text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+'))
        && (is_library_line || text.contains(&b'+'));
    if !is_position || !alphabet.is_nine_digits() {
        return None;
    }
    let is_entry = |at: usize| matches!(line.text[at..], [b'+', b'1'..=b'9', ..]);
    let token = |at: usize| match at > cells.start && is_entry(at - 1) {
        true => Token { place: line.at(at - 1), content: Content::Entry(line.text[at] - b'0') },
        false => Token::of_word(line, at..at + 1),
    };
    let tokens: Vec<_> =
        cells.clone().filter(|&at| !is_entry(at)).map(token).take(MAX_TOKENS).collect();
    Some(flat_puzzle(&tokens, alphabet).and_then(|mut draft| {
        for word in line.words(removed, is_space) {
            let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
                line.text[word.clone()]
            else {
                let reason = "a removed candidate is written as its digit, row and column";
                return Err(line.at(word.start).error(Cause::Unclear(reason)));
            };
            let open = || draft.cells.iter().map(|&given| allowed_by(given)).collect();
            let cell = usize::from(9 * (row - b'1') + (column - b'1'));
            draft.candidates.get_or_insert_with(open)[cell] &= !digit_bit(digit - b'0');
        }
        // A library line states every candidate, even if it has removed none.
        draft.marks = draft
            .candidates
            .clone()
            .or(is_library_line.then(|| vec![ALL_DIGITS; 81]))
            .map(Box::from);
        Ok(draft)
    }))
}
