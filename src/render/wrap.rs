//! Breaking words into lines, in any script.

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthStr;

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
            let mut end = breaks.next()?;
            while let Some(later) = breaks.next_if(|&end| indent + measure(line(end)) <= width) {
                end = later;
            }
            let line = line(end);
            start = end;
            Some((indent, line))
        })
    })
}
