//! Drawings gathered into one document: a single picture, or HTML pages to print.

use std::sync::Arc;

use super::book::{Book, Figure, Length, Section, Trim, html};
use super::color::Color;
use super::drawing::{Drawing, Element, Font, Point, Rectangle};
use super::theme::Theme;
use crate::memory;
use crate::model::{Error, Result};
use crate::words::Language;

/// The most figures on a [`Sheet`]. It is held in memory until its end, and no viewer would open a
/// larger one.
pub const MAX_FIGURES: usize = 10_000;

const MAX_COLUMNS: usize = 3;
const GAP: i32 = 24;
const HEADING_HEIGHT: i32 = 56;
const HEADING_BASELINE: i32 = 42;
const HEADING: Font = Font::centered(32, Color::Ink);

/// The drawings of one document.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// Boards or steps, in their order.
    pub figures: Vec<Drawing>,
    /// Those that go at the back of the pages.
    pub answers: Vec<Drawing>,
}

impl Sheet {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let drawings = self.figures.iter().chain(&self.answers);
        drawings.map(|drawing| size_of_val(&drawing.elements[..])).sum()
    }

    /// Adds the drawings of `other` up to [`MAX_FIGURES`], and says whether all had room.
    pub fn append(&mut self, other: Self) -> bool {
        self.figures.extend(other.figures);
        self.answers.extend(other.answers);
        let fits = self.figures.len() <= MAX_FIGURES;
        self.figures.truncate(MAX_FIGURES);
        self.answers.truncate(MAX_FIGURES);
        fits
    }

    /// The figures side by side, in rows under `title`. A lone figure with no title is itself.
    ///
    /// It fails if there are none, or more than [`MAX_FIGURES`].
    pub fn into_drawing(self, title: Option<&str>, language: &Language) -> Result<Drawing> {
        let mut figures = self.figures;
        match figures.len() {
            1 if title.is_none() => return Ok(figures.remove(0)),
            1..=MAX_FIGURES => {}
            _ => return Err(Error::BadArgument("a sheet needs 1 to 10,000 figures")),
        }
        let columns = figures.len().isqrt().clamp(2, MAX_COLUMNS).min(figures.len());
        let pitch = GAP + figures.iter().map(|figure| figure.bounds.width).max().unwrap_or(0);
        let mut top = title.map_or(0, |_| HEADING_HEIGHT);
        let mut corners = Vec::with_capacity(figures.len());
        for row in figures.chunks(columns) {
            corners.extend((0..row.len() as i32).map(|column| Point { x: column * pitch, y: top }));
            top += GAP + row.iter().map(|figure| figure.bounds.height).max().unwrap_or(0);
        }

        let width = columns as i32 * pitch - GAP;
        let bounds = Rectangle { corner: Point { x: 0, y: 0 }, width, height: top - GAP };
        let mut sheet = Drawing::new(bounds, title, language)?;
        if let Some(title) = title {
            let at = Point { x: width / 2, y: HEADING_BASELINE };
            sheet.add_text(at, title, HEADING.fitted(title, width * 9 / 10))?;
        }
        for (corner, figure) in corners.into_iter().zip(figures) {
            sheet.add(Element::Drawing { corner, scale: 1.0, drawing: Arc::new(figure) })?;
        }
        Ok(sheet)
    }

    /// An HTML document that prints on A4 and US Letter: the figures, `per_page` to a page under
    /// `title`, and then the answers.
    pub fn into_html(
        self,
        title: Option<&str>,
        per_page: usize,
        theme: &Theme,
        language: &Language,
    ) -> Result<String> {
        let section = Section {
            title: memory::string(title.unwrap_or(language.text("picture.title")))?,
            rules: Vec::new(),
            per_page: Some(per_page),
            figures: self.figures.into_iter().map(Figure::from).collect(),
            answers: self.answers.into_iter().map(Figure::from).collect(),
        };
        let book = Book {
            sections: vec![section],
            trim: Trim::ANY_PRINTER,
            gutter: Some(Length::MARGIN),
            language: language.clone(),
            ..Book::default()
        };
        html(&book, "auto", theme)
    }
}
