//! Other sizes and shapes, against a plain oracle.

#[path = "../common/mod.rs"]
mod common;
mod constraints;
mod generating;
mod grading;
mod layouts;
mod oracle;
mod orders;
mod solving;
mod variants;

use common::Rng;
use sudoku::shape::{Board, SYMBOLS, Shape};
use sudoku::{Error, Options};

const NO_SOLUTION: Error = Error::NoSolution;
const MULTIPLE: Error = Error::Multiple;
const CANCELLED: Error = Error::Cancelled;

fn defaults() -> Options<'static> {
    Options::default()
}

fn boxes(width: usize, height: usize) -> Shape {
    Shape::boxes(width, height).unwrap()
}

fn with(shape: &Shape, constraints: &[&str]) -> Shape {
    shape.with(constraints.iter().map(|text| text.parse().unwrap())).unwrap()
}

fn board(shape: &Shape, text: &str) -> Board {
    let value = |symbol| SYMBOLS.find(symbol).map_or(0, |index| index as u8 + 1);
    Board::new(shape, &text.chars().map(value).collect::<Vec<_>>()).unwrap()
}

/// Boxes in which neighbours have traded regions `trades` times. It may have no solution.
fn jigsaw(rng: &mut Rng, width: usize, height: usize, trades: usize) -> Shape {
    let (mut labels, size) = (boxes(width, height).regions().to_vec(), width * height);
    for _ in 0..trades {
        let (row, column) = (rng.below(size - 1), rng.below(size - 1));
        let cell = row * size + column;
        labels.swap(cell, cell + [1, size, size + 1][rng.below(3)]);
    }
    Shape::jigsaw(&labels).unwrap()
}

/// About `percent` in 100 of the givens of `full`.
fn thinned(rng: &mut Rng, full: &Board, percent: usize) -> Board {
    let keep = |&value: &u8| if rng.below(100) < percent { value } else { 0 };
    Board::new(full.shape(), &full.cells().iter().map(keep).collect::<Vec<_>>()).unwrap()
}

fn with_cell(board: &Board, cell: usize, value: u8) -> Board {
    let mut cells = board.cells().to_vec();
    cells[cell] = value;
    Board::new(board.shape(), &cells).unwrap()
}
