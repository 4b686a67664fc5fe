//! What the reader knows of a format whose puzzle is one word among any other text.

use percent_encoding::percent_decode;

use crate::model::Cause;
use crate::read::draft::{Draft, Outcome};
use crate::read::line::Place;

pub(super) struct Format {
    /// Where the first such word starts.
    pub find: fn(&[u8]) -> Option<usize>,
    /// Whether a character can be a part of the word.
    pub is_part: fn(u8) -> bool,
    /// Reads the word. It gives [`Cause::CutShort`] if the next line may hold the rest.
    pub read: fn(&[u8]) -> Result<Draft, Cause>,
    /// A word that looks like this but cannot be read may be the label of an ordinary puzzle.
    pub may_be_label: bool,
}

impl Format {
    /// The word that `text` starts with.
    pub fn word<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        text.split(|&byte| byte != b'%' && !(self.is_part)(byte)).next().unwrap_or_default()
    }

    /// The puzzle of a word that stands at `place`, and may have come through a link.
    pub fn outcome(&self, word: &[u8], place: Place) -> Outcome {
        Draft::at(place, (self.read)(&std::borrow::Cow::from(percent_decode(word))))
    }
}

/// The number that `digits` spell.
pub(super) fn number<T: std::str::FromStr>(digits: &[u8]) -> Option<T> {
    str::from_utf8(digits).ok()?.parse().ok()
}

/// The decimal digits that `text` starts with, and the rest.
pub(super) fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// Where the run of characters starts that ends at `end`.
pub(super) fn start_of_run(text: &[u8], end: usize, is_part: impl Fn(u8) -> bool) -> usize {
    text[..end].iter().rposition(|&byte| !is_part(byte)).map_or(0, |before| before + 1)
}
