//! A cell that is written as an object, as in ipuz.

use super::node::{Field, get, text_of};
use crate::read::cells::Content;

/// The keys of a cell that say nothing of its value or of the rules.
const NOTES: [&str; 7] =
    ["c", "cArray", "highlight", "style", "label", "centerPencilMarks", "cornerPencilMarks"];

/// The cell that an object stands for. Its `given` is a flag, or holds the value.
pub(super) fn content(fields: &[Field]) -> Content {
    let is_note = |key: &str| NOTES.contains(&key);
    if !fields.iter().all(|Field { key, .. }| key == "value" || key == "given" || is_note(key)) {
        return Content::Word(1);
    }
    let text = |key| get(fields, key).map(text_of).unwrap_or_default();
    let written = match (&*text("given"), text("value")) {
        ("true", value) => Content::of(value.as_bytes()),
        ("" | "false", value) => match value.parse() {
            Ok(entry @ 1..) => Content::Entry(entry),
            _ => Content::of(value.as_bytes()),
        },
        (given, _) => Content::of(given.as_bytes()),
    };
    if written == Content::Empty { Content::BLANK } else { written }
}
