//! The effort is the sum of the squares of the costs of the coach's steps.

use sudoku::generate::{self, Order, Variant};
use sudoku::shape::{Board, Shape};
use sudoku::{Error, Grid, Options, logic};

#[test]
fn the_effort_follows_the_coachs_steps() {
    let options = &Options::default();
    let plain = Order::default();
    let mut killer = plain.clone();
    killer.variants.push(Variant::Killer);
    let made = |order: &Order, index| generate::board(&Shape::CLASSIC, order, 3, index, options);
    let orders = (0..40).map(|index| made(if index < 3 { &killer } else { &plain }, index));
    let puzzles: Vec<Board> = orders.map(|made| made.unwrap().puzzle).collect();
    let expected = Vec::from_iter(puzzles.iter().map(|puzzle| {
        let steps = logic::steps(puzzle, options).unwrap();
        let squares = steps.iter().map(|step| f64::from(step.rating.tenths()).powi(2));
        Ok((squares.sum::<f64>() / 100.0).round() as u32)
    }));
    assert_eq!(Vec::from_iter(puzzles.iter().map(|one| logic::effort(one, options))), expected);
    assert_eq!(logic::effort_batch(&puzzles, options).unwrap(), expected);
}

#[test]
fn only_a_proper_puzzle_has_an_effort() {
    assert_eq!(logic::effort(generate::full_grid(1, 0), &Options::default()), Ok(0));
    assert_eq!(logic::effort(Grid::EMPTY, &Options::default()), Err(Error::Multiple));
}
