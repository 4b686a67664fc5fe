//! Show a puzzle or a hint as text, as an SVG picture, or on the pages of a book.
//!
//! To print a puzzle, make a [`Board`] view of it and choose a [`Style`]. The result implements
//! [`Display`](std::fmt::Display), so it goes to a string, a file or the terminal.
//!
//! ```
//! use sudoku::Grid;
//! use sudoku::render::{Board, Style};
//!
//! let puzzle: Grid =
//!     "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....".parse()?;
//! let board = Board::new(&puzzle);
//!
//! let rows = board.display(Style::Grid).to_string();
//! assert!(rows.starts_with("+-------+-------+-------+\n| . . 1 | . . 3 | 9 6 . |\n"));
//!
//! let picture = board.titled("Monday").display(Style::Svg).to_string();
//! assert!(picture.starts_with("<svg"));
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | show a board of any size or variant | [`Board::of`] |
//! | show a game in progress | [`Board::of_position`] |
//! | show a hint, or only a part of it | [`Lesson`], [`Reveal`] |
//! | change the colours | [`Theme`] |
//! | put several pictures in one SVG or HTML document | [`Sheet`] |
//! | lay out a puzzle book | [`Book`] |
//! | write millions of puzzles, one on each line | [`line()`], [`write_line_of`] |
//!
//! Every picture is first a [`Drawing`] of lines, shapes and text, which an app may also paint by
//! its own means.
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
