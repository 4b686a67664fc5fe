//! How each constraint is shown. No other file of `render` names one.

use std::fmt::{self, Write};

use super::color::Color;
use super::drawing::{Cap, Element, Segment, Stroke};
use super::geometry::center;
use crate::model::{Cell, Constraint, House, Shape};

/// What the constraints of a shape add to its picture, from the lowest layer up.
#[derive(Default)]
pub(super) struct Decoration {
    /// Cells that are grey in a picture, and underlined on a terminal.
    pub(super) shaded: Vec<Cell>,
    /// Drawn over the colours of the cells, but under their borders and digits.
    pub(super) elements: Vec<Element>,
    /// Lines under the board, for the rules that have nothing to draw.
    pub(super) notes: Vec<String>,
}

impl Decoration {
    pub(super) fn of(shape: &Shape) -> Self {
        let mut decoration = Self::default();
        for constraint in shape.constraints() {
            match constraint {
                Constraint::Diagonals => decoration.shade(shape, [0, 1].map(House::Diagonal)),
                Constraint::AntiKnight => decoration.notes.push(constraint.to_string()),
                Constraint::Thermometer { cells } => decoration.elements.extend(thermometer(cells)),
                _ => decoration.notes.push(constraint.to_string()),
            }
        }
        decoration
    }

    fn shade(&mut self, shape: &Shape, houses: impl IntoIterator<Item = House>) {
        self.shaded.extend(houses.into_iter().flat_map(|house| shape.cells_of(house)));
    }
}

fn thermometer(cells: &[Cell]) -> [Element; 2] {
    let bulb = center(cells[0]);
    let lines = cells[1..].iter().map(|&cell| Segment::Line(center(cell)));
    let segments = [Segment::Move(bulb)].into_iter().chain(lines).collect();
    let stroke = Stroke { cap: Cap::Round, ..Stroke::solid(Color::Constraint, 18.0) };
    [
        Element::Circle { center: bulb, radius: 22, fill: Color::Constraint, stroke: None },
        Element::Path { segments, stroke },
    ]
}

/// Rows of text have no room to draw a constraint, so a comment above them states each.
pub(super) fn write_comments(shape: &Shape, out: &mut dyn Write) -> fmt::Result {
    shape.constraints().iter().try_for_each(|constraint| match constraint {
        Constraint::Diagonals => {
            writeln!(out, "# diagonal: both long diagonals hold each symbol once")
        }
        _ => writeln!(out, "# constraint: {constraint}"),
    })
}
