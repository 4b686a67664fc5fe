//! The choice between the ways to write a board or a step.

use std::fmt::{self, Display, Formatter};

use super::board::Board;
use super::display::Written;
use super::frame::{BOX_DRAWING, TIGHT_ASCII};
use super::step::{Lesson, write_rows};
use super::{terminal, text};

/// How a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One symbol a cell with `.` for a blank or, with pencil marks, one for each candidate of each
    /// cell. It alone does not end in a newline.
    Line,
    /// Rows in an ASCII frame.
    Grid,
    /// Rows with no outer frame, separated by full-width dashes. A jigsaw is drawn as in `Grid`.
    Wide,
    /// An SVG picture, fit to print.
    Svg,
    /// Rows in a frame of box-drawing characters, with the givens set apart.
    Terminal {
        /// Whether ANSI escapes may be used.
        color: bool,
    },
}

impl<'a> Board<'a> {
    /// The board in `style`. Writing it fails if there is no memory for its picture.
    pub fn display(self, style: Style) -> impl Display + 'a {
        Written(move |out: &mut Formatter| match style {
            Style::Line => text::write_line(&self, out),
            Style::Grid => text::write_grid(&self, out),
            Style::Wide => text::write_wide(&self, out),
            Style::Svg => self.drawing().or(Err(fmt::Error))?.svg(self.theme).fmt(out),
            Style::Terminal { color } => terminal::write(&self, color, out),
        })
    }
}

impl<'a> Lesson<'a> {
    /// The step in `style`. A line has no board: it is the rating, the technique, the effects
    /// (`r4c7=5`, `r4c7<>5`) and the explanation, separated by tabs. Writing it fails if there is no
    /// memory for its words or its picture.
    pub fn display(self, style: Style) -> impl Display + 'a {
        Written(move |out: &mut Formatter| match style {
            Style::Line => Self::line(&[self]).fmt(out),
            Style::Grid | Style::Wide => write_rows(&self, &TIGHT_ASCII, false, out),
            Style::Svg => self.drawing().or(Err(fmt::Error))?.svg(self.theme()).fmt(out),
            Style::Terminal { color } => write_rows(&self, &BOX_DRAWING, color, out),
        })
    }
}
