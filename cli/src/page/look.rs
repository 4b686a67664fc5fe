//! How answers are written.

use std::io;

use anstream::{AutoStream, ColorChoice};
use sudoku::export;
use sudoku::render::Style;

use crate::args::Format;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Line,
    /// An object of JSON or a row of CSV, with the other columns of the input.
    Record,
    /// A puzzle as another program takes it.
    Export(export::Format),
    /// Boards as rows of text.
    Rows(Style),
    Svg,
    Html,
}

impl Look {
    pub fn new(format: Option<Format>, is_drawn: bool) -> Self {
        match format {
            None if is_drawn => {
                let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
                Self::Rows(Style::Terminal { color })
            }
            None | Some(Format::Line) => Self::Line,
            Some(Format::Grid) => Self::Rows(Style::Grid),
            Some(Format::Wide) => Self::Rows(Style::Wide),
            Some(Format::Json | Format::Csv) => Self::Record,
            Some(Format::Fpuzzles) => Self::Export(export::Format::Fpuzzles),
            Some(Format::Link) => Self::Export(export::Format::Link),
            Some(Format::Svg) => Self::Svg,
            Some(Format::Html) => Self::Html,
        }
    }

    /// Whether it draws a board for a person at a terminal.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Rows(Style::Terminal { .. }))
    }
}
