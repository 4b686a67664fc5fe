//! Constraints that are drawn where two or four cells meet.

use super::decoration::{Decoration, Layer};
use crate::model::{Cell, Constraint, Result};
use crate::render::color::Color;
use crate::render::drawing::{Element, Font, Point, Stroke, Weight};
use crate::render::geometry::{Padding, middle};

const RIM: Option<Stroke> = Some(Stroke::solid(Color::Ink, 1.5));
const DOT_RADIUS: i32 = 7;
const QUADRUPLE_RADIUS: i32 = 16;

const fn bold(size: i32, color: Color) -> Font {
    Font { weight: Weight::Bold, ..Font::centered(size, color) }
}

impl Decoration<'_> {
    /// A kropki dot, with its `value` if that is not the usual one.
    pub(super) fn dot(
        &mut self,
        constraint: &Constraint,
        cells: [Cell; 2],
        [fill, ink]: [Color; 2],
        value: Option<u8>,
    ) -> Result<()> {
        let Some(center) = self.place_on_edge(cells) else { return self.state(constraint) };
        let radius = DOT_RADIUS + i32::from(value.is_some());
        self.add(
            Layer::Clues,
            [Element::Circle { center, radius, fill: Some(fill), stroke: RIM }],
        )?;
        value.map_or(Ok(()), |value| self.add_text(center, value.to_string(), bold(11, ink)))
    }

    /// An X or a V.
    pub(super) fn numeral(
        &mut self,
        constraint: &Constraint,
        cells: [Cell; 2],
        letter: char,
    ) -> Result<()> {
        let Some(center) = self.place_on_edge(cells) else { return self.state(constraint) };
        self.add(
            Layer::Clues,
            [Element::Circle { center, radius: 9, fill: Some(Color::Paper), stroke: None }],
        )?;
        self.add_text(center, letter.into(), bold(18, Color::Ink))
    }

    /// Nothing if the cells share no side, or if that is full.
    fn place_on_edge(&mut self, cells @ [one, other]: [Cell; 2]) -> Option<Point> {
        let (rows, columns) =
            (one.row().abs_diff(other.row()), one.column().abs_diff(other.column()));
        if rows + columns != 1 {
            return None;
        }
        self.padding.widen(Padding::MARKERS);
        let shift = *[0, 18, -18].get(self.mark(middle(&cells)) as usize)?;
        Some(middle(&cells).offset(shift * rows as i32, shift * columns as i32))
    }

    pub(super) fn quadruple(
        &mut self,
        constraint: &Constraint,
        cells: &[Cell],
        digits: &[u8],
    ) -> Result<()> {
        if digits.is_empty() {
            return Ok(());
        }
        let center = middle(cells);
        let is_near = |one: &Cell| {
            cells.iter().all(|other| {
                one.row().abs_diff(other.row()) <= 1 && one.column().abs_diff(other.column()) <= 1
            })
        };
        let is_square = cells.len() == 4 && cells.iter().all(is_near);
        if !is_square || digits.len() > 4 || self.mark(center) > 0 {
            return self.state(constraint);
        }
        self.padding.widen(Padding::QUADRUPLES);
        let fill = Some(Color::Paper);
        self.add(
            Layer::Clues,
            [Element::Circle { center, radius: QUADRUPLE_RADIUS, fill, stroke: RIM }],
        )?;
        let rows = digits.len().div_ceil(2) as i32;
        for (row, digits) in (0..).zip(digits.chunks(2)) {
            for (column, &digit) in (0..).zip(digits) {
                let at = center
                    .offset(10 * column - 5 * (digits.len() as i32 - 1), 12 * row - 6 * (rows - 1));
                self.add(Layer::Clues, [self.board.glyph(digit, at, bold(13, Color::Ink))])?;
            }
        }
        Ok(())
    }
}
