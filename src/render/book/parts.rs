//! What a book is made of.

use std::sync::Arc;

use super::paper::{GUTTERS, Length, SIDES, Trim};
use crate::model::{Error, Result};
use crate::render::drawing::Drawing;
use crate::words::{ENGLISH, Language};

/// Sections of puzzles, with all their answers at the back.
///
/// ```
/// use sudoku::generate::{self, Order};
/// use sudoku::render::{Board, Book, Problem, Section, Theme};
/// use sudoku::{Options, shape::Shape};
///
/// let made = generate::board(&Shape::CLASSIC, &Order::default(), 1, 0, &Options::default())?;
/// let problem = Problem { puzzle: Board::of(&made.puzzle), solution: &made.solution, level: None };
/// let book = Book { sections: vec![Section::of("Monday", 1, &[problem])?], ..Book::default() };
/// assert_eq!(book.html(&Theme::LIGHT)?.matches("<section>").count(), 2);
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    /// With one, it also has a table of contents, and an even number of pages.
    pub title_page: Option<TitlePage>,
    /// Each starts on a new page.
    pub sections: Vec<Section>,
    /// Each side is from 4 to 17 inches.
    pub trim: Trim,
    /// The margin at the spine, from 0.25 to 2 inches. By default it grows with the number of pages.
    pub gutter: Option<Length>,
    /// Whether words and digits, those of the answers too, have 16 points or more where they can.
    pub is_large_print: bool,
    /// The language of its own words, such as the heading of the answers.
    pub language: Language,
}

/// The words of the first leaf. Any may be empty.
#[derive(Clone, Debug, Default)]
pub struct TitlePage {
    /// The name of the book.
    pub title: String,
    /// A line or two below that.
    pub subtitle: String,
    /// Who made it.
    pub author: String,
    /// Small print for the back of the leaf, such as the copyright and the ISBN.
    pub notice: String,
}

/// Puzzles under one heading.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// The paragraphs between its heading and its puzzles.
    pub rules: Vec<String>,
    /// The most puzzles on a page. By default, a page has as many as stay large enough.
    pub per_page: Option<usize>,
    /// Its puzzles, in their order.
    pub figures: Vec<Figure>,
    /// What it adds to the back of the book.
    pub answers: Vec<Figure>,
}

/// A picture, under a caption in the type of the page.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The left of the caption, such as `No. 12`. If it is empty, there is no caption.
    pub name: String,
    /// The right of the caption, such as `hard`.
    pub note: String,
    /// The picture.
    pub drawing: Arc<Drawing>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title_page: None,
            sections: Vec::new(),
            trim: Trim::TRADE,
            gutter: None,
            is_large_print: false,
            language: ENGLISH.clone(),
        }
    }
}

impl Book {
    /// Fails if its trim or its gutter is out of range.
    pub fn check(&self) -> Result<()> {
        if !SIDES.contains(&self.trim.width.0) || !SIDES.contains(&self.trim.height.0) {
            return Err(Error::BadArgument(
                "each side of a page is from 4 to 17 inches; for millimetres, write 170x240mm",
            ));
        }
        if self.gutter.is_some_and(|gutter| !GUTTERS.contains(&gutter.0)) {
            return Err(Error::BadArgument(
                "a gutter is from 0.25 to 2 inches; for millimetres, write 19mm",
            ));
        }
        Ok(())
    }
}

impl From<Drawing> for Figure {
    fn from(drawing: Drawing) -> Self {
        Self { name: String::new(), note: String::new(), drawing: Arc::new(drawing) }
    }
}
