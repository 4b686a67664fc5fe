//! Rules that are not houses, and pencil marks.

use std::collections::HashSet;

use sudoku::shape::{self, Board, Constraint, Generated, Shape};

use crate::common::Rng;
use crate::generating::{assert_proper_and_minimal, generate};
use crate::solving::{agrees_with_oracle, count, filled, variations_agree_with_oracle};
use crate::{NO_SOLUTION, boxes, defaults, jigsaw, oracle, with};

/// Up to `length` cells that a king walks along, on which the values of `full` rise.
fn thermometer(rng: &mut Rng, full: &Board, length: usize) -> Constraint {
    let shape = full.shape();
    let mut line = vec![rng.below(shape.cell_count())];
    while line.len() < length {
        let tip = line[line.len() - 1];
        let from = shape.cell(tip);
        let onward = (0..shape.cell_count()).filter(|&next| {
            let to = shape.cell(next);
            let distance = from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()));
            distance == 1 && full.cells()[next] > full.cells()[tip]
        });
        let Some(next) = onward.min_by_key(|&next| usize::from(full.cells()[next]) + rng.below(3))
        else {
            break;
        };
        line.push(next);
    }
    Constraint::Thermometer { cells: line.into_iter().map(|cell| shape.cell(cell)).collect() }
}

/// `full` with `count` thermometers that it obeys.
fn with_thermometers(rng: &mut Rng, full: &Board, count: usize, length: usize) -> Board {
    let shape = full.shape().with((0..count).map(|_| thermometer(rng, full, length)));
    Board::new(&shape.unwrap(), full.cells()).unwrap()
}

/// A solution of a small shape with some mix of rules, if that has one.
fn mixed(rng: &mut Rng, round: usize) -> Option<Board> {
    let (width, height) = [(2, 2), (5, 1), (3, 2), (7, 1), (4, 2)][round % 5];
    let trades = rng.below(2) * 4;
    let shape = jigsaw(rng, width, height, trades).with_diagonals(rng.below(4) == 0);
    let shape = shape.with((rng.below(2) == 0).then_some(Constraint::AntiKnight)).unwrap();
    let count = rng.below(5);
    Some(with_thermometers(rng, &filled(&shape).ok()?, count, 4))
}

#[test]
fn empty_boards_are_counted_exactly() {
    let shapes = [
        with(&boxes(2, 2), &["anti-knight"]),
        with(&boxes(3, 2), &["anti-knight"]),
        with(&boxes(2, 2), &["thermometer r1c1 r1c2"]),
        with(&boxes(2, 2), &["thermometer r1c1 r2c2 r3c3", "thermometer r4c1 r3c2"]),
        with(&boxes(2, 2), &["thermometer r1c4 r1c3 r1c2 r1c1", "diagonals"]),
        with(&boxes(3, 2), &["thermometer r1c1 r2c2 r3c3 r4c4 r5c5", "thermometer r6c1 r5c2 r4c3"]),
        with(&boxes(3, 2), &["thermometer r3c2 r3c3 r4c4", "anti-knight"]),
    ];
    for empty in shapes.iter().map(Board::empty) {
        let expected = oracle::solutions(&empty, usize::MAX).len() as u64;
        assert_ne!(expected, 0, "{empty:?}");
        assert_eq!(count(&empty, u64::MAX), expected, "{empty:?}");
    }
}

#[test]
fn thermometers_alone_make_a_proper_puzzle() {
    let mut rng = Rng::new(1);
    for shape in [boxes(2, 2), boxes(3, 2), Shape::CLASSIC] {
        let grids = (0..50).map(|index| generate(&shape, 1, index).solution);
        let full = grids
            .map(|grid| with_thermometers(&mut rng, &grid, shape.cell_count(), shape.size()))
            .find(|full| count(&Board::empty(full.shape()), 2) == 1)
            .unwrap();
        let empty = Board::empty(full.shape());
        assert_eq!(agrees_with_oracle(&empty), Some(1));
        assert_eq!(shape::unique(&empty, &defaults()), Ok(full));
        assert_eq!(generate(empty.shape(), 0, 0).puzzle, empty);
    }
}

#[test]
fn thermometers_that_cannot_rise_have_no_solution() {
    let too_long = ["thermometer r1c1 r1c2 r1c3 r1c4 r2c4"];
    let circular = ["thermometer r1c1 r2c2 r2c3", "thermometer r2c3 r1c2 r1c1"];
    for shape in [with(&boxes(2, 2), &too_long), with(&boxes(5, 5), &circular)] {
        assert_eq!(filled(&shape), Err(NO_SOLUTION));
        assert_eq!(shape::generate(&shape, 0, 0, &defaults()), Err(NO_SOLUTION));
    }
}

#[test]
fn mixed_rules_agree_with_the_oracle() {
    variations_agree_with_oracle(Rng::new(11), mixed);
}

#[test]
fn pencil_marks_agree_with_the_oracle() {
    let mut rng = Rng::new(12);
    let mut seen = [0; 3];
    for round in 0..400 {
        let Some(full) = mixed(&mut rng, round) else { continue };
        let shape = full.shape();
        let mark = |&value: &u8| rng.below(1 << shape.size()) as u16 | 1 << (value - 1);
        let mut marks: Vec<_> = full.cells().iter().map(mark).collect();
        if round % 3 == 0 {
            let cell = rng.below(marks.len());
            marks[cell] ^= 1 << (full.cells()[cell] - 1);
        }
        let board = Board::from_marks(shape, &marks).unwrap();
        agrees_with_oracle(&board).inspect(|&solutions| seen[solutions.min(2)] += 1);
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn the_solution_of_pencil_marks_is_givens() {
    let full = filled(&boxes(4, 4)).unwrap();
    let marks: Vec<u16> = full.cells().iter().map(|value| 1 << (value - 1) | 1 << 15).collect();
    let board = Board::from_marks(full.shape(), &marks).unwrap();
    assert_eq!(shape::unique(&board, &defaults()), Ok(full));
}

#[test]
fn puzzles_with_mixed_rules_are_proper_and_minimal() {
    let mut rng = Rng::new(13);
    let fulls: Vec<_> = (0..60).filter_map(|round| mixed(&mut rng, round)).collect();
    assert!(fulls.len() > 20);
    for full in fulls {
        assert_proper_and_minimal(&generate(full.shape(), 1, 0));
    }
}

#[test]
fn large_puzzles_with_mixed_rules_are_proper() {
    let mut rng = Rng::new(14);
    let knight = with(&boxes(4, 4), &["anti-knight"]);
    let bent = jigsaw(&mut Rng::new(6), 4, 3, 40);
    for shape in [with(&Shape::CLASSIC, &["anti-knight", "diagonals"]), knight, bent] {
        let full = with_thermometers(&mut rng, &filled(&shape).unwrap(), 6, 5);
        let Generated { puzzle, solution } = generate(full.shape(), 7, 0);
        assert!(oracle::solves(&solution, &puzzle));
        assert_eq!(shape::unique(&puzzle, &defaults()), Ok(solution));
    }
}

#[test]
fn every_grid_with_a_thermometer_comes_up() {
    let shape = with(&boxes(2, 2), &["thermometer r1c1 r1c2 r1c3"]);
    let made: HashSet<_> = (0..2000).map(|index| generate(&shape, 0, index).solution).collect();
    assert_eq!(made.len(), oracle::solutions(&Board::empty(&shape), usize::MAX).len());
}
