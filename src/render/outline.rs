//! Lines round things: round a set of cells, and round a few points.

use std::collections::BTreeSet;

use super::drawing::{Point, Segment};
use super::geometry::CELL;
use super::vector::Vector;
use crate::model::{Cell, MAX_SIZE};

/// A cell's place or a step to the next, in columns and rows. It may be off the board.
type Place = (i32, i32);

const SIDES: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn moved((x, y): Place, (right, down): Place) -> Place {
    (x + right, y + down)
}

/// The border of `cells`, drawn `inset` inside it: a closed loop round each piece and each hole.
pub(super) fn border(cells: &[Cell], inset: i32) -> Vec<Segment> {
    let left_of = |(x, y): Place| (y, -x);
    let right_of = |(x, y): Place| (-y, x);
    let inside: BTreeSet<Place> =
        cells.iter().map(|cell| (cell.column() as i32, cell.row() as i32)).collect();
    // An edge is a cell and the direction in which the pen passes it, with the outside on its left.
    let edges = inside.iter().flat_map(|&place| SIDES.map(|heading| (place, heading)));
    let mut edges: BTreeSet<_> =
        edges.filter(|&(place, ahead)| !inside.contains(&moved(place, left_of(ahead)))).collect();

    let mut segments = Vec::new();
    while let Some(&(mut place, mut heading)) = edges.first() {
        let mut corners = Vec::new();
        while edges.remove(&(place, heading)) {
            let left = left_of(heading);
            let corner = |reach: i32| Point {
                x: place.0 * CELL + CELL / 2 + heading.0 * reach + left.0 * (CELL / 2 - inset),
                y: place.1 * CELL + CELL / 2 + heading.1 * reach + left.1 * (CELL / 2 - inset),
            };
            let next = moved(place, heading);
            if !inside.contains(&next) {
                corners.push(corner(CELL / 2 - inset));
                heading = right_of(heading);
            } else if inside.contains(&moved(next, left)) {
                corners.push(corner(CELL / 2 + inset));
                place = moved(next, left);
                heading = left;
            } else {
                place = next;
            }
        }
        segments.extend(polygon(corners));
    }
    segments
}

/// The groups of cells that are joined by their sides, all in reading order.
pub(super) fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut unreached: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut pieces = Vec::new();
    while let Some(first) = unreached.pop_first() {
        let mut piece = vec![first];
        let mut next = 0;
        while let Some(&cell) = piece.get(next) {
            let neighbours =
                SIDES.map(|(right, down)| cell.moved((down as isize, right as isize), MAX_SIZE));
            piece.extend(neighbours.iter().flatten().filter_map(|other| unreached.take(other)));
            next += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}

/// Straight lines through `points`.
pub(super) fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> Vec<Segment> {
    let mut points = points.into_iter().map(Into::into);
    points.next().map(Segment::Move).into_iter().chain(points.map(Segment::Line)).collect()
}

/// The same, and back to the first.
pub(super) fn polygon(corners: impl IntoIterator<Item = impl Into<Point>>) -> Vec<Segment> {
    let mut segments = polyline(corners);
    segments.push(Segment::Close);
    segments
}

/// The shape of a rubber band round discs of one radius.
pub(super) struct Band {
    /// The centres of the discs that it touches, clockwise.
    corners: Vec<Vector>,
    radius: f32,
}

impl Band {
    /// There is at least one centre.
    pub(super) fn around(centers: impl IntoIterator<Item = Point>, radius: i32) -> Self {
        let sorted: BTreeSet<Point> = centers.into_iter().collect();
        // Andrew's monotone chain finds each half of the convex hull.
        let half = |points: &mut dyn Iterator<Item = &Point>| {
            let mut chain: Vec<Vector> = Vec::new();
            for point in points.map(|&point| Vector::from(point)) {
                while let [.., before, last] = chain[..]
                    && (last - before).turned().dot(point - last) <= 0.0
                {
                    chain.pop();
                }
                chain.push(point);
            }
            chain
        };
        let mut corners = half(&mut sorted.iter());
        let back = half(&mut sorted.iter().rev());
        corners.extend(back.iter().take(back.len() - 1).skip(1));
        Self { corners, radius: radius as f32 }
    }

    pub(super) fn center(&self) -> Vector {
        let sum = self.corners[1..].iter().fold(self.corners[0], |sum, &corner| sum + corner);
        sum * (1.0 / self.corners.len() as f32)
    }

    /// The direction from a corner to the next.
    fn heading(&self, index: usize) -> Vector {
        let corner = |index: usize| self.corners[index % self.corners.len()];
        (corner(index + 1) - corner(index)).unit()
    }

    /// Where the way from its centre to `goal` leaves it.
    pub(super) fn exit(&self, goal: Vector) -> Vector {
        let center = self.center();
        let direction = (goal - center).unit();
        let normals = (0..self.corners.len()).map(|index| self.heading(index).turned() * -1.0);
        let distance_to_tangent = |normal: Vector| {
            let reaches = self.corners.iter().map(|&corner| (corner - center).dot(normal));
            (reaches.fold(0.0, f32::max) + self.radius) / normal.dot(direction)
        };
        let facing = normals.filter(|normal| normal.dot(direction) > 0.0);
        let nearest =
            facing.map(distance_to_tangent).fold(distance_to_tangent(direction), f32::min);
        center + direction * nearest
    }

    /// Its outline, if it has several discs.
    pub(super) fn segments(&self) -> Vec<Segment> {
        let mut segments = Vec::new();
        for (index, &corner) in self.corners.iter().enumerate() {
            let arriving = self.heading(index + self.corners.len() - 1);
            let leaving = self.heading(index);
            let [first, last] = [arriving, leaving].map(|heading| heading.turned() * -1.0);
            let middle = (arriving - leaving).unit();
            let at = |direction: Vector| Point::from(corner + direction * self.radius);
            segments.push(if index == 0 { Segment::Move } else { Segment::Line }(at(first)));
            for (from, to) in [(first, middle), (middle, last)] {
                segments.extend(
                    arc(from, to).map(|[control, end]| Segment::Curve(at(control), at(end))),
                );
            }
        }
        segments.push(Segment::Close);
        segments
    }
}

/// The control points and ends of two curves that follow the unit circle for up to a quarter.
fn arc(from: Vector, to: Vector) -> [[Vector; 2]; 2] {
    let middle = (from + to).unit();
    [(from, middle), (middle, to)]
        .map(|(from, to)| [(from + to) * (1.0 / (1.0 + from.dot(to))), to])
}
