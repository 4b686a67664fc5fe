//! The type of a book, and fitting words into their room.

use super::paper::Length;
use crate::memory;
use crate::model::Result;
use crate::render::color::Color;
use crate::render::drawing::{Anchor, Element, Font, Point, Weight};
use crate::render::wrap::{clip, longest_prefix, wrap_measured};

/// The smallest type that Amazon's KDP prints.
pub const MIN_TYPE: Length = Length(70);

/// Gives the width of a line of text, in the units of its font's size.
pub type Measure<'a> = &'a dyn Fn(&str, Font) -> i32;

#[derive(Clone, Copy)]
pub(super) struct Typesetter<'a> {
    pub(super) measure: Measure<'a>,
    pub(super) is_large_print: bool,
}

/// The distance between the baselines of a paragraph.
pub(super) const fn leading(font: Font) -> i32 {
    7 * font.size / 5
}

impl Typesetter<'_> {
    pub(super) fn heading(self) -> Font {
        Font { weight: Weight::Bold, ..self.font(220, 280) }
    }

    pub(super) fn body(self) -> Font {
        self.font(105, 160)
    }

    /// For captions, running heads and page numbers.
    pub(super) fn small(self) -> Font {
        self.font(95, 160)
    }

    fn font(self, ordinary: i32, large: i32) -> Font {
        let size = if self.is_large_print { large } else { ordinary };
        Font { anchor: Anchor::Start, ..Font::centered(size, Color::Ink) }
    }

    /// The lines of `text` in a column of this `width`. A word that is too wide gets a line of its
    /// own, for [`Self::line`] to shrink. If even that would not do, it is broken between characters.
    pub(super) fn wrap(self, text: &str, font: Font, width: i32) -> impl Iterator<Item = &str> {
        let measure = move |line: &str| (self.measure)(line, font) as usize;
        wrap_measured(text, width as usize, measure).flat_map(move |(_, line)| {
            if self.fits(line, Font { size: MIN_TYPE.0, ..font }, width) {
                vec![line]
            } else {
                self.break_word(line, font, width)
            }
        })
    }

    fn break_word(self, mut word: &str, font: Font, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        while let Some(first) = word.chars().next() {
            let fitting = longest_prefix(word, |line| self.fits(line, font, width));
            let (line, rest) = word.split_at(fitting.len().max(first.len_utf8()));
            lines.push(line);
            word = rest;
        }
        lines
    }

    /// One line, no wider than `width`. Its type shrinks as far as it may, and then it is cut short.
    pub(super) fn line(self, at: Point, text: &str, font: Font, width: i32) -> Result<Element> {
        let fitting = font.size * width / (self.measure)(clip(text), font).max(1);
        let mut font = Font { size: fitting.clamp(MIN_TYPE.0, font.size), ..font };
        while font.size > MIN_TYPE.0 && !self.fits(text, font, width) {
            font.size -= 1;
        }
        let text = if self.fits(text, font, width) {
            memory::string(text)?
        } else {
            let cut = |kept: &str| format!("{kept}…");
            cut(longest_prefix(text, |kept| self.fits(&cut(kept), font, width)))
        };
        Ok(Element::Text { at, text: text.into(), font })
    }

    fn fits(self, line: &str, font: Font, width: i32) -> bool {
        clip(line).len() == line.len() && (self.measure)(line, font) <= width
    }
}
