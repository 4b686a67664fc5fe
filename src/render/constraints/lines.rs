//! Constraints that are drawn along a line of cells.

use super::decoration::{Decoration, Layer};
use crate::model::{Cell, Constraint, Result};
use crate::render::color::Color;
use crate::render::drawing::{Cap, Element, Point, Stroke};
use crate::render::geometry::{center, middle};
use crate::render::legend::Swatch;
use crate::render::outline::{Band, polygon, polyline};
use crate::render::vector::Vector;

const BULB_RADIUS: i32 = 22;
/// Of the ring round an arrow's sum, or round an end of a line.
const RING_RADIUS: i32 = 24;
const THIN: Stroke = rounded(Color::Arrow, 2.5);

const fn rounded(color: Color, width: f32) -> Stroke {
    Stroke { cap: Cap::Round, ..Stroke::solid(color, width) }
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column())) == 1
}

/// Whether each cell touches the next, at a side or a corner.
pub(super) fn is_unbroken(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| touch(pair[0], pair[1]))
}

fn centers(cells: &[Cell]) -> Vec<Vector> {
    cells.iter().map(|&cell| center(cell).into()).collect()
}

fn path(points: impl IntoIterator<Item = Vector>, stroke: Stroke) -> Element {
    Element::Path { segments: polyline(points), stroke }
}

/// The way through two cells or more, less what `reach` says of the direction at each end.
fn trimmed(cells: &[Cell], reach: impl Fn(Vector) -> f32) -> Vec<Vector> {
    let whole = centers(cells);
    let mut points = whole.clone();
    for (end, next) in [(0, 1), (whole.len() - 1, whole.len() - 2)] {
        let direction = (whole[next] - whole[end]).unit();
        points[end] = whole[end] + direction * reach(direction);
    }
    points
}

/// The two strokes of an arrow's head at `tip`, where it comes `from`.
pub(super) fn arrowhead(tip: Vector, from: Vector, length: f32, stroke: Stroke) -> Element {
    let barb = |aside| tip.toward(from, length, aside);
    path([barb(-0.8 * length), tip, barb(0.8 * length)], stroke)
}

fn rings(cells: &[Cell]) -> [Element; 2] {
    [cells[0], cells[cells.len() - 1]].map(ring)
}

fn ring(cell: Cell) -> Element {
    Element::Circle { center: center(cell), radius: RING_RADIUS, fill: None, stroke: Some(THIN) }
}

impl Decoration<'_> {
    /// A plain line in the colour of its kind. It is thinner where it would hide another.
    pub(super) fn line(
        &mut self,
        constraint: &Constraint,
        color: Color,
        number: Option<usize>,
    ) -> Result<()> {
        if !self.claim_line(constraint, rounded(color, 12.0), number)? {
            return Ok(());
        }
        let cells = constraint.cells().unwrap_or_default();
        let steps = cells
            .windows(2)
            .filter(|pair| pair[0].row() == pair[1].row() || pair[0].column() == pair[1].column());
        let below = steps.map(|pair| self.cross(middle(pair))).max().unwrap_or(0);
        let stroke = rounded(color, [12.0, 6.0, 2.5][below.min(2) as usize]);
        // A line of one cell is a dot.
        let points =
            centers(cells).into_iter().chain(centers(&cells[..usize::from(cells.len() == 1)]));
        // Two lines of one kind that meet would pass for one, which only whispers may.
        let meets_alike = cells.iter().any(|&cell| self.cell(cell).lines.contains(&color));
        if meets_alike && !matches!(constraint, Constraint::Whisper { .. }) {
            let casing = rounded(Color::Paper, stroke.width + 4.0);
            self.add(Layer::Lines, [path(points.clone(), casing)])?;
        }
        cells.iter().for_each(|&cell| self.cell(cell).lines.push(color));
        self.add(Layer::Lines, [path(points, stroke)])
    }

    pub(super) fn thermometer(&mut self, cells: &[Cell]) -> Result<()> {
        let fill = Some(Color::Constraint);
        let bulb =
            Element::Circle { center: center(cells[0]), radius: BULB_RADIUS, fill, stroke: None };
        self.add(Layer::ThickLines, [bulb, path(centers(cells), rounded(Color::Constraint, 18.0))])
    }

    pub(super) fn slow_thermometer(
        &mut self,
        constraint: &Constraint,
        cells: &[Cell],
    ) -> Result<()> {
        let dashed = |color| Stroke { dashes: Some([5, 4]), ..Stroke::solid(color, 3.0) };
        self.thermometer(cells)?;
        self.add(Layer::Lines, [path(centers(cells), dashed(Color::Paper))])?;
        self.caption(constraint, Some(Swatch::Line(dashed(Color::Constraint))))
    }

    pub(super) fn arrow(
        &mut self,
        constraint: &Constraint,
        bulb: &[Cell],
        shaft: &[Cell],
    ) -> Result<()> {
        let is_read_in_order = |step: (usize, usize)| {
            let follows = |pair: &[Cell]| {
                (pair[0].row() + step.0, pair[0].column() + step.1)
                    == (pair[1].row(), pair[1].column())
            };
            bulb.windows(2).all(follows)
        };
        let distance = |cell: &Cell| {
            cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
        };
        let root = bulb.iter().copied().filter(|&cell| touch(cell, shaft[0])).min_by_key(distance);
        let Some(root) =
            root.filter(|_| [(0, 1), (1, 0), (1, 1)].into_iter().any(is_read_in_order))
        else {
            return self.state(constraint);
        };
        let outline = match bulb {
            &[cell] => ring(cell),
            _ => {
                let pill = Band::around(bulb.iter().map(|&cell| center(cell)), RING_RADIUS);
                Element::Path { segments: pill.segments(), stroke: THIN }
            }
        };
        let mut points = centers(&[&[root], shaft].concat());
        let last = points.len() - 1;
        points[0] = points[0].toward(points[1], RING_RADIUS as f32, 0.0);
        // The head stands past the middle of its cell, where a digit does not hide it.
        points[last] = points[last].toward(points[last - 1], -14.0, 0.0);
        let head = arrowhead(points[last], points[last - 1], 9.0, THIN);
        self.add(Layer::ThinLines, [outline, path(points, THIN), head])
    }

    pub(super) fn between_line(&mut self, constraint: &Constraint, cells: &[Cell]) -> Result<()> {
        if cells.len() < 3 {
            return Ok(());
        }
        let stroke = Stroke::solid(Color::Constraint, 7.0);
        self.add(Layer::Lines, [path(trimmed(cells, |_| RING_RADIUS as f32), stroke)])?;
        self.add(Layer::ThinLines, rings(cells))?;
        self.caption(constraint, Some(Swatch::Disc { fill: None, stroke: Some(THIN) }))
    }

    pub(super) fn double_arrow(&mut self, constraint: &Constraint, cells: &[Cell]) -> Result<()> {
        if cells.len() < 3 {
            return Ok(());
        }
        let points = trimmed(cells, |_| RING_RADIUS as f32);
        let last = points.len() - 1;
        let heads = [(0, 1), (last, last - 1)]
            .map(|(end, next)| arrowhead(points[end], points[next], 12.0, THIN));
        self.add(
            Layer::ThinLines,
            heads.into_iter().chain(rings(cells)).chain([path(points, THIN)]),
        )?;
        self.caption(constraint, Some(Swatch::Line(THIN)))
    }

    pub(super) fn lockout(
        &mut self,
        constraint: &Constraint,
        cells: &[Cell],
        difference: usize,
    ) -> Result<()> {
        const REACH: i32 = 28;
        let stroke = Stroke::solid(Color::Lockout, 5.0);
        if cells.len() < 2 || !self.claim_line(constraint, stroke, Some(difference))? {
            return Ok(());
        }
        let to_edge = |direction: Vector| REACH as f32 / (direction.x.abs() + direction.y.abs());
        self.add(Layer::Lines, [path(trimmed(cells, to_edge), stroke)])?;
        let diamonds = [cells[0], cells[cells.len() - 1]].map(|cell| {
            let corners = [(0, -REACH), (REACH, 0), (0, REACH), (-REACH, 0)];
            let corners: [Point; 4] = corners.map(|(right, down)| center(cell).offset(right, down));
            Element::Path { segments: polygon(corners), stroke: rounded(Color::Lockout, 2.5) }
        });
        self.add(Layer::ThinLines, diamonds)
    }
}
