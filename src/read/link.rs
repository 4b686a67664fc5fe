//! What a link that holds a puzzle's cells says about its rules.

use super::bytes::{find, is_quote, is_space};
use super::line::{Line, Span};
use super::rules::Rules;
use crate::model::Cause;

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
