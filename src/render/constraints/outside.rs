//! Clues that stand outside the board.

use super::decoration::{Decoration, Layer};
use super::lines::arrowhead;
use crate::memory;
use crate::model::{Cell, Constraint, Direction, Result};
use crate::render::color::Color;
use crate::render::drawing::{Cap, Element, Font, Point, Rectangle, Stroke};
use crate::render::geometry::{CELL, center, length};
use crate::render::legend::Swatch;
use crate::render::outline::{polygon, polyline};

const NUMBER: Font = Font::centered(24, Color::Ink);
const LINE: Stroke = Stroke { cap: Cap::Round, ..Stroke::solid(Color::Ink, 1.5) };
/// Half the side of the square that a clue takes.
const REACH: i32 = 18;
/// So many clues may stand one behind another. Further ones are stated.
const MAX_DEPTH: i32 = 4;

/// What tells one kind of clue from another.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    None,
    Circle,
    Square,
}

fn square_around(center: Point) -> Rectangle {
    Rectangle { corner: center.offset(-REACH, -REACH), width: 2 * REACH, height: 2 * REACH }
}

/// The point so far outside the place where a line enters the board at `from`.
fn outside(from: Cell, direction: Direction, distance: i32) -> Point {
    let (down, right) = direction.step();
    let back = CELL / 2 + distance;
    center(from).offset(-back * right as i32, -back * down as i32)
}

impl Decoration<'_> {
    pub(super) fn outside_clue(
        &mut self,
        constraint: &Constraint,
        from: Cell,
        direction: Direction,
        number: u16,
        frame: Frame,
    ) -> Result<()> {
        let place = |depth| outside(from, direction, 24 + depth * (2 * REACH + 2));
        let Some(center) = self.place_outside((0..MAX_DEPTH).map(place))? else {
            return self.state(constraint);
        };
        let stroke = Some(LINE);
        let (border, swatch) = match frame {
            Frame::None => (None, None),
            Frame::Circle => (
                Some(Element::Circle { center, radius: REACH - 1, fill: None, stroke }),
                Some(Swatch::Disc { fill: None, stroke }),
            ),
            Frame::Square => (
                Some(Element::Path {
                    segments: polygon(square_around(center).corners()),
                    stroke: LINE,
                }),
                Some(Swatch::Square { fill: None, stroke }),
            ),
        };
        self.add(Layer::Clues, border)?;
        self.add_number(center, number)?;
        self.caption(constraint, swatch)
    }

    pub(super) fn little_killer(
        &mut self,
        constraint: &Constraint,
        from: Cell,
        direction: Direction,
        sum: u16,
    ) -> Result<()> {
        let (down, right) = direction.step();
        let starts_at_edge = from.moved((-down, -right), self.board.size).is_none();
        let place = self.place_outside(starts_at_edge.then(|| outside(from, direction, 30)))?;
        let Some(center) = place else { return self.state(constraint) };
        let tail = center.offset(14 * right as i32, 14 * down as i32);
        let tip = outside(from, direction, 5);
        let shaft = Element::Path { segments: polyline([tail, tip]), stroke: LINE };
        self.add(Layer::Clues, [shaft, arrowhead(tip.into(), tail.into(), 5.0, LINE)])?;
        self.add_number(center, sum)
    }

    fn add_number(&mut self, center: Point, number: u16) -> Result<()> {
        let text = number.to_string();
        let font = NUMBER.fitted(&text, 2 * REACH - 6);
        self.add_text(center, text, font)
    }

    /// Takes the first of `places` that is free, and makes a margin for it.
    fn place_outside(&mut self, places: impl IntoIterator<Item = Point>) -> Result<Option<Point>> {
        let is_free = |place: &Point| {
            let is_clear_of = |other: &Point| {
                (other.x - place.x).abs().max((other.y - place.y).abs()) >= 2 * REACH
            };
            self.outside.iter().all(is_clear_of)
        };
        let Some(place) = places.into_iter().find(is_free) else { return Ok(None) };
        memory::extend(&mut self.outside, [place])?;
        let side = length(self.board.size);
        let overhangs = [-place.x, -place.y, place.x - side, place.y - side];
        for (margin, overhang) in self.margins.iter_mut().zip(overhangs) {
            *margin = (*margin).max(overhang + REACH - 2);
        }
        Ok(Some(place))
    }
}
