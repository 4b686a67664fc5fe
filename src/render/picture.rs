//! A board as a drawing.

use super::board::{Board, Content};
use super::color::Color;
use super::constraints::Decoration;
use super::drawing::{Cap, Drawing, Element, Font, Point, Rectangle, Segment, Stroke, Weight};
use super::geometry::{Keypad, baseline, center, corner, length, square};
use crate::model::{Cell, Result};

pub(super) const MARGIN: i32 = 12;

/// Givens are bold as well as black, so that they stand apart in grey print too.
pub(super) const GIVEN: Font = Font { weight: Weight::Bold, ..Font::centered(38, Color::Ink) };
const ENTRY: Font = Font::centered(GIVEN.size, Color::Entry);

/// So much of a shaded cell shows round a highlight, which would otherwise hide the rule.
const SHADED_RIM: i32 = 6;

impl Board<'_> {
    /// Its picture. It fails only for lack of memory.
    pub fn drawing(&self) -> Result<Drawing> {
        let mut drawing = draw_grid(self, MARGIN, |_| None)?;
        draw_contents(self, &mut drawing)?;
        drawing.elements.shrink_to_fit();
        Ok(drawing)
    }
}

/// All but the contents of the cells. `margin` is the room above the board and to its left, and
/// `highlight` gives a cell a colour.
pub(super) fn draw_grid(
    board: &Board,
    margin: i32,
    highlight: impl Fn(Cell) -> Option<Color>,
) -> Result<Drawing> {
    let Decoration { shaded, elements, notes } = Decoration::of(board.shape);
    let side = length(board.size);
    // Words grow with the board, since a page scales every board to the same width.
    let title_font = Font::centered((side / 15).max(20), Color::Ink);
    let note_font = Font::centered(2 * title_font.size / 3, Color::Ink);
    let note_height = 3 * note_font.size / 2;
    let above = margin + board.title.map_or(0, |_| 3 * title_font.size / 2);
    let below = note_height * notes.len() as i32 + MARGIN;
    let bounds = Rectangle {
        corner: Point { x: -margin, y: -above },
        width: margin + side + MARGIN,
        height: above + side + below,
    };

    let mut drawing = Drawing::new(bounds, board.title, board.language)?;
    if let Some(title) = board.title {
        let at = Point { x: side / 2, y: -margin - title_font.size / 4 };
        drawing.add_text(at, title, title_font.fitted(title, side))?;
    }
    for (index, cell) in board.cells().map(|index| (index, board.shape.cell(index))) {
        let is_shaded = shaded.contains(&cell);
        let layers = [
            (is_shaded.then_some(Color::Shading), 0),
            (board.flagged.contains(&index).then_some(Color::Wrong), 0),
            (highlight(cell), if is_shaded { SHADED_RIM } else { 0 }),
        ];
        for (fill, inset) in layers {
            if let Some(fill) = fill {
                drawing.add(Element::Rectangle { area: square(cell, inset), fill })?;
            }
        }
    }
    drawing.extend(elements)?;
    drawing.extend([cell_borders(board.size), walls(board)])?;
    for (line, note) in (1..).zip(&notes) {
        let at = Point { x: side / 2, y: side + line * note_height };
        drawing.add_text(at, note, note_font.fitted(note, side))?;
    }
    Ok(drawing)
}

fn cell_borders(size: usize) -> Element {
    let mut segments = Vec::with_capacity(4 * size);
    for line in 1..size {
        segments.extend(straight(corner(0, line), corner(size, line)));
        segments.extend(straight(corner(line, 0), corner(line, size)));
    }
    Element::Path { segments, stroke: Stroke::solid(Color::CellBorder, 1.0) }
}

/// The thick lines between regions.
fn walls(board: &Board) -> Element {
    let mut segments = Vec::new();
    for line in 0..=board.size {
        for (start, end) in runs(board.size, |row| board.wall_left(row, line)) {
            segments.extend(straight(corner(start, line), corner(end, line)));
        }
        for (start, end) in runs(board.size, |column| board.wall_above(line, column)) {
            segments.extend(straight(corner(line, start), corner(line, end)));
        }
    }
    let stroke = Stroke { cap: Cap::Square, ..Stroke::solid(Color::Ink, 4.0) };
    Element::Path { segments, stroke }
}

pub(super) fn straight(from: Point, to: Point) -> [Segment; 2] {
    [Segment::Move(from), Segment::Line(to)]
}

/// The start and end of each unbroken stretch of wall along one line.
fn runs(size: usize, wall: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut places = 0..size;
    std::iter::from_fn(move || {
        let start = places.find(|&at| wall(at))?;
        Some((start, places.find(|&at| !wall(at)).unwrap_or(size)))
    })
}

/// Givens, entries and pencil marks.
pub(super) fn draw_contents(board: &Board, drawing: &mut Drawing) -> Result<()> {
    let keypad = Keypad::new(board.size);
    let small = Font::centered(keypad.font_size(), Color::Candidate);
    board.cells().try_for_each(|index| {
        let cell = board.shape.cell(index);
        match board.content(index) {
            Content::Blank => Ok(()),
            Content::Given(digit) => drawing.add(symbol(board, digit, center(cell), GIVEN)),
            Content::Entry(digit) => drawing.add(symbol(board, digit, center(cell), ENTRY)),
            Content::Candidates(set) => board.digits_in(set).try_for_each(|digit| {
                drawing.add(symbol(board, digit, keypad.center(cell, digit), small))
            }),
        }
    })
}

/// The board's symbol for `digit`, centred on a point.
pub(super) fn symbol(board: &Board, digit: u8, center: Point, font: Font) -> Element {
    // Borrowed from here, the many symbols of a picture need no memory of their own.
    const ASCII_FROM_ZERO: &str =
        "0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz";
    let place = board.symbol(digit) as usize - '0' as usize;
    let text = ASCII_FROM_ZERO[place..=place].into();
    Element::Text { at: baseline(center, font.size), text, font }
}
