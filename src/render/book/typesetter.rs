//! The type of a book, and fitting words into their room.

use super::paper::Length;
use crate::memory;
use crate::model::Result;
use crate::render::color::Color;
use crate::render::drawing::{Anchor, Element, Font, Point, Weight};
use crate::render::wrap::wrap_measured;

/// The smallest type that Amazon's KDP prints.
pub const MIN_TYPE: Length = Length(70);

/// More than any line can hold, so the rest of a text need not be measured.
const MAX_LINE_CHARACTERS: usize = 600;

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

    /// The lines of `text` in a column of this `width`.
    pub(super) fn wrap(self, text: &str, font: Font, width: i32) -> impl Iterator<Item = &str> {
        let measure = move |line: &str| (self.measure)(line, font) as usize;
        wrap_measured(text, width as usize, measure).map(|(_, line)| line)
    }

    /// One line, no wider than `width`. Its type shrinks as far as it may, and then it is cut short.
    pub(super) fn line(self, at: Point, text: &str, font: Font, width: i32) -> Result<Element> {
        let end = text.char_indices().nth(MAX_LINE_CHARACTERS).map_or(text.len(), |(at, _)| at);
        let mut kept = &text[..end];
        let mut text = memory::string(kept)?;
        let fitting = font.size * width / (self.measure)(kept, font).max(1);
        let mut font = Font { size: fitting.clamp(MIN_TYPE.0, font.size), ..font };
        while (self.measure)(&text, font) > width && !kept.is_empty() {
            if font.size > MIN_TYPE.0 {
                font.size -= 1;
            } else {
                kept = kept.strip_suffix(|_| true).unwrap_or_default();
                text = format!("{kept}…");
            }
        }
        Ok(Element::Text { at, text: text.into(), font })
    }
}
