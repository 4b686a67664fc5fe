//! Boards and steps as text and pictures.

#[path = "../common/mod.rs"]
mod common;

mod boards;
mod books;
mod rules;
mod stages;
mod steps;
mod text;
mod themes;

use std::sync::LazyLock;

use sudoku::logic::{self, Step};
use sudoku::render::{Board, Color, Drawing, Element, Point, Style};
use sudoku::shape::{self, Shape};
use sudoku::{Cell, Options};

fn text(board: Board, style: Style) -> String {
    board.display(style).to_string()
}

/// An empty board with boxes of this size, and these constraints.
fn empty(width: usize, height: usize, constraints: &[&str]) -> shape::Board {
    let constraints = constraints.iter().map(|text| text.parse().unwrap());
    shape::Board::empty(&Shape::boxes(width, height).unwrap().with(constraints).unwrap())
}

/// The texts of one colour, each with its place.
fn texts(drawing: &Drawing, color: Color) -> Vec<(Point, &str)> {
    let texts = drawing.elements.iter().filter_map(|element| match element {
        Element::Text { at, text, font } if font.color == color => Some((*at, &**text)),
        _ => None,
    });
    texts.collect()
}

/// A new puzzle with these boxes and constraints.
fn puzzle(width: usize, height: usize, constraints: &[&str]) -> shape::Board {
    let blank = empty(width, height, constraints);
    shape::generate(blank.shape(), 1, 0, &Options::default()).unwrap().puzzle
}

/// All its words, with no regard to where the lines break.
fn words(drawing: &Drawing) -> String {
    let texts = [Color::Ink, Color::Label].into_iter().flat_map(|color| texts(drawing, color));
    texts.map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}

/// The centres of the discs of one colour.
fn discs(drawing: &Drawing, color: Color) -> Vec<Point> {
    let centers = drawing.elements.iter().filter_map(|element| match *element {
        Element::Circle { center, fill, .. } if fill == Some(color) => Some(center),
        _ => None,
    });
    centers.collect()
}

/// The cells that have this colour.
fn filled(drawing: &Drawing, color: Color) -> Vec<Cell> {
    let corners = drawing.elements.iter().filter_map(|element| match *element {
        Element::Rectangle { area, fill } if fill == color && area.height > 40 => Some(area.corner),
        _ => None,
    });
    corners.map(cell_at).collect()
}

fn cell_at(Point { x, y }: Point) -> Cell {
    Cell::at(y as usize / 60, x as usize / 60)
}

/// The steps of many puzzles of several shapes, but no more than three of each technique on one.
static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let mut steps: Vec<Step> = Vec::new();
    let shapes = [(3, 3, &[][..], 400), (3, 2, &["diagonals"], 20), (4, 3, &[], 2)];
    for (width, height, constraints, count) in shapes {
        let blank = empty(width, height, constraints);
        for index in 0..count {
            let made = shape::generate(blank.shape(), 1, index, &Options::default()).unwrap();
            for step in logic::steps(&made.puzzle, &Options::default()).unwrap() {
                let is_alike = |other: &&Step| {
                    other.technique == step.technique && other.grid.shape() == blank.shape()
                };
                if steps.iter().filter(is_alike).count() < 3 {
                    steps.push(step);
                }
            }
        }
    }
    steps
});
