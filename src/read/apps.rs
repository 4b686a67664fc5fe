//! Lines that particular programs and sites write: HoDoKu's positions, links, packed forms, and a
//! spreadsheet's errors.

use super::alphabet::Alphabet;
use super::cells::{Content, MAX_TOKENS, Token, flat_puzzle};
use super::draft::{Outcome, allowed_by};
use super::line::{Line, Span, count, find, is_delimiter, is_quote, is_space, separates_fields};
use super::rules::Rules;
use crate::model::{ALL_DIGITS, Cause, digit_bit};

/// A line such as `:0000:x:CELLS:REMOVED::`. A `+` stands before each entry, and a removed candidate
/// is written as its digit, row and column.
pub(super) fn hodoku(line: &Line, span: Span, alphabet: &Alphabet) -> Option<Outcome> {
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
        draft.marks = draft.candidates.clone().or(is_library_line.then(|| vec![ALL_DIGITS; 81]));
        Ok(draft)
    }))
}

fn ends_link(&byte: &u8) -> bool {
    is_space(byte) || is_quote(byte) || matches!(byte, b',' | b';' | b'<')
}

/// Whether a puzzle that has this text `before` it is a part of a link.
pub(super) fn is_in_link(before: &[u8]) -> bool {
    before.rsplit(ends_link).next().is_some_and(|word| find(word, "://").is_some())
}

/// The rules that a link states in its path or its query, if `puzzle` is a part of a link.
pub(super) fn link_rules(line: &Line, span: Span, puzzle: &Span) -> Result<Rules, Cause> {
    let mut rules = Rules::default();
    let Some(scheme) =
        line.text[span.start..puzzle.start].windows(3).rposition(|three| three == b"://")
    else {
        return Ok(rules);
    };
    let before = &line.text[span.start + scheme + 3..puzzle.start];
    if before.iter().any(ends_link) {
        return Ok(rules);
    }
    let after = line.text[puzzle.end..span.end].split(ends_link).next().unwrap_or_default();
    let link = [before, b"CELLS", after].concat();
    // The host says nothing: a site for killers may have ordinary puzzles too.
    for part in String::from_utf8_lossy(&link).split(['/', '?', '&', '#']).skip(1) {
        match part.split_once('=') {
            Some((key, value)) if Rules::may_be_under(key) => rules.add(key, &value.into())?,
            Some(_) => {}
            None => rules.add_variant(part)?,
        }
    }
    Ok(rules)
}

/// Why `span` cannot be read, if it is a puzzle in a form that is known but not read.
pub(super) fn refusal(line: &Line, span: Span) -> Option<Cause> {
    let text = &line.text[span.clone()];
    memchr::memchr2(b':', b'=', text)?;
    if find(text, "data=\"version:").is_some() {
        return Some(Cause::Unsupported("OpenSudoku's version 2"));
    }
    let is_packed = |word: &Span| {
        let (before, word) = (&line.text[..word.start], &line.text[word.clone()]);
        let is_value = [&b"?s="[..], b"&s=", b"bd="].iter().any(|key| before.ends_with(key));
        word.len() >= 20 && is_value && word.iter().any(u8::is_ascii_alphabetic)
    };
    let word = line.words(span.clone(), separates_fields).find(is_packed)?;
    Some(link_rules(line, span, &word).err().unwrap_or(Cause::Unsupported("a packed link")))
}

/// Whether `text` is a puzzle on one line with spaces for blanks, or `#`, which cannot be told from
/// what separates fields.
pub(super) fn has_hidden_blanks(text: &[u8]) -> bool {
    let is_given = |byte: u8| matches!(byte, b'1'..=b'9');
    let groups = text.split(|&byte| !is_given(byte)).filter(|group| !group.is_empty());
    // Nine rising groups are a row of pencil marks.
    let is_marks = || groups.clone().count() <= 10 && groups.clone().all(<[u8]>::is_sorted);
    (50..=81).contains(&text.len())
        && text.iter().all(|&byte| is_given(byte) || matches!(byte, b' ' | b'#'))
        && count(text, is_given) >= 17
        && !is_marks()
}

/// The kind of file that starts with `text`, if it is one that holds no text.
pub(super) fn binary_file(text: &[u8]) -> Option<&'static str> {
    match text {
        [b'P', b'K', 3, 4, ..] => Some("a workbook or other zip file, which is not text,"),
        [0x80, 0x80, 0x11, 0x80, 0x1a, ..] => Some("an Excel workbook, which is not text,"),
        [b'P', b'A', b'R', b'1', 0x15, ..] => Some("a Parquet file, which is not text,"),
        [0x1f, _, 8, ..] => Some("a file that is compressed with gzip"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some("a PDF file"),
        _ => None,
    }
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
