//! The parts of a line that has words around its puzzle, and no delimiter.

use super::value::{Kind, Slot};
use crate::read::bytes::{is_quote, separates_fields};
use crate::read::line::Span;

pub(super) const NAMES: [&str; 4] = ["label", "puzzle", "solution", "comment"];

/// A slot for each of the [`NAMES`], in a `line` whose puzzle stands at `span`.
pub(super) fn slots(line: &[u8], span: Span) -> [Slot; 4] {
    let puzzle = &line[span.clone()];
    let rest = without_separators(&line[span.end..]);
    let word = rest.iter().take_while(|&&byte| !separates_fields(byte)).count();
    let (solution, comment) =
        rest.split_at(if is_like_solution(&rest[..word], puzzle) { word } else { 0 });
    let parts =
        [without_separators(&line[..span.start]), puzzle, solution, without_separators(comment)];
    parts.map(|part| Slot::of(if part.is_empty() { Kind::Absent } else { Kind::Text }, part, line))
}

fn without_separators(mut text: &[u8]) -> &[u8] {
    let separates = |byte: &u8| byte.is_ascii_whitespace() || b",;:|".contains(byte);
    if text.iter().all(|byte| separates(byte) || is_quote(*byte)) {
        return &text[..0];
    }
    text = &text[text.iter().take_while(|byte| separates(byte)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|byte| separates(byte)).count()]
}

/// Whether a field with no name is meant as a solution: it is as long as the puzzle, and is full or
/// keeps the givens. Other grids beside a puzzle are its isomorphs, as a rule.
pub(super) fn is_like_solution(field: &[u8], puzzle: &[u8]) -> bool {
    let is_blank = |byte: &u8| !byte.is_ascii_alphanumeric() || *byte == b'0';
    field.len() == puzzle.len()
        && (!field.iter().fold(false, |has_blank, byte| has_blank | is_blank(byte))
            || puzzle.iter().zip(field).all(|(given, cell)| is_blank(given) || given == cell))
}
