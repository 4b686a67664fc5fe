//! Text as a field of CSV and as a string of JSON.
//!
//! A field that a spreadsheet would run as a formula, or round as a number, gets an apostrophe
//! before it. So does one that has apostrophes there already, and so reading takes just one away.

use sudoku::read::record::Value;

/// A spreadsheet keeps fifteen digits of a number.
const MIN_ROUNDED_DIGITS: usize = 16;

/// A shorter number outside the columns of boards is taken for an id, and left as it is.
const MIN_BOARD_CELLS: usize = 36;

/// Adds `value` to a row of CSV. It `is_board` if its column holds puzzles or solutions.
#[inline(always)]
pub fn write_field(value: Value, is_board: bool, out: &mut Vec<u8>) {
    match value {
        Value::Absent => {}
        Value::Plain(text @ [b'0'..=b'9' | b'.', ..]) => {
            if would_be_rounded(text.trim_ascii_end(), is_board) {
                out.push(b'\'');
            }
            out.extend_from_slice(text);
        }
        Value::Plain(word @ [b'a'..=b'z', ..]) if !word.starts_with(b"error:") => {
            out.extend_from_slice(word)
        }
        Value::Json(word @ (b"true" | b"false")) => out.extend_from_slice(word),
        _ => write_any_field(value, is_board, out),
    }
}

fn write_any_field(value: Value, is_board: bool, out: &mut Vec<u8>) {
    let text = &*value.text();
    let is_guarded = matches!(value, Value::Text([b'\'', ..]));
    write_quoted(text, !is_guarded && needs_guard(text, is_board), out);
}

/// Adds the name of a column to a header.
pub fn write_name(name: &str, out: &mut Vec<u8>) {
    write_quoted(name.as_bytes(), needs_guard(name.as_bytes(), false), out);
}

/// The name of a column, without an apostrophe that [`write_name`] gave it.
pub fn read_name(name: &str) -> &str {
    name.strip_prefix('\'').filter(|bare| needs_guard(bare.as_bytes(), false)).unwrap_or(name)
}

/// Quotes `text` if it needs that.
#[inline]
fn write_quoted(text: &[u8], has_guard: bool, out: &mut Vec<u8>) {
    let guard = has_guard.then_some(b'\'');
    let is_special = |byte| (byte == b',') | (byte == b'"') | (byte == b'\n') | (byte == b'\r');
    // At the start of a line, these would be read as a comment or a failure.
    let is_note = matches!(text, [b'#', ..] | [b'/', b'/', ..]) || text.starts_with(b"error:");
    if !is_note && !any(text, is_special) {
        out.extend(guard);
        return out.extend_from_slice(text);
    }
    out.push(b'"');
    out.extend(guard);
    for part in text.split_inclusive(|&byte| byte == b'"') {
        out.extend_from_slice(part);
        out.extend(part.last().filter(|&&byte| byte == b'"'));
    }
    out.push(b'"');
}

/// Adds `value` to JSON. A field of a table is a string, since `007` is no 7.
#[inline(always)]
pub fn write_json(value: Value, is_board: bool, out: &mut Vec<u8>) {
    match value {
        Value::Absent => out.extend_from_slice(b"null"),
        Value::Json(json) => out.extend_from_slice(json),
        Value::Plain(text) => write_plain_string(text, out),
        Value::Text(text) => {
            let bare = text.strip_prefix(b"'").filter(|bare| needs_guard(bare, is_board));
            write_string(bare.unwrap_or(text), out);
        }
    }
}

pub fn write_string(text: &[u8], out: &mut Vec<u8>) {
    if any(text, |byte| (byte == b'"') | (byte == b'\\') | (byte < b' ') | !byte.is_ascii()) {
        let text = String::from_utf8_lossy(text);
        return serde_json::to_writer(out, &text).expect("memory takes any string");
    }
    write_plain_string(text, out);
}

#[inline]
fn write_plain_string(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    out.extend_from_slice(text);
    out.push(b'"');
}

#[inline]
fn needs_guard(text: &[u8], is_board: bool) -> bool {
    let text = &text[text.iter().take_while(|&&byte| byte == b'\'').count()..];
    match text.first() {
        Some(b'A'..=b'Z' | b'a'..=b'z') | None => false,
        Some(_) => would_be_rounded(text.trim_ascii(), is_board) || is_formula(text),
    }
}

#[inline]
fn would_be_rounded(text: &[u8], is_board: bool) -> bool {
    let length = text.len();
    let has_cells = || length >= MIN_BOARD_CELLS && length.isqrt().pow(2) == length;
    length >= MIN_ROUNDED_DIGITS && (is_board || has_cells()) && is_decimal(text)
}

/// Whether `text` is digits, with a dot at most.
fn is_decimal(text: &[u8]) -> bool {
    let is_other = |byte: u8| !byte.is_ascii_digit();
    // A solution has only digits, and a puzzle has a blank in each half, as a rule.
    let (left, right) = text.split_at(text.len() / 2);
    match [left, right].map(|half| any(half, is_other)) {
        [true, true] => false,
        [false, false] => true,
        _ => text.iter().filter(|&&byte| is_other(byte)).eq(b"."),
    }
}

fn is_formula(text: &[u8]) -> bool {
    let signs = ["=", "+", "-", "@", "＝", "＋", "－", "＠"];
    let starts = |sign: &&str| text.trim_ascii_start().starts_with(sign.as_bytes());
    let is_number = || {
        let text = String::from_utf8_lossy(text.trim_ascii()).replace(',', ".");
        text.parse::<f64>().is_ok_and(f64::is_finite)
    };
    (matches!(text, [b'\t' | b'\r', ..]) || signs.iter().any(starts)) && !is_number()
}

/// Whether any byte is `wanted`. Sixteen at a time are checked in a vector.
#[inline]
fn any(text: &[u8], wanted: impl Fn(u8) -> bool) -> bool {
    let any = |text: &[u8]| text.iter().fold(false, |any, &byte| any | wanted(byte));
    match text.last_chunk::<16>() {
        Some(last) => text.as_chunks::<16>().0.iter().any(|chunk| any(chunk)) || any(last),
        None => text.iter().any(|&byte| wanted(byte)),
    }
}
