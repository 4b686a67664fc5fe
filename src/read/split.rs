//! Where one cell of a line ends and the next begins.

use super::cells::{MOST_SLOTS, Sign, Slot};
use super::fields::LEAST_NEAR_MISS;
use super::line::{Line, Span, is_bracket, is_delimiter, is_quote, is_space};
use super::rules::Rules;

/// The cells of a spreadsheet's row, in which an empty field is a blank.
pub(super) fn delimited(line: &Line, span: Span, rules: &Rules) -> Option<Vec<Slot>> {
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
    // One long field in a wide row is a damaged cell, and in a narrow one a row with an indent.
    let most_long = usize::from(slots.len() >= 9 && filled.clone().count() > 1);
    (filled.clone().count() < slots.len()
        && !is_padded
        && filled.clone().filter(|slot| is_long(slot)).count() <= most_long)
        .then_some(slots)
}

/// The cells of a line that writes its blanks out: a cell for each word, or for each character.
pub(super) fn spelled_out(line: &Line, span: Span, rules: &Rules) -> Vec<Slot> {
    // A colon is a thin bar in a frame, and anywhere else part of a time.
    let is_framed = line.text[span.clone()].contains(&b'|');
    // Java joins the strings of a grid with a plus.
    let text = &line.text[span.clone()];
    let is_joined = text.trim_ascii().ends_with(b"\" +");
    let parts = |byte| {
        is_space(byte)
            || is_delimiter(byte)
            || is_quote(byte)
            || is_bracket(byte)
            || matches!(byte, b'|' | b'/' | b'>' | b'\\' | b'&')
            || byte == b':' && is_framed
            || byte == b'+' && is_joined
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
        words.len() >= if has_word { LEAST_NEAR_MISS } else { 6 }
            || is_row(characters)
            || is_puzzle(characters)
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
