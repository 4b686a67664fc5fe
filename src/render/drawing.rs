//! A picture as plain data, which knows of neither sudoku nor any file format.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

use super::color::Color;
use crate::memory;
use crate::model::Result;
use crate::words::Language;

/// A picture, with `x` to the right and `y` downwards. Lengths are in pixels, or on the page of a book
/// in tenths of a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// The part of the plane that it shows.
    pub bounds: Rectangle,
    /// What it is of, for a screen reader or a tooltip. It is not drawn.
    pub title: String,
    /// The language of its words, such as `ja`.
    pub language: String,
    /// The typefaces that suit that language, best first and with commas between them.
    pub fonts: String,
    /// Each is painted over those before it.
    pub elements: Vec<Element>,
}

/// One thing in a [`Drawing`].
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each case describes its fields")]
pub enum Element {
    /// A filled rectangle.
    Rectangle { area: Rectangle, fill: Color },
    /// A disc, its outline, or both.
    Circle { center: Point, radius: i32, fill: Option<Color>, stroke: Option<Stroke> },
    /// Lines and curves.
    Path { segments: Vec<Segment>, stroke: Stroke },
    /// A filled shape with straight sides.
    Polygon { corners: Vec<Point>, fill: Color },
    /// One line of text, whose baseline passes through `at`.
    Text { at: Point, text: Cow<'static, str>, font: Font },
    /// Another drawing, `scale` times as large, with the top left of its bounds at `corner`.
    Drawing { corner: Point, scale: f32, drawing: Arc<Drawing> },
}

/// A place in a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    /// How far to the right.
    pub x: i32,
    /// How far down.
    pub y: i32,
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// Its top left.
    pub corner: Point,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
}

/// A move of the pen. A path starts with [`Segment::Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment {
    /// To a point, without drawing.
    Move(Point),
    /// In a straight line to a point.
    Line(Point),
    /// Along a quadratic Bézier curve: its control point, then its end.
    Curve(Point, Point),
    /// In a straight line back to where the pen was last put down.
    Close,
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Its colour.
    pub color: Color,
    /// Its width.
    pub width: f32,
    /// The form of its ends.
    pub cap: Cap,
    /// The lengths of its dashes and of their gaps, unless it is solid.
    pub dashes: Option<[u8; 2]>,
}

/// The form of a line's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// Cut off at the end point.
    Butt,
    /// Cut off half the line's width past it.
    Square,
    /// Rounded, as its corners then are too.
    Round,
}

/// How text is set, in the typeface of its drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// The height of its em square.
    pub size: i32,
    /// How heavy it is.
    pub weight: Weight,
    /// Which part of the text stands at its point.
    pub anchor: Anchor,
    /// Its colour.
    pub color: Color,
}

/// How heavy text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Ordinary.
    Regular,
    /// Bold.
    Bold,
}

/// The part of a text that stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

impl Drawing {
    /// The size of its smallest text, if it has any.
    pub fn smallest_type(&self) -> Option<f32> {
        let sizes = self.elements.iter().filter_map(|element| match element {
            Element::Text { font, .. } => Some(font.size as f32),
            Element::Drawing { scale, drawing, .. } => Some(scale * drawing.smallest_type()?),
            _ => None,
        });
        sizes.reduce(f32::min)
    }

    /// Blank paper.
    pub(super) fn new(bounds: Rectangle, title: Option<&str>, language: &Language) -> Result<Self> {
        Ok(Self {
            bounds,
            title: memory::string(title.unwrap_or(language.text("picture.title")))?,
            language: memory::string(language.tag())?,
            fonts: memory::string(language.text("picture.fonts"))?,
            elements: vec![paper(bounds)],
        })
    }

    /// Gives it other bounds, and paper to match.
    pub(super) fn resize(&mut self, bounds: Rectangle) {
        self.bounds = bounds;
        self.elements[0] = paper(bounds);
    }

    pub(super) fn add(&mut self, element: Element) -> Result<()> {
        self.elements.try_reserve(1)?;
        self.elements.push(element);
        Ok(())
    }

    pub(super) fn extend(&mut self, elements: impl IntoIterator<Item = Element>) -> Result<()> {
        elements.into_iter().try_for_each(|element| self.add(element))
    }

    pub(super) fn add_text(&mut self, at: Point, text: impl Display, font: Font) -> Result<()> {
        self.add(Element::Text { at, text: memory::string(text)?.into(), font })
    }
}

fn paper(area: Rectangle) -> Element {
    Element::Rectangle { area, fill: Color::Paper }
}

impl Point {
    pub(super) const fn offset(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

impl Rectangle {
    pub(super) fn corners(self) -> [Point; 4] {
        let Self { corner, width, height } = self;
        [(0, 0), (width, 0), (width, height), (0, height)]
            .map(|(right, down)| corner.offset(right, down))
    }
}

impl Stroke {
    pub(super) const fn solid(color: Color, width: f32) -> Self {
        Self { color, width, cap: Cap::Butt, dashes: None }
    }
}

impl Font {
    const MIN_SIZE: i32 = 6;

    pub(super) const fn centered(size: i32, color: Color) -> Self {
        Self { size, weight: Weight::Regular, anchor: Anchor::Middle, color }
    }

    /// The same font, made smaller if `text` would be wider than `width`.
    pub(super) fn fitted(self, text: &str, width: i32) -> Self {
        let size = (10 * i64::from(width) / tenths_of_em(text).max(1)) as i32;
        Self { size: size.clamp(Self::MIN_SIZE, self.size), ..self }
    }

    /// About how wide `text` may be.
    pub(super) fn width(self, text: &str) -> i32 {
        i32::try_from(tenths_of_em(text) * i64::from(self.size) / 10).unwrap_or(i32::MAX / 2)
    }

    /// About how wide running text is, whose spaces and narrow letters make up for the wide ones.
    pub(super) fn running_width(self, columns: usize) -> i32 {
        columns.min(1 << 16) as i32 * self.size * 20 / 39
    }

    /// How many columns of running text fit in `width`. A Japanese character takes two.
    pub(super) fn columns(self, width: i32) -> usize {
        (width * 39 / (20 * self.size)).max(1) as usize
    }
}

/// Letters and digits are up to about 0.6 of the size wide, and those of East Asia a whole size.
fn tenths_of_em(text: &str) -> i64 {
    text.chars().map(|letter| [0, 6, 10][letter.width().unwrap_or(1).min(2)]).sum()
}
