//! The colours that tell the parts of a pattern, and the cases of a chain, apart.

use crate::render::color::Color;

/// One of a few hues. After the last, they start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tone {
    pub(super) line: Color,
    pub(super) candidate: Color,
    pub(super) cell: Color,
    /// What stands before its cells in rows of text.
    pub(super) marker: char,
    /// Its parameters for the ANSI "select graphic rendition" escape.
    pub(super) ansi: &'static str,
}

impl Tone {
    pub(super) const fn nth(number: usize) -> Self {
        use Color::*;
        let (line, candidate, cell, marker, ansi) = match number % 6 {
            0 => (Part1, Part1Candidate, Part1Cell, '*', "30;43"),
            1 => (Part2, Part2Candidate, Part2Cell, '#', "97;45"),
            2 => (Part3, Part3Candidate, Part3Cell, '@', "30;46"),
            3 => (Part4, Part4Candidate, Part4Cell, '%', "30;105"),
            4 => (Part5, Part5Candidate, Part5Cell, '&', "30;103"),
            _ => (Part6, Part6Candidate, Part6Cell, '^', "30;47"),
        };
        Self { line, candidate, cell, marker, ansi }
    }
}
