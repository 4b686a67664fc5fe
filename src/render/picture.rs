//! A board as a drawing.

use super::board::{Board, Content};
use super::color::Color;
use super::constraints::{Decoration, decorate};
use super::drawing::{Cap, Drawing, Element, Font, Point, Rectangle, Stroke, Weight};
use super::geometry::{CELL, Keypad, baseline, center, corner, length, square};
use super::legend;
use super::monochrome::remove_colors;
use super::outline::polyline;
use crate::model::{Cell, Result};

pub(super) const MARGIN: i32 = 12;

/// Givens are bold as well as black, so that they stand apart in grey print too.
pub(super) const GIVEN: Font = Font { weight: Weight::Bold, ..Font::centered(38, Color::Ink) };
const LABEL: Font = Font::centered(14, Color::Label);

/// It is still easy to read where a cell has 8 mm.
const BOOK_LEGEND_SIZE: i32 = 22;

/// So much of a shaded cell shows round a highlight, which would otherwise hide the rule.
const SHADED_RIM: i32 = 6;
/// Sentences may be wider than a small board.
const MIN_WORDS_WIDTH: i32 = length(6);

impl Board<'_> {
    /// Its picture. It fails only for lack of memory.
    pub fn drawing(&self) -> Result<Drawing> {
        let mut picture = Picture::new(self, 0, |_| Vec::new())?;
        picture.draw_clues()?;
        picture.draw_contents(|_| false)?;
        let mut drawing = picture.finish();
        if self.is_monochrome {
            remove_colors(&mut drawing)?;
        }
        Ok(drawing)
    }
}

/// The drawing of a board, while its layers are added.
pub(super) struct Picture<'a> {
    board: &'a Board<'a>,
    decoration: Decoration<'a>,
    pub(super) drawing: Drawing,
    pub(super) keypad: Keypad,
    /// Where what is drawn so far ends.
    pub(super) bottom: i32,
}

impl<'a> Picture<'a> {
    /// The cells, each in the colours of `highlight`, with their borders and what lies under those.
    /// `label_room` is left free above the board and to its left.
    fn new(
        board: &'a Board,
        label_room: i32,
        highlight: impl Fn(Cell) -> Vec<Color>,
    ) -> Result<Self> {
        let decoration = decorate(board)?;
        let side = length(board.size);
        // Words grow with the board, since a page scales every board to the same width.
        let title_font = Font::centered((side / 15).max(20), Color::Ink);
        let [left, top, right, bottom] = decoration.margins;
        let title_bottom = -top - label_room - MARGIN;
        let corner = Point {
            x: -left - label_room - MARGIN,
            y: title_bottom - board.title.map_or(0, |_| 3 * title_font.size / 2),
        };
        let bounds = Rectangle { corner, width: side + right + MARGIN - corner.x, height: 0 };
        let drawing = Drawing::new(bounds, board.title, board.language)?;
        let keypad = Keypad::new(board.size, decoration.padding);
        let mut picture = Self { board, decoration, drawing, keypad, bottom: side + bottom };

        if let Some(title) = board.title {
            let at = Point { x: side / 2, y: title_bottom - title_font.size / 4 };
            picture.drawing.add_text(at, title, title_font.fitted(title, side))?;
        }
        picture.fill_cells(highlight)?;
        for layer in &mut picture.decoration.layers {
            picture.drawing.extend(layer.drain(..))?;
        }
        picture.drawing.extend([cell_borders(board.size), walls(board)])?;
        Ok(picture)
    }

    /// The same, with the names of the rows and columns.
    pub(super) fn labelled(
        board: &'a Board,
        highlight: impl Fn(Cell) -> Vec<Color>,
    ) -> Result<Self> {
        // Names with two digits need more room.
        let room = if board.size > 9 { 26 } else { 18 };
        let mut picture = Self::new(board, room, highlight)?;
        let [left, top, ..] = picture.decoration.margins;
        for number in 1..=board.size {
            let middle = length(number) - CELL / 2;
            let above = Point { x: middle, y: -top - 10 };
            picture.drawing.add_text(above, format_args!("c{number}"), LABEL)?;
            let left_of = baseline(Point { x: -left - room / 2 - 7, y: middle }, LABEL.size);
            picture.drawing.add_text(left_of, format_args!("r{number}"), LABEL)?;
        }
        picture.bottom += 4;
        Ok(picture)
    }

    fn fill_cells(&mut self, highlight: impl Fn(Cell) -> Vec<Color>) -> Result<()> {
        for index in self.board.cells() {
            let cell = self.board.shape.cell(index);
            let shades = self.decoration.shades(cell);
            let rim = if shades.is_empty() { 0 } else { SHADED_RIM };
            self.drawing.extend(stripes(square(cell, 0), shades))?;
            if self.board.flagged.contains(&index) {
                self.drawing.extend(stripes(square(cell, rim), &[Color::Wrong]))?;
            }
            self.drawing.extend(stripes(square(cell, rim), &highlight(cell)))?;
        }
        Ok(())
    }

    /// The clues that lie over the borders or outside the board, and the legend of the rules.
    pub(super) fn draw_clues(&mut self) -> Result<()> {
        self.drawing.extend(self.decoration.clues.drain(..))?;
        if !self.decoration.legend.is_empty() {
            let width = self.widen_for_words();
            // A book's typeface may be wider than the legend reckons with.
            let (size, width) = match self.board.is_monochrome {
                true => ((width / 26).max(BOOK_LEGEND_SIZE), width * 15 / 16),
                false => ((width / 36).max(13), width),
            };
            let font = Font::centered(size, Color::Ink);
            let Self { decoration, drawing, bottom, .. } = self;
            *bottom += MARGIN / 2;
            *bottom += legend::draw(&decoration.legend, *bottom, width, font, drawing)?;
        }
        Ok(())
    }

    /// Givens, entries and pencil marks, but for the cells that are `hidden`.
    pub(super) fn draw_contents(&mut self, hidden: impl Fn(Cell) -> bool) -> Result<()> {
        let Self { board, decoration, drawing, keypad, .. } = self;
        let entry =
            Font::centered(GIVEN.size, if board.is_answer { Color::Ink } else { Color::Entry });
        for cell in board.cells().map(|index| board.shape.cell(index)).filter(|&cell| !hidden(cell))
        {
            let mut small = |set, color| {
                let font = Font::centered(keypad.font_size(), color);
                let glyph = |digit| board.glyph(digit, keypad.center(cell, digit), font);
                drawing.extend(board.digits_in(set).map(glyph))
            };
            match board.content(board.shape.index(cell)) {
                Content::Blank => small(decoration.allowed_digits(cell), Color::Ink),
                Content::Candidates(set) => small(set, Color::Candidate),
                Content::Given(digit) => drawing.add(board.glyph(digit, center(cell), GIVEN)),
                Content::Entry(digit) => drawing.add(board.glyph(digit, center(cell), entry)),
            }?;
        }
        Ok(())
    }

    /// Makes room for sentences below the board, and gives their width.
    pub(super) fn widen_for_words(&mut self) -> i32 {
        let width = length(self.board.size).max(MIN_WORDS_WIDTH);
        let bounds = &mut self.drawing.bounds;
        bounds.width = bounds.width.max(width + MARGIN - bounds.corner.x);
        width
    }

    pub(super) fn finish(mut self) -> Drawing {
        let bounds = self.drawing.bounds;
        self.drawing.resize(Rectangle { height: self.bottom + MARGIN - bounds.corner.y, ..bounds });
        self.drawing.elements.shrink_to_fit();
        self.drawing
    }
}

/// `area`, shared between the colours.
fn stripes(area: Rectangle, colors: &[Color]) -> impl Iterator<Item = Element> {
    let edge = move |number: i32| number * area.width / colors.len() as i32;
    (0..).zip(colors).map(move |(number, &fill)| {
        let corner = area.corner.offset(edge(number), 0);
        Element::Rectangle {
            area: Rectangle { corner, width: edge(number + 1) - edge(number), ..area },
            fill,
        }
    })
}

fn cell_borders(size: usize) -> Element {
    let mut segments = Vec::with_capacity(4 * size);
    for line in 1..size {
        segments.extend(polyline([corner(0, line), corner(size, line)]));
        segments.extend(polyline([corner(line, 0), corner(line, size)]));
    }
    Element::Path { segments, stroke: Stroke::solid(Color::CellBorder, 1.0) }
}

/// The thick lines between regions.
fn walls(board: &Board) -> Element {
    let mut segments = Vec::new();
    for line in 0..=board.size {
        for (start, end) in runs(board.size, |row| board.wall_left(row, line)) {
            segments.extend(polyline([corner(start, line), corner(end, line)]));
        }
        for (start, end) in runs(board.size, |column| board.wall_above(line, column)) {
            segments.extend(polyline([corner(line, start), corner(line, end)]));
        }
    }
    // A press prints no hairlines, so walls must be heavier to stand out from cell borders.
    let width = match board {
        Board { is_answer: true, .. } => 6.0,
        Board { is_monochrome: true, .. } => 5.0,
        _ => 4.0,
    };
    let stroke = Stroke { cap: Cap::Square, ..Stroke::solid(Color::Ink, width) };
    Element::Path { segments, stroke }
}

/// The start and end of each unbroken stretch of wall along one line.
fn runs(size: usize, wall: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut places = 0..size;
    std::iter::from_fn(move || {
        let start = places.find(|&at| wall(at))?;
        Some((start, places.find(|&at| !wall(at)).unwrap_or(size)))
    })
}
