//! A player's `entries` and `marks`, which our own JSON states beside `puzzle`: in the line style, or
//! as the lists of a game that the library saved.

use serde::de::DeserializeOwned;

use super::node::{Field, get, text_of};
use crate::model::{Cause, Digits, MAX_MARKED_SIZE, Notes, digit_bit};
use crate::read::alphabet::Alphabet;
use crate::read::draft::Draft;

/// Room for all the marks of the largest board, with each on an indented line.
const MAX_LIST_BYTES: usize = 1 << 16;

/// Adds them to `draft`. Other programs have other uses for these keys, so a value that does not fit
/// the board is passed over, unless it is a near miss.
pub(super) fn add(fields: &[Field], draft: &mut Draft, alphabet: &Alphabet) -> Result<(), Cause> {
    let size = draft.size();
    let values = |key, length: usize| {
        let text = get(fields, key).filter(|value| value.starts_with('"')).map(text_of);
        let value = |symbol| alphabet.value(symbol, size).ok_or(Cause::Foreign(None));
        match text.filter(|text| text.len().abs_diff(length) <= size / 4) {
            Some(text) if text.len() != length => {
                Err(Cause::Shape(format!("\"{key}\" has {} characters, not {length}", text.len())))
            }
            text => {
                text.map(|text| text.bytes().map(value).collect::<Result<Vec<u8>, _>>()).transpose()
            }
        }
    };
    if let Some(entries) = values("entries", size * size)? {
        draft.entries = Some(entries.into());
    }
    if let Some(marks) = values("marks", size * size * size)?.filter(|_| size <= MAX_MARKED_SIZE) {
        draft.marks = Some(marks.chunks(size).map(set_of).collect());
    }

    let fit = |digits: &Vec<u8>| digits.iter().all(|&digit| usize::from(digit) <= size);
    if let Some(entries) = list(fields, "entries", size).filter(fit) {
        draft.entries = Some(entries.into());
    }
    let all_fit = |marks: &Vec<Vec<u8>>| size <= MAX_MARKED_SIZE && marks.iter().all(fit);
    if let Some(marks) = list(fields, "marks", size).filter(all_fit) {
        draft.marks = Some(marks.iter().map(|digits| set_of(digits)).collect());
        draft.notes = Some(Notes::Full);
    }
    if get(fields, "notes") == Some("\"partial\"") {
        draft.notes = Some(Notes::Partial);
    }
    Ok(())
}

fn set_of(digits: &[u8]) -> Digits {
    digits.iter().fold(0, |set, &digit| set | digit_bit(digit))
}

/// The list under `key`, if it has an item for each cell.
fn list<T: DeserializeOwned>(fields: &[Field], key: &str, size: usize) -> Option<Vec<T>> {
    let json = get(fields, key).filter(|json| json.len() <= MAX_LIST_BYTES)?;
    serde_json::from_str(json).ok().filter(|items: &Vec<T>| items.len() == size * size)
}
