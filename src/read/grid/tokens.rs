//! Where one cell of a line ends and the next begins.

use crate::model::MAX_SIZE;
use crate::read::alphabet::Alphabet;
use crate::read::bytes::{
    count, find, is_border, is_bracket, is_delimiter, is_letter, is_quote, is_space,
    separates_fields,
};
use crate::read::cells::{Content, MAX_TOKENS, MIN_NEAR_MISS, Token};
use crate::read::line::{Line, Span};
use crate::read::spreadsheet::is_spreadsheet_error;

/// How a line shows where its cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// A token for each cell.
    Cells,
    /// A token for each cell, with bars between them all.
    Barred,
    /// A token for each character between the bars of this many boxes, because blanks are spaces.
    /// Only the whole grid shows which of them are the `size` cells.
    Spaced { boxes: usize, size: usize },
}

/// The cells of `span`, unless it is a date or has words in it.
pub(super) fn split(line: &Line, span: Span, alphabet: &Alphabet) -> Option<(Vec<Token>, Style)> {
    let text = line.text[span.clone()].trim_ascii();
    if let Some(tokens) = delimited(line, span.clone(), alphabet).or_else(|| bare(line, alphabet)) {
        return Some((tokens, Style::Cells));
    }
    if starts_with_date(text) || has_word(text, alphabet) {
        return None;
    }
    let tokens = written_out(line, span.clone(), alphabet);
    framed(line, span, tokens.len(), alphabet).or(Some((tokens, Style::Cells)))
}

/// The cells of a spreadsheet's row, in which an empty field is a blank.
fn delimited(line: &Line, span: Span, alphabet: &Alphabet) -> Option<Vec<Token>> {
    let text = &line.text[span.clone()];
    memchr::memchr3(b',', b';', b'\t', text)?;
    let needed = alphabet.size.map_or(3, |size| size.clamp(2, 4) - 1);
    let delimiter = *b",;\t".iter().find(|&&one| count(text, |byte| byte == one) >= needed)?;
    let is_padding = |byte| is_space(byte) || is_quote(byte) || is_bracket(byte);
    let fields = line.split(span, |byte| byte == delimiter).take(MAX_TOKENS);
    let tokens: Vec<_> =
        fields.map(|field| Token::of_word(line, line.trim_by(field, is_padding))).collect();
    let filled = tokens.iter().map(|token| token.content).filter(|&cell| cell != Content::Empty);
    // Where blanks are written out, empty fields at the ends are an indent or a trailing comma.
    let runs = tokens.split(|token| token.content == Content::Empty).filter(|run| !run.is_empty());
    let is_padded = runs.count() == 1 && filled.clone().any(|cell| cell.is_written_blank(alphabet));
    // One long field in a wide row is a damaged cell, and in a narrow one a row with an indent.
    let is_long =
        |cell: &Content| matches!(cell, Content::Word(3..) | Content::Digits { number: None, .. });
    let max_long = usize::from(tokens.len() >= 9 && filled.clone().count() > 1);
    let has_blank = filled.clone().count() < tokens.len();
    (has_blank && !is_padded && filled.filter(is_long).count() <= max_long).then_some(tokens)
}

/// The cells of a line of just nine digits and spaces, unless it may be a 4×4 row with an indent.
fn bare(line: &Line, alphabet: &Alphabet) -> Option<Vec<Token>> {
    let may_be_4x4 = || {
        matches!(line.trim(line.all()).len(), 4 | 7)
            && count(line.text, |byte| matches!(byte, b'1'..=b'4')) == 4
    };
    let is_row = line.text.len() == 9
        && alphabet.is_nine_digits()
        && line.text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
        && (alphabet.size.is_some() || !may_be_4x4());
    is_row.then(|| line.all().map(|at| Token::of_word(line, line.trim(at..at + 1))).collect())
}

/// The cells of a line that writes its blanks out: a cell for each word, or for each character.
fn written_out(line: &Line, span: Span, alphabet: &Alphabet) -> Vec<Token> {
    let text = line.text[span.clone()].trim_ascii();
    let has_bars = text.contains(&b'|');
    let separates = |byte| match byte {
        b'0'..=b'9' | b'.' => false,
        b'|' | b'/' | b'>' | b'\\' | b'&' => true,
        // A colon is a thin bar in a frame, and anywhere else part of a time.
        b':' => has_bars,
        // Java joins the strings of a grid with a plus.
        b'+' => text.ends_with(b"\" +"),
        _ => is_space(byte) || is_delimiter(byte) || is_quote(byte) || is_bracket(byte),
    };
    // Some programs draw bars with `!`, which in a row of nine words is a cell.
    let all = || line.words(span.clone(), separates).take(MAX_TOKENS);
    let draws_with_bangs = !has_bars && text.contains(&b'!') && all().count() > 10;
    let words = || all().filter(|word| !draws_with_bangs || line.text[word.clone()] != *b"!");

    let mut tokens = Vec::with_capacity(9);
    let mut characters = 0;
    let mut is_even = true;
    // Taken apart, `-1` or `10` would make up for a missing cell.
    let mut has_number = false;
    for word in words() {
        is_even &= characters == tokens.len() * word.len();
        has_number |= matches!(line.text[word.clone()], [b'-' | b'0'..=b'9', b'0'..=b'9']);
        characters += word.len();
        tokens.push(Token::of_word(line, word));
    }
    let is_row = |cells| alphabet.sizes().contains(&cells);
    let is_puzzle = |cells| alphabet.sizes().iter().any(|size| size * size == cells);
    let is_cell = |token: &Token| {
        token.content.value(MAX_SIZE, alphabet).is_some()
            || (tokens.len() % 9 == 0 || is_puzzle(characters))
                && token.content.candidates().is_some()
    };
    let is_by_word = if (is_row(tokens.len()) || is_puzzle(tokens.len()))
        && tokens.iter().all(is_cell)
    {
        true
    } else if is_row(characters) && (is_even || !has_number) || is_puzzle(characters) && is_even {
        false
    } else {
        let has_word = tokens.iter().any(|token| token.content.is_word());
        tokens.len() >= if has_word { MIN_NEAR_MISS } else { 6 }
            || is_row(characters)
            || is_puzzle(characters)
    };
    if !is_by_word {
        tokens.clear();
        tokens.extend(words().flat_map(|word| Token::of_characters(line, word)).take(MAX_TOKENS));
    }
    tokens
}

/// The cells that bars place, if blanks are spaces. Only `written` of them show.
fn framed(
    line: &Line,
    span: Span,
    written: usize,
    alphabet: &Alphabet,
) -> Option<(Vec<Token>, Style)> {
    let text = &line.text[span.clone()];
    if text.len() > 1000 || !text.contains(&b'|') || text.contains(&b'\t') {
        return None;
    }
    let mut parts: Vec<_> = line.split(span, |byte| byte == b'|').collect();
    let outside =
        [&parts[0], &parts[parts.len() - 1]].map(|part| &line.text[line.trim(part.clone())]);
    // LaTeX's sudoku package ends each row with a dot.
    let is_closed = matches!(outside, [b"", b"" | b"."]);
    let all = parts.clone();
    if is_closed {
        parts = parts[1..parts.len() - 1].to_vec();
    }
    // Two bars that touch have an empty cell between them, or are one heavy bar.
    let heavy: Vec<_> =
        parts.iter().filter(|part| !is_closed || !part.is_empty()).cloned().collect();
    for parts in [&parts, &heavy] {
        // Four wide parts are the boxes of a 16×16 board, and one over may be the row's number.
        let fits = |&size: &usize| match size {
            4 => parts.len() == 4 && parts[1].len() < 7,
            _ => parts.len() == size || size >= 9 && parts.len() == size + 1,
        };
        let tokens: Vec<_> =
            parts.iter().map(|part| Token::of_word(line, line.trim(part.clone()))).collect();
        let is_cell =
            |token: &Token| !token.content.is_word() && !token.content.is_written_blank(alphabet);
        if alphabet.sizes().iter().any(fits) && tokens.iter().all(is_cell) {
            return Some((tokens, Style::Barred));
        }
    }
    let is_full = alphabet.sizes().contains(&written) && heavy.len().pow(2) == written;
    if is_full || text.iter().any(|&byte| alphabet.is_blank(byte)) {
        return None;
    }
    spaced(line, &heavy, is_closed, written, alphabet)
        .or_else(|| spaced(line, &all, false, written, alphabet))
}

/// Unless the row `is_closed` by bars, its outer boxes may lack some spaces.
fn spaced(
    line: &Line,
    parts: &[Span],
    is_closed: bool,
    written: usize,
    alphabet: &Alphabet,
) -> Option<(Vec<Token>, Style)> {
    let boxes = parts.len();
    let inner = if is_closed { parts } else { parts.get(1..boxes - 1)? };
    let width = inner.first()?.len();
    let fits =
        |&&size: &&usize| (2..size).contains(&boxes) && size % boxes == 0 && size / boxes <= width;
    let size = *alphabet.sizes().iter().find(fits)?;
    if written >= size || inner.iter().any(|part| part.len() != width) {
        return None;
    }
    let mut tokens = Vec::with_capacity(boxes * width);
    for (index, part) in parts.iter().enumerate() {
        // The first box is measured from its bar, on the right.
        let end = if index == 0 { part.end } else { part.start + width };
        tokens.extend((1..=width).rev().map(|back| {
            match end.checked_sub(back).filter(|at| part.contains(at)) {
                Some(at) => Token::of_word(line, line.trim(at..at + 1)),
                None => Token { place: line.at(part.start), content: Content::Empty },
            }
        }));
    }
    let shown: usize =
        parts.iter().map(|part| count(&line.text[part.clone()], |byte| byte != b' ')).sum();
    let placed = tokens.iter().filter(|token| token.content != Content::Empty).count();
    (placed == shown).then_some((tokens, Style::Spaced { boxes, size }))
}

/// The cells of `line`, without a comment after them or a label such as `r1`, `Row 1:`, `- ` or
/// `board = "` before. Also whether any number may follow such a label, as in `Seed: 123456789`.
pub(super) fn without_label(line: &Line) -> (Span, bool) {
    let hash = find(line.text, "#").filter(|&at| !is_spreadsheet_error(&line.text[at..]));
    let comment = [hash, find(line.text, "//")].into_iter().flatten().min();
    let span = 0..comment.unwrap_or(line.text.len());
    let start = line.trim(span.clone()).start;
    let text = &line.text[start..span.end];
    let after = |length: usize| start + length..span.end;
    if let Some(item) = text.strip_prefix(b"- ").map(<[u8]>::trim_ascii)
        && (matches!(item, [b'[' | b'"' | b'\'', ..])
            || item.len() >= 4 && !item.iter().any(|&byte| is_space(byte)))
    {
        return (after(2), false);
    }
    if !text.first().is_some_and(|&first| is_letter(first)) {
        return (span, false);
    }
    for name in [&b"row "[..], b"row", b"r"] {
        if text.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name))
            && let [b'0'..=b'9', next, ..] = text[name.len()..]
            && (matches!(next, b':' | b'|') || is_space(next) || is_delimiter(next))
        {
            return (after(name.len() + 1 + usize::from(next != b'|')), false);
        }
    }
    match text.iter().position(|byte| b":=|".contains(byte)).filter(|&end| text[end] != b'|') {
        Some(end) => {
            let next = text[end + 1..].trim_ascii().first();
            let is_literal =
                next.is_some_and(|&next| is_quote(next) && text[end] == b'=' || next == b'[');
            (after(end + 1), end > 1 && !is_literal)
        }
        None => (span, false),
    }
}

/// Whether `text` has a word in it, whose letters may be the symbols of a large board, or is a
/// number between two ornaments.
fn has_word(text: &[u8], alphabet: &Alphabet) -> bool {
    // A word in capitals shows by a letter past the last symbol of the largest board.
    let is_of_word = |&letter: &u8| match letter {
        b'a'..=b'z' => !alphabet.is_blank(letter),
        b'Q'..=b'Z' => alphabet.value(letter, MAX_SIZE).is_none(),
        _ => false,
    };
    if !text.iter().any(is_of_word) && !matches!(text, [b'-' | b'*', ..]) {
        return false;
    }
    let words = text.split(|&byte| separates_fields(byte)).filter(|word| !word.is_empty());
    let is_word = |word: &&[u8]| {
        word.len() >= 3
            && word.iter().all(u8::is_ascii_alphabetic)
            && word.iter().any(is_of_word)
            && Content::of(word).is_word()
    };
    let ornament = words.clone().next().filter(|&word| {
        matches!(word, [b'-' | b'*', _, ..])
            && is_border(word)
            && words.clone().next_back() == Some(word)
    });
    // The groups of a row are all of one length.
    let first = ornament.or_else(|| words.clone().find(is_word));
    first.is_some_and(|first| words.clone().any(|word| word.len() != first.len()))
}

/// Whether `text` starts with a date of this century. `2027-1-12` is nine cells by its look.
pub(super) fn starts_with_date(text: &[u8]) -> bool {
    let has_year = |three: &[u8]| matches!(three, [b'-' | b'.' | b'/', b'2', b'0']);
    if !text.starts_with(b"20") && !text.windows(3).take(6).any(has_year) {
        return false;
    }
    let date = text.split(|&byte| byte == b' ' || byte == b'T').next().unwrap_or(text);
    let mut parts = date.split(|byte| b"-./".contains(byte));
    let [Some(first), Some(second), Some(third), None] = std::array::from_fn(|_| parts.next())
    else {
        return false;
    };
    let is_short = |part: &[u8]| matches!(part, [b'1'..=b'9'] | [b'0'..=b'3', b'0'..=b'9']);
    let is_year = |part: &[u8]| matches!(part, [b'2', b'0', b'0'..=b'9', b'0'..=b'9']);
    is_short(second) && (is_year(first) && is_short(third) || is_short(first) && is_year(third))
}
