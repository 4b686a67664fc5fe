//! A puzzle that may go on in the next line: ISS's text, or a word that a mail or a forum wrapped.

use super::detect::{Found, detect};
use super::format::Format;
use super::iss;
use crate::model::MAX_LINE_BYTES;
use crate::read::bytes::{all, is_border, is_quote, is_space};
use crate::read::draft::Outcome;
use crate::read::fields;
use crate::read::line::{Line, Place};
use crate::read::plain::is_plain_cell;
use crate::read::results::{Caption, Results};

pub(in crate::read) struct Pending {
    /// What the lines above it say.
    caption: Caption,
    text: Held,
}

enum Held {
    Wrapped { format: &'static Format, word: Vec<u8>, place: Place },
    Iss(iss::Lines),
}

impl Pending {
    pub fn of_wrapped(found: &Found, line: &Line, caption: Caption) -> Self {
        let word = line.text[found.span.clone()].to_vec();
        let place = line.at(found.span.start);
        Self { caption, text: Held::Wrapped { format: found.format, word, place } }
    }

    /// ISS's text, which has no line yet.
    pub fn of_iss(caption: Caption) -> Self {
        Self { caption, text: Held::Iss(iss::Lines::default()) }
    }

    /// Whether `line` is no part of it, but does not end it either.
    pub fn passes_over(&mut self, line: &Line) -> bool {
        match &mut self.text {
            Held::Iss(lines) => lines.passes_over(line),
            Held::Wrapped { .. } => false,
        }
    }

    /// Takes `line` if it is a further part, and yields the puzzles that this completes.
    pub fn take(&mut self, line: &Line, results: &mut Results) -> bool {
        match &mut self.text {
            Held::Iss(lines) => {
                lines.take(line, &mut |outcome| yield_to(results, outcome, &mut self.caption))
            }
            Held::Wrapped { format, word, .. } => {
                let part = further_part(format, line, results);
                let part = part.filter(|part| word.len() + part.len() <= MAX_LINE_BYTES);
                part.is_some_and(|part| {
                    word.try_reserve(part.len()).map(|()| word.extend(part)).is_ok()
                })
            }
        }
    }

    pub fn finish(mut self, results: &mut Results) {
        let mut emit = |outcome| yield_to(results, outcome, &mut self.caption);
        match self.text {
            Held::Iss(mut lines) => lines.flush(&mut emit),
            Held::Wrapped { format, word, place } => emit(format.outcome(&word, place)),
        }
    }
}

fn yield_to(results: &mut Results, outcome: Outcome, caption: &mut Caption) {
    results.push(outcome, std::mem::take(caption));
}

/// What `line` adds to a word in `format`, unless it is other text, or a puzzle or a row itself.
fn further_part<'a>(format: &Format, line: &'a Line, results: &Results) -> Option<&'a [u8]> {
    let span = line.trim_by(line.all(), |byte| is_space(byte) || is_quote(byte) || byte == b'>');
    let text = &line.text[span.clone()];
    let part = format.word(text);
    let stands_alone = text.len() == 9 && all(text, is_plain_cell)
        || fields::first(line, span.clone(), &results.alphabet).is_some_and(|f| f.outcome.is_ok())
        || detect(line, span, None).is_some();
    (!part.is_empty() && is_border(&text[part.len()..]) && !stands_alone).then_some(part)
}
