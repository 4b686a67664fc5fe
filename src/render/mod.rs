//! Boards and hints to text and pictures.
//!
//! A [`Board`] or a [`Lesson`] says what to show, and a [`Style`] how. The result is a
//! [`Display`](std::fmt::Display) that writes to wherever it is sent.
//!
//! ```
//! use sudoku::render::{Board, Style};
//!
//! let text = Board::new(&sudoku::Grid::EMPTY).display(Style::Grid).to_string();
//! assert!(text.starts_with("+-------+-------+-------+\n| . . . | . . . | . . . |\n"));
//! ```
//!
//! Every picture is first a [`Drawing`] of lines, shapes and text, which an app may also paint by
//! its own means. A [`Theme`] has the values of its colours, a [`Sheet`] gathers several, and a
//! [`Book`] lays them out on pages.
//!
//! ```
//! use sudoku::render::{Board, Element, Theme};
//!
//! let drawing = Board::new(&sudoku::Grid::EMPTY).titled("Monday").drawing()?;
//! assert!(matches!(&drawing.elements[1], Element::Text { text, .. } if text == "Monday"));
//! assert!(drawing.svg(&Theme::DARK).to_string().starts_with("<svg"));
//! # Ok::<(), sudoku::Error>(())
//! ```

mod board;
mod book;
mod color;
mod constraints;
mod display;
mod drawing;
mod frame;
mod geometry;
mod legend;
mod monochrome;
mod outline;
mod picture;
mod position;
mod sheet;
mod step;
mod style;
mod svg;
mod terminal;
mod text;
mod theme;
mod trace;
mod vector;
mod wrap;

pub use board::Board;
pub use book::{Book, Figure, Length, MIN_TYPE, Measure, Problem, Section, TitlePage, Trim};
pub use color::Color;
pub use drawing::{Anchor, Cap, Drawing, Element, Font, Point, Rectangle, Segment, Stroke, Weight};
pub use geometry::CELL;
pub use position::library_line;
pub use sheet::{MAX_FIGURES, Sheet};
pub use step::{Lesson, Reveal, Visible};
pub use style::Style;
pub use text::{line, line_of, write_line_of};
pub use theme::{Rgb, Theme};
pub use trace::trace;
