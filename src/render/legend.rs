//! The lines under a board that say what its colours and shapes mean.

use unicode_width::UnicodeWidthStr;

use super::color::Color;
use super::drawing::{Anchor, Drawing, Element, Font, Point, Rectangle, Stroke};
use super::geometry::baseline;
use super::outline::{polygon, polyline};
use super::wrap::wrap;
use crate::model::Result;

const SWATCH_WIDTH: i32 = 22;
const LONG_LINE: i32 = 36;
const GAP: i32 = 14;

/// A small sample of something in the picture.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Swatch {
    Square {
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    Disc {
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    Line(Stroke),
    /// Long enough to show a pattern.
    LongLine(Stroke),
}

/// Words, after the swatches that they explain.
#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) swatches: Vec<Swatch>,
    pub(super) text: String,
}

impl Swatch {
    pub(super) const fn cell(fill: Color) -> Self {
        Self::Square { fill: Some(fill), stroke: None }
    }

    fn width(self) -> i32 {
        SWATCH_WIDTH + if matches!(self, Self::LongLine(_)) { LONG_LINE } else { 0 }
    }

    fn draw(self, center: Point, drawing: &mut Drawing) -> Result<()> {
        const REACH: i32 = 7;
        match self {
            Self::Square { fill, stroke } => {
                let side = 2 * REACH;
                let area =
                    Rectangle { corner: center.offset(-REACH, -REACH), width: side, height: side };
                drawing.extend(fill.map(|fill| Element::Rectangle { area, fill }))?;
                let stroke = stroke.unwrap_or(Stroke::solid(Color::CellBorder, 0.5));
                drawing.add(Element::Path { segments: polygon(area.corners()), stroke })
            }
            Self::Disc { fill, stroke } => {
                drawing.add(Element::Circle { center, radius: REACH, fill, stroke })
            }
            Self::Line(stroke) => {
                let segments = polyline([-REACH - 2, REACH].map(|right| center.offset(right, 0)));
                let stroke = Stroke { width: stroke.width.min(6.0), ..stroke };
                drawing.add(Element::Path { segments, stroke })
            }
            Self::LongLine(stroke) => {
                let segments = polyline([center.offset(-2, 0), center.offset(LONG_LINE, 0)]);
                drawing.add(Element::Path { segments, stroke })
            }
        }
    }
}

/// Sets `entries` in rows of this `width` below `top`, and gives the height that they take.
pub(super) fn draw(
    entries: &[Entry],
    top: i32,
    width: i32,
    font: Font,
    drawing: &mut Drawing,
) -> Result<i32> {
    let font = Font { anchor: Anchor::Start, ..font };
    let row_height = 3 * font.size / 2;
    let mut pen = Point { x: 0, y: top + row_height / 2 };
    for Entry { swatches, text } in entries {
        let swatches_width = swatches.iter().map(|swatch| swatch.width()).sum::<i32>();
        // Words with no swatch before them would run into their neighbours.
        let room = if swatches.is_empty() {
            width
        } else {
            swatches_width + font.running_width(text.width())
        };
        if pen.x > 0 && pen.x + room > width {
            pen = Point { x: 0, y: pen.y + row_height };
        }
        let mut center = pen.offset(9, 0);
        for swatch in swatches {
            swatch.draw(center, drawing)?;
            center.x += swatch.width();
        }
        for (number, (_, line)) in wrap(text, font.columns(width - swatches_width)).enumerate() {
            pen.y += if number > 0 { row_height } else { 0 };
            drawing.add_text(baseline(pen.offset(swatches_width, 0), font.size), line, font)?;
        }
        pen.x += room + GAP;
    }
    Ok(if entries.is_empty() { 0 } else { pen.y + row_height / 2 - top })
}
