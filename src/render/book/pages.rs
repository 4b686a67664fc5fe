//! The pages of a book, while words and figures flow onto them.

use super::paper::MARGIN;
use super::parts::{Book, Figure};
use super::rows::{Arranger, Density, Place};
use super::typesetter::{Measure, Typesetter, leading};
use crate::memory;
use crate::model::Result;
use crate::render::color::Color;
use crate::render::drawing::{Anchor, Drawing, Element, Font, Point, Rectangle, Stroke, Weight};
use crate::render::outline::polyline;
use crate::render::picture;
use crate::render::wrap::clip;

pub(super) struct Pages<'a> {
    book: &'a Book,
    gutter: i32,
    pub(super) typesetter: Typesetter<'a>,
    pub(super) drawings: Vec<Drawing>,
    /// The number of the first page.
    first: usize,
    /// The running head of the pages to come.
    head: &'a str,
    /// What is left of the last page.
    pub(super) free: Rectangle,
}

impl<'a> Pages<'a> {
    pub(super) fn new(book: &'a Book, gutter: i32, measure: Measure<'a>, first: usize) -> Self {
        let typesetter = Typesetter { measure, is_large_print: book.is_large_print };
        let free = Rectangle { corner: Point { x: 0, y: 0 }, width: 0, height: 0 };
        Self { book, gutter, typesetter, drawings: Vec::new(), first, head: "", free }
    }

    /// The number of the last page.
    pub(super) fn number(&self) -> usize {
        self.first + self.drawings.len() - 1
    }

    /// Starts a page with nothing on it.
    pub(super) fn blank(&mut self) -> Result<()> {
        let Book { trim, language, .. } = self.book;
        let paper =
            Rectangle { corner: Point { x: 0, y: 0 }, width: trim.width.0, height: trim.height.0 };
        let title = Some(self.head).filter(|head| !head.is_empty());
        memory::extend(&mut self.drawings, [Drawing::new(paper, title, language)?])?;
        self.free = Rectangle {
            corner: Point { x: if self.is_recto() { self.gutter } else { MARGIN }, y: MARGIN },
            width: paper.width - self.gutter - MARGIN,
            height: paper.height - 2 * MARGIN,
        };
        Ok(())
    }

    /// Starts a page with this heading, which then runs above the pages that follow.
    pub(super) fn open(&mut self, heading: &'a str) -> Result<()> {
        // Each page keeps a copy, and a long heading may itself fill many pages.
        self.head = clip(heading);
        self.numbered("")?;
        self.heading(heading)
    }

    /// Starts a page with its number in the outer corner, and `head` in the middle.
    fn numbered(&mut self, head: &str) -> Result<()> {
        self.blank()?;
        let font = self.typesetter.small();
        let outer = if self.is_recto() { Anchor::End } else { Anchor::Start };
        self.put(&self.number().to_string(), Font { anchor: outer, ..font }, self.free.width)?;
        let room = self.free.width - 6 * font.size;
        self.put(head, Font { anchor: Anchor::Middle, ..font }, room)?;
        self.skip(self.head_height());
        Ok(())
    }

    pub(super) fn heading(&mut self, text: &str) -> Result<()> {
        self.paragraph(text, self.typesetter.heading())?;
        let Rectangle { corner, width, .. } = self.free;
        let segments = polyline([corner, corner.offset(width, 0)]);
        self.add(Element::Path { segments, stroke: Stroke::solid(Color::Ink, 10.0) })?;
        self.skip(self.typesetter.body().size / 2);
        Ok(())
    }

    /// Wraps `text`, and goes on to a new page where this one is full.
    pub(super) fn paragraph(&mut self, text: &str, font: Font) -> Result<()> {
        for line in self.typesetter.wrap(text, font, self.free.width) {
            if self.free.height < leading(font) {
                self.numbered(self.head)?;
            }
            self.put(line, font, self.free.width)?;
            self.skip(leading(font));
        }
        Ok(())
    }

    /// Sets `text` at the top of the free room, on the side that its anchor names.
    pub(super) fn put(&mut self, text: &str, font: Font, max_width: i32) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let right = match font.anchor {
            Anchor::Start => 0,
            Anchor::Middle => self.free.width / 2,
            Anchor::End => self.free.width,
        };
        let at = self.free.corner.offset(right, font.size);
        self.add(self.typesetter.line(at, text, font, max_width)?)
    }

    pub(super) fn skip(&mut self, height: i32) {
        self.free.corner.y += height;
        self.free.height -= height;
    }

    /// Fills the rest of this page with `figures`, and as many more pages as they need.
    pub(super) fn figures(&mut self, mut figures: &[&Figure], density: Density) -> Result<()> {
        let height = self.book.trim.height.0 - 2 * MARGIN - self.head_height();
        let page = Rectangle { height, ..self.free };
        let arranger = Arranger { density, page, caption_height: leading(self.typesetter.small()) };
        loop {
            let places = arranger.arrange(figures, self.free);
            for (figure, place) in figures.iter().zip(&places) {
                self.figure(figure, place)?;
            }
            figures = &figures[places.len()..];
            if figures.is_empty() {
                return Ok(());
            }
            self.numbered(self.head)?;
        }
    }

    fn figure(&mut self, figure: &Figure, &Place { corner, scale }: &Place) -> Result<()> {
        let Figure { name, note, drawing } = figure;
        self.add(Element::Drawing { corner, scale, drawing: drawing.clone() })?;
        if name.is_empty() {
            return Ok(());
        }
        // The caption lines up with the board, which has a margin of its own.
        let inset = (scale * picture::MARGIN as f32) as i32;
        let width = (scale * drawing.bounds.width as f32) as i32 - 2 * inset;
        let font = self.typesetter.small();
        let start = corner.offset(inset, -font.size / 4);
        let bold = Font { weight: Weight::Bold, ..font };
        self.add(self.typesetter.line(start, name, bold, width)?)?;
        let room = width - (self.typesetter.measure)(name, bold) - font.size;
        if note.is_empty() || room < font.size {
            return Ok(());
        }
        let font = Font { anchor: Anchor::End, ..font };
        self.add(self.typesetter.line(start.offset(width, 0), note, font, room)?)
    }

    fn add(&mut self, element: Element) -> Result<()> {
        self.drawings.last_mut().expect("a page was started").add(element)
    }

    fn head_height(&self) -> i32 {
        9 * self.typesetter.small().size / 4
    }

    /// Whether the last page is on the right of the spine.
    fn is_recto(&self) -> bool {
        self.number() % 2 == 1
    }
}
