//! Breaking words into lines, in any script.

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthStr;

/// More than any line can hold. It bounds the work on characters that have no width.
const MAX_LINE_CHARACTERS: usize = 600;

/// The start of `text`, up to the most characters that a line may have.
pub(super) fn clip(text: &str) -> &str {
    text.char_indices().nth(MAX_LINE_CHARACTERS).map_or(text, |(end, _)| &text[..end])
}

/// The longest start of `text` that `fits` on a line, which may be empty.
pub(super) fn longest_prefix(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    let prefix = |(at, last): (usize, char)| &text[..at + last.len_utf8()];
    let prefixes: Vec<&str> = clip(text).char_indices().map(prefix).collect();
    prefixes[..prefixes.partition_point(|prefix| fits(prefix))].last().unwrap_or(&"")
}

/// The indent and the text of each line of `words`, when they are wrapped at `width` columns. A
/// Japanese character takes two.
pub(super) fn wrap(words: &str, width: usize) -> impl Iterator<Item = (usize, &str)> {
    wrap_measured(words, width, str::width)
}

/// The same, where `measure` gives the width of a line.
pub(super) fn wrap_measured(
    words: &str,
    width: usize,
    measure: impl Fn(&str) -> usize + Copy,
) -> impl Iterator<Item = (usize, &str)> {
    words.lines().flat_map(move |paragraph| {
        let text = paragraph.trim_start();
        let indent = (paragraph.len() - text.len()).min(width / 2);
        // Names such as X-wing stay whole.
        let is_allowed = move |&at: &usize| at == text.len() || !text[..at].ends_with('-');
        let mut breaks = linebreaks(text).map(|(at, _)| at).filter(is_allowed).peekable();
        let mut start = 0;
        std::iter::from_fn(move || {
            let line = |end| text[start..end].trim_end();
            let fits = |&end: &usize| {
                text[start..end].chars().nth(MAX_LINE_CHARACTERS).is_none()
                    && indent + measure(line(end)) <= width
            };
            let mut end = breaks.next()?;
            while let Some(later) = breaks.next_if(fits) {
                end = later;
            }
            let line = line(end);
            start = end;
            Some((indent, line))
        })
    })
}
