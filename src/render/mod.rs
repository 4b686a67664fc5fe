//! Grids and hints to text and pictures.
//!
//! A [`Board`] or a [`Lesson`] says what to show, and a [`Style`] how. Nothing here allocates: the
//! result is a [`Display`] that writes to wherever it is sent.
//!
//! ```
//! use sudoku::render::{Board, Style};
//!
//! let text = Board::new(&sudoku::Grid::EMPTY).display(Style::Grid).to_string();
//! assert!(text.starts_with("+-------+-------+-------+\n| . . . | . . . | . . . |\n"));
//! ```

mod board;
mod buffered;
mod frame;
mod step;
mod svg;
mod terminal;
mod text;

use std::fmt::{self, Display, Formatter};

pub use board::Board;
use buffered::buffered;
pub use step::{Lesson, Reveal};
pub use svg::Escaped;
pub use text::{line, line_of, write_line_of};

/// How a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One symbol a cell with `.` for a blank, or 729 characters of pencil marks. It alone does not
    /// end in a newline.
    Line,
    /// Rows in an ASCII frame.
    Grid,
    /// Rows with no outer frame, parted by full-width dashes. A jigsaw is drawn as in `Grid`.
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
    /// The board in `style`.
    pub fn display(self, style: Style) -> impl Display + 'a {
        Written(move |out: &mut Formatter| match style {
            Style::Line => buffered(out, &|out| text::write_line(&self, out)),
            Style::Grid => buffered(out, &|out| text::write_grid(&self, out)),
            Style::Wide => buffered(out, &|out| text::write_wide(&self, out)),
            Style::Svg => svg::write(&self, out),
            Style::Terminal { color } => terminal::write(&self, color, out),
        })
    }
}

/// Text that a function writes on demand.
struct Written<F>(F);

impl<F: Fn(&mut Formatter) -> fmt::Result> Display for Written<F> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0(out)
    }
}
