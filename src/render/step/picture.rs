//! A step as a drawing, with its words below the board.

use super::highlights::{Emphasis, Highlight, highlights};
use super::lesson::{Lesson, Reveal};
use crate::logic::Link;
use crate::model::Result;
use crate::render::board::{Board, Content};
use crate::render::color::Color;
use crate::render::drawing::{Anchor, Drawing, Element, Font, Point, Segment, Stroke, Weight};
use crate::render::geometry::{CELL, Keypad, baseline, center, length};
use crate::render::picture::{GIVEN, MARGIN, draw_contents, draw_grid, straight, symbol};
use crate::render::wrap::wrap;

/// Room above and to the left, for the names of the rows and columns.
const LABEL_ROOM: i32 = 30;
const LABEL: Font = Font::centered(14, Color::Label);

const WORDS: Font = Font { anchor: Anchor::Start, ..Font::centered(16, Color::Ink) };
const HEADING: Font = Font { size: 20, weight: Weight::Bold, ..WORDS };
const HEADING_HEIGHT: i32 = 40;
const LINE_HEIGHT: i32 = 22;
/// The words may be wider than a small board.
const MIN_CAPTION_CELLS: usize = 6;

impl Lesson<'_> {
    /// Its picture. It fails only for lack of memory.
    pub fn drawing(&self) -> Result<Drawing> {
        let board = &self.board();
        let highlights = highlights(self);
        let cell_color = |cell| cell_color(&highlights[board.shape.index(cell)]);
        // Names with two digits need more room.
        let room = if board.size > 9 { LABEL_ROOM + 8 } else { LABEL_ROOM };
        let mut drawing = draw_grid(board, room, cell_color)?;
        draw_labels(board.size, room, &mut drawing)?;
        if self.reveal > Reveal::Where {
            // Within a cell there is no room for an arrow, and the discs tell the story.
            let links = self.step.links.iter();
            let links = links.filter(|link| link.from.candidate.cell != link.to.candidate.cell);
            drawing.extend(links.flat_map(|link| arrow(link, Keypad::new(board.size))))?;
        }
        for (cell, highlight) in highlights.iter().enumerate() {
            draw_emphasis(board, cell, highlight, &mut drawing)?;
        }
        draw_contents(board, &mut drawing)?;
        draw_caption(self, &mut drawing)?;
        drawing.elements.shrink_to_fit();
        Ok(drawing)
    }
}

fn cell_color(highlight: &Highlight) -> Option<Color> {
    let placed = highlight.placed().map(|_| Color::PlacedCell);
    placed
        .or(highlight.in_pattern.then_some(Color::Part1Cell))
        .or(highlight.in_house.then_some(Color::HouseCell))
}

fn draw_labels(size: usize, room: i32, drawing: &mut Drawing) -> Result<()> {
    (1..=size).try_for_each(|number| {
        let middle = length(number) - CELL / 2;
        drawing.add_text(Point { x: middle, y: -10 }, format_args!("c{number}"), LABEL)?;
        let left = baseline(Point { x: -room / 2 - 1, y: middle }, LABEL.size);
        drawing.add_text(left, format_args!("r{number}"), LABEL)
    })
}

/// A disc behind each candidate that stands out or, without pencil marks, the placed digit.
fn draw_emphasis(
    board: &Board,
    index: usize,
    highlight: &Highlight,
    drawing: &mut Drawing,
) -> Result<()> {
    let cell = board.shape.cell(index);
    let Content::Candidates(_) = board.content(index) else {
        let font = Font { color: Color::Placed, ..GIVEN };
        let placed = highlight.placed().map(|digit| symbol(board, digit, center(cell), font));
        return drawing.extend(placed);
    };
    let keypad = Keypad::new(board.size);
    for digit in board.digits() {
        let Some(emphasis) = highlight.emphasis(digit) else { continue };
        let (fill, outline) = match emphasis {
            Emphasis::Placed => (Color::TrueCandidate, Some(Color::Placed)),
            Emphasis::Eliminated => (Color::Wrong, Some(Color::Eliminated)),
            Emphasis::True => (Color::TrueCandidate, None),
            Emphasis::False => (Color::FalseCandidate, None),
        };
        let center = keypad.center(cell, digit);
        let stroke = outline.map(|color| Stroke::solid(color, 1.0));
        drawing.add(Element::Circle { center, radius: keypad.radius(), fill, stroke })?;
        // Struck through, for those who cannot tell red from green.
        if let (Emphasis::Eliminated, Some(stroke)) = (emphasis, stroke) {
            let reach = 3 * keypad.radius() / 4;
            let line = straight(center.offset(-reach, reach), center.offset(reach, -reach));
            drawing.add(Element::Path { segments: line.into(), stroke })?;
        }
    }
    Ok(())
}

/// It is bent, so that it does not run over the other candidates of a row or column.
fn arrow(link: &Link, keypad: Keypad) -> [Element; 2] {
    let [from, to] = [link.from.candidate, link.to.candidate]
        .map(|candidate| Subpixel::from(keypad.center(candidate.cell, candidate.digit)));
    let radius = keypad.radius() as f32;
    let length = from.distance(to);
    let bend = from.toward(to, length / 2.0, (length / 7.0).min(22.0));
    let start = from.toward(bend, radius, 0.0);
    let tip = to.toward(bend, radius, 0.0);
    let [left, base, right] = [-4.0, 0.0, 4.0].map(|aside| to.toward(bend, radius + 9.0, aside));
    let dashes = (!link.to.on).then_some([5, 4]);
    [
        Element::Path {
            segments: vec![Segment::Move(start.into()), Segment::Curve(bend.into(), base.into())],
            stroke: Stroke { dashes, ..Stroke::solid(Color::Link, 1.6) },
        },
        Element::Polygon { corners: [tip, left, right].map(Point::from).into(), fill: Color::Link },
    ]
}

/// Puts the heading and the words below all else, and enlarges the drawing to hold them.
fn draw_caption(lesson: &Lesson, drawing: &mut Drawing) -> Result<()> {
    let cells = lesson.puzzle.size.max(MIN_CAPTION_CELLS);
    let mut bounds = drawing.bounds;
    let mut y = bounds.corner.y + bounds.height - MARGIN + HEADING_HEIGHT;
    let heading = lesson.heading();
    drawing.add_text(
        Point { x: 0, y: y - 4 },
        &heading,
        HEADING.fitted(&heading, length(cells)),
    )?;
    // In a wide font, 22 characters fill three cells.
    for (indent, line) in wrap(&lesson.words()?, 22 * cells / 3) {
        y += LINE_HEIGHT;
        drawing.add_text(Point { x: indent as i32 * WORDS.size / 2, y }, line, WORDS)?;
    }
    bounds.width = length(cells) + MARGIN - bounds.corner.x;
    bounds.height = y + MARGIN - bounds.corner.y;
    drawing.resize(bounds);
    Ok(())
}

/// A point between pixels. Only operations that IEEE 754 rounds exactly are used, so that all CPUs
/// draw alike.
#[derive(Clone, Copy)]
struct Subpixel {
    x: f32,
    y: f32,
}

impl Subpixel {
    fn distance(self, other: Self) -> f32 {
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }

    /// The point so far `ahead` on the way to `goal`, and so far `aside` to the right.
    fn toward(self, goal: Self, ahead: f32, aside: f32) -> Self {
        let length = self.distance(goal);
        let (x, y) = ((goal.x - self.x) / length, (goal.y - self.y) / length);
        Self { x: self.x + x * ahead - y * aside, y: self.y + y * ahead + x * aside }
    }
}

impl From<Point> for Subpixel {
    fn from(Point { x, y }: Point) -> Self {
        Self { x: x as f32, y: y as f32 }
    }
}

impl From<Subpixel> for Point {
    fn from(Subpixel { x, y }: Subpixel) -> Self {
        Self { x: (x + 0.5) as i32, y: (y + 0.5) as i32 }
    }
}
