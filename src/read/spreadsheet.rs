//! What a spreadsheet leaves in a table: error values, row numbers and rows of totals.

use super::alphabet::Alphabet;
use super::bytes::{count, is_delimiter, is_quote, is_space, separates_fields};
use super::fields::{self, Field};
use super::line::Line;
use super::names::is_among;

const TOTALS: [&str; 4] = ["total", "sum", "subtotal", "grand total"];

/// Whether the first field of `row` that is not empty labels it as a row of totals.
#[inline]
pub(super) fn is_labelled_total(row: &[u8]) -> bool {
    let is_padding = |&byte: &u8| is_space(byte) || is_quote(byte) || is_delimiter(byte);
    let row = &row[row.iter().take_while(|byte| is_padding(byte)).count()..];
    let ends = |&byte: &u8| byte != b' ' && separates_fields(byte);
    // The first letter rules out most rows of a large table.
    matches!(row.first().map(u8::to_ascii_lowercase), Some(b't' | b's' | b'g'))
        && row.split(ends).next().is_some_and(|label| is_among(label.trim_ascii_end(), &TOTALS))
}

/// Whether `line` is a row of totals in which puzzles or solutions were added up: cell by cell, or
/// as numbers. Such a number has about 81 digits, but they clash.
pub(super) fn is_row_of_sums(line: &Line, alphabet: &Alphabet) -> bool {
    let is_sum = |Field { span, outcome, .. }| {
        let is_number = matches!(line.text[span.clone()], [b'1'..=b'9', .., b'+', _, _])
            || line.text[span].iter().all(u8::is_ascii_digit);
        is_number && outcome.ok().is_none_or(|draft| draft.has_clash_in_column())
    };
    let has_cell_columns = || count(line.text, is_delimiter) >= 81;
    let values = || line.text.iter().skip_while(|byte| !byte.is_ascii_digit());
    let is_in_numbers = |byte: &u8| b"0123456789.+-Ee,;|\"\t ".contains(byte);
    is_labelled_total(line.text)
        && values().all(is_in_numbers)
        && fields::first(line, line.all(), alphabet).map_or_else(has_cell_columns, is_sum)
}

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
