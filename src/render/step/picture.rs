//! A step as a drawing, with its legend and its words below the board.

use super::appearance::{self, START};
use super::highlights::{Emphasis, Highlight, Highlights};
use super::lesson::Lesson;
use super::{blockers, links};
use crate::model::{Cell, Result};
use crate::render::board::{Board, Content};
use crate::render::color::Color;
use crate::render::drawing::{Anchor, Drawing, Element, Font, Point, Weight};
use crate::render::geometry::{Keypad, baseline, center};
use crate::render::legend;
use crate::render::outline::{border, polyline};
use crate::render::picture::{GIVEN, Picture};
use crate::render::wrap::wrap;

const LEGEND: Font = Font::centered(13, Color::Label);
const WORDS: Font = Font { anchor: Anchor::Start, ..Font::centered(15, Color::Ink) };
const HEADING: Font = Font { size: 20, weight: Weight::Bold, ..WORDS };
const NOTATION: Font = Font { size: 14, color: Color::Label, ..WORDS };
const HEADING_HEIGHT: i32 = 32;
const LINE_HEIGHT: i32 = 21;
/// Just inside a wall.
const OUTLINE_INSET: i32 = 3;

impl Lesson<'_> {
    /// Its picture. It fails only for lack of memory.
    pub fn drawing(&self) -> Result<Drawing> {
        let board = &self.board();
        let highlights = &Highlights::of(self)?;
        let mut picture = Picture::labelled(board, |cell| appearance::fills(cell, highlights))?;
        let keypad = picture.keypad;
        draw_outlines(board, highlights, &mut picture.drawing)?;
        picture.draw_clues()?;
        blockers::draw(board, highlights, &mut picture.drawing)?;
        links::draw(highlights, keypad, &mut picture.drawing)?;
        for (index, highlight) in highlights.cells.iter().enumerate() {
            draw_emphasis(board, index, highlight, keypad, &mut picture.drawing)?;
        }
        picture.drawing.extend(appearance::starts(self, highlights).into_iter().map(|start| {
            let center = keypad.center(start.cell, start.digit);
            Element::Circle { center, radius: keypad.radius(), fill: None, stroke: Some(START) }
        }))?;
        picture.draw_contents(|cell| highlights.cell(cell).is_asked)?;
        self.draw_words(highlights, &mut picture)?;
        Ok(picture.finish())
    }

    fn draw_words(&self, highlights: &Highlights, picture: &mut Picture) -> Result<()> {
        let width = picture.widen_for_words();
        let Picture { drawing, bottom, .. } = picture;
        *bottom +=
            legend::draw(&appearance::legend(self, highlights)?, *bottom, width, LEGEND, drawing)?;
        if !self.has_caption {
            return Ok(());
        }
        *bottom += HEADING_HEIGHT;
        let heading = self.heading();
        drawing.add_text(
            Point { x: 0, y: *bottom - 4 },
            &heading,
            HEADING.fitted(&heading, width),
        )?;
        for (words, font) in [(self.words()?, WORDS), (self.notation()?, NOTATION)] {
            for (indent, line) in wrap(&words, font.columns(width)) {
                *bottom += LINE_HEIGHT;
                drawing.add_text(
                    Point { x: indent as i32 * font.size / 2, y: *bottom },
                    line,
                    font,
                )?;
            }
        }
        Ok(())
    }
}

fn draw_outlines(board: &Board, highlights: &Highlights, drawing: &mut Drawing) -> Result<()> {
    let mut outlined: Vec<&[Cell]> = Vec::new();
    for (part, tone) in highlights.parts() {
        let stroke = appearance::outline(tone);
        for &house in &part.houses {
            let cells: Vec<Cell> = board.shape.cells_of(house).collect();
            drawing.add(Element::Path { segments: border(&cells, OUTLINE_INSET), stroke })?;
        }
        if appearance::has_outlined_cells(part) {
            let overlaps = |earlier: &&[Cell]| earlier.iter().any(|cell| part.cells.contains(cell));
            let inset = OUTLINE_INSET + if outlined.iter().any(overlaps) { 2 } else { 0 };
            drawing.add(Element::Path { segments: border(&part.cells, inset), stroke })?;
            outlined.push(&part.cells);
        }
    }
    Ok(())
}

/// A disc behind each candidate that stands out or, without pencil marks, the placed digit.
fn draw_emphasis(
    board: &Board,
    index: usize,
    highlight: &Highlight,
    keypad: Keypad,
    drawing: &mut Drawing,
) -> Result<()> {
    let cell = board.shape.cell(index);
    if highlight.is_asked {
        let font = Font { color: Color::Label, ..GIVEN };
        return drawing.add_text(baseline(center(cell), font.size), '?', font);
    }
    let Content::Candidates(_) = board.content(index) else {
        let font = Font { color: Color::Placed, ..GIVEN };
        return drawing
            .extend(highlight.placed().map(|digit| board.glyph(digit, center(cell), font)));
    };
    for digit in board.digits() {
        let Some(emphasis) = highlight.emphasis(digit) else { continue };
        let (fill, stroke) = appearance::disc(emphasis);
        let center = keypad.center(cell, digit);
        drawing.add(Element::Circle {
            center,
            radius: keypad.radius(),
            fill: Some(fill),
            stroke,
        })?;
        // Struck through, for those who cannot tell red from green.
        if let (Emphasis::Eliminated, Some(stroke)) = (emphasis, stroke) {
            let reach = 3 * keypad.radius() / 4;
            let segments = polyline([center.offset(-reach, reach), center.offset(reach, -reach)]);
            drawing.add(Element::Path { segments, stroke })?;
        }
    }
    Ok(())
}
