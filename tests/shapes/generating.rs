use std::cell::Cell;
use std::collections::HashSet;

use sudoku::shape::{self, Board, Generated, Shape};
use sudoku::{Error, Options};

use crate::common::Rng;
use crate::{boxes, defaults, jigsaw, oracle, with_cell};

pub fn generate(shape: &Shape, seed: u64, index: u64) -> Generated {
    shape::generate(shape, seed, index, &defaults()).unwrap()
}

pub fn assert_proper_and_minimal(Generated { puzzle, solution }: &Generated) {
    assert_eq!(oracle::solutions(puzzle, 2), [solution.cells()]);
    for cell in (0..puzzle.cells().len()).filter(|&cell| puzzle.cells()[cell] != 0) {
        assert_eq!(oracle::solutions(&with_cell(puzzle, cell, 0), 2).len(), 2);
    }
}

#[test]
fn small_puzzles_are_proper_and_minimal() {
    let bent = jigsaw(&mut Rng::new(5), 3, 2, 5);
    let cross = boxes(3, 2).with_diagonals(true);
    for shape in [boxes(1, 1), boxes(2, 2), boxes(5, 1), boxes(4, 2), Shape::CLASSIC, bent, cross] {
        for seed in 0..3 {
            assert_proper_and_minimal(&generate(&shape, seed, 0));
        }
    }
}

#[test]
fn large_puzzles_are_proper() {
    let bent = jigsaw(&mut Rng::new(6), 4, 3, 40);
    for shape in [bent, boxes(4, 4), boxes(4, 4).with_diagonals(true), boxes(5, 5)] {
        let Generated { puzzle, solution } = generate(&shape, 7, 0);
        assert!(oracle::solves(&solution, &puzzle));
        assert_eq!(shape::unique(&puzzle, &defaults()), Ok(solution));
        assert!(2 * puzzle.givens() < shape.cell_count());
    }
}

/// Two traded cells hide the parity that rules out stripes of an even size.
#[test]
fn generating_gives_up_on_a_shape_that_defeats_the_search() {
    let mut labels: Vec<_> = (0..18 * 18).map(|cell| (cell / 18 + cell % 18) % 18).collect();
    let generate = |labels: &[_]| shape::generate(&Shape::jigsaw(labels)?, 0, 0, &defaults());
    assert_eq!(generate(&labels), Err(Error::NoSolution));
    labels.swap(0, 1);
    assert_eq!(generate(&labels), Err(Error::Limit));
}

#[test]
fn every_4x4_grid_comes_up() {
    let made = (0..4000).map(|index| generate(&boxes(2, 2), 0, index).solution);
    assert_eq!(made.collect::<HashSet<Board>>().len(), 288);
}

#[test]
fn seed_and_index_each_pick_a_puzzle() {
    let made = [(0, 0), (0, 1), (1, 0)].map(|(seed, index)| generate(&boxes(3, 2), seed, index));
    assert_eq!(made.iter().map(|made| &made.puzzle).collect::<HashSet<_>>().len(), 3);
    assert_eq!(generate(&boxes(3, 2), 0, 1), made[1]);
}

#[test]
fn progress_ends_full() {
    let last = Cell::new((0, 0));
    let note = |done, total| last.replace((done, total)).0 <= done;
    let options = Options { progress: Some(&note), ..defaults() };
    shape::generate(&boxes(4, 3), 0, 0, &options).unwrap();
    assert_eq!(last.get(), (144, 144));
}

/// A change to the search may change these. A change of CPU must not.
#[test]
fn every_cpu_makes_the_same_puzzles() {
    let digest = |shape: Shape| {
        let puzzle = generate(&shape, 1, 2).puzzle;
        puzzle.cells().iter().fold(0_u32, |sum, &value| sum.wrapping_mul(31) ^ u32::from(value))
    };
    let shapes = [Shape::CLASSIC, boxes(4, 4), jigsaw(&mut Rng::new(9), 6, 3, 1000)];
    assert_eq!(shapes.map(digest), [904_541_197, 1_029_706_225, 3_110_013_416]);
}
