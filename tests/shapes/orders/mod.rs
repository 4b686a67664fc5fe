//! Puzzles made to order on any shape.

mod golden;
mod looks;
mod meeting;
mod plain;
mod refusals;

use sudoku::generate::{self, Made, Order};
use sudoku::shape::Shape;

use crate::defaults;

/// The shape and the order of a line such as `3x2 killer hard givens=0-4`. A size alone is a
/// board with no boxes.
fn parse(line: &str) -> (Shape, Order) {
    let mut words = line.split(' ');
    let size = words.next().unwrap();
    let shape = size.parse().map_or_else(|_| Shape::parse_boxes(size), Shape::boxless).unwrap();
    let mut order = Order::default();
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or_default();
        let (start, end) = value.split_once('-').unwrap_or((value, value));
        match key {
            "givens" => order.givens = start.parse().unwrap()..=end.parse().unwrap(),
            "cages" => order.cage_sizes = Some(start.parse().unwrap()..=end.parse().unwrap()),
            "rating" => order.rating = start.parse().unwrap()..=end.parse().unwrap(),
            "technique" => order.technique = Some(value.parse().unwrap()),
            "symmetry" => order.symmetry = value.parse().unwrap(),
            "attempts" => order.attempts = value.parse().unwrap(),
            "pattern" => order.pattern = Some(sudoku::read::pattern(value, shape.size()).unwrap()),
            _ if order.set_difficulty(word).is_ok() => {}
            _ => order.variants.push(word.parse().unwrap()),
        }
    }
    (shape, order)
}

fn make(line: &str, index: u64) -> Made {
    let (shape, order) = parse(line);
    generate::board(&shape, &order, 1, index, &defaults()).expect(line)
}
