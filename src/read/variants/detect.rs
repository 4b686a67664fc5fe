//! Which format, if any, a word of a line is in.

use super::format::Format;
use super::{iss, killer, links, solo, sudokuwiki};
use crate::model::Cause;
use crate::read::bytes::{all, is_border};
use crate::read::draft::{Outcome, is_full};
use crate::read::fields::Field;
use crate::read::line::{Line, Span};

/// Of two that start in one place, the first is meant.
const FORMATS: [&Format; 8] = [
    &links::FPUZZLES,
    &sudokuwiki::LINK,
    &iss::WORD,
    &killer::NUMBERS,
    &killer::SUMOCUE,
    &killer::POINTERS,
    &solo::ID,
    &links::UNREADABLE,
];

pub(in crate::read) struct Found {
    pub(super) format: &'static Format,
    pub span: Span,
    pub outcome: Outcome,
    /// It is cut short at the end of its line.
    pub may_go_on: bool,
}

/// The first word of `span` that is in one of the formats, unless an ordinary puzzle, which is
/// `field`, has the better claim.
pub(in crate::read) fn detect(line: &Line, span: Span, field: Option<&Field>) -> Option<Found> {
    let text = &line.text[span.clone()];
    // Each format has one of these, and most lines have none.
    if all(text, |byte| !matches!(byte, b':' | b'=' | b'~' | b'<' | b'^' | b'/' | b'N')) {
        return None;
    }
    let starts = FORMATS.iter().filter_map(|&format| Some(((format.find)(text)?, format)));
    // What cannot be read anyway, such as a link's host, gives way to a puzzle that can.
    let (start, format) = starts.min_by_key(|&(start, format)| (format.may_be_label, start))?;
    let word = format.word(&text[start..]);
    let own = span.start + start..span.start + start + word.len();
    let outcome = format.outcome(word, line.at(own.start));
    if let Some(field) = field.filter(|field| field.outcome.is_ok())
        && (field.span.end <= own.start
            || format.may_be_label && outcome.is_err() && !is_full(&field.outcome))
    {
        return None;
    }
    let is_cut = matches!(&outcome, Err(error) if matches!(error.cause, Cause::CutShort(_)));
    let may_go_on = is_cut && is_border(&line.text[own.end..]);
    Some(Found { format, span: own, outcome, may_go_on })
}
