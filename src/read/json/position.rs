//! A player's `entries` and `marks`, which our own JSON states beside `puzzle` in the line style.

use super::node::{Field, get, text_of};
use crate::model::{Cause, Digits, MAX_MARKED_SIZE, digit_bit};
use crate::read::alphabet::Alphabet;
use crate::read::draft::Draft;

/// Adds them to `draft`. Other programs have other uses for these keys, so a value that is not a
/// string of the right length is passed over.
pub(super) fn add(fields: &[Field], draft: &mut Draft, alphabet: &Alphabet) -> Result<(), Cause> {
    let size = draft.size();
    let values = |key, length| {
        let text = get(fields, key).filter(|value| value.starts_with('"')).map(text_of);
        let value = |symbol| alphabet.value(symbol, size).ok_or(Cause::Foreign(None));
        let text = text.filter(|text| text.len() == length);
        text.map(|text| text.bytes().map(value).collect::<Result<Vec<u8>, _>>()).transpose()
    };
    if let Some(entries) = values("entries", size * size)? {
        draft.entries = Some(entries);
    }
    if let Some(marks) = values("marks", size * size * size)?.filter(|_| size <= MAX_MARKED_SIZE) {
        let set = |digits: &[u8]| digits.iter().fold(0, |set: Digits, &one| set | digit_bit(one));
        draft.marks = Some(marks.chunks(size).map(set).collect());
    }
    Ok(())
}
