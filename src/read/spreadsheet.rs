//! What a spreadsheet leaves in a table: error values and row numbers.

use super::bytes::is_delimiter;

/// Whether `text` starts with `#`, as a spreadsheet's `#REF!` or a numbered row's `#1,` does.
pub(super) fn starts_with_hash_value(text: &[u8]) -> bool {
    let value = text.split(|&byte| is_delimiter(byte)).next().unwrap_or_default();
    let Some(name) = value.strip_prefix(b"#") else { return false };
    let is_number = (1..9).contains(&name.len()) && name.iter().all(u8::is_ascii_digit);
    is_spreadsheet_error(value) || is_number && text.len() > value.len() + 16
}

pub(super) fn is_spreadsheet_error(text: &[u8]) -> bool {
    let errors = ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#ERROR!"];
    errors.iter().any(|error| text.starts_with(error.as_bytes()))
}
