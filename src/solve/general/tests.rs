//! Tests that need to count conflicts, or to reach the methods for hard boards on easy ones.

use super::schedule::{HARD_CONFLICTS, Schedule};
use super::search::Search;
use super::{leftovers, parity};
use crate::model::{Board, Cell, Constraint, Shape};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::outcome::Outcome;

fn slow_case(file: &str) -> Vec<u8> {
    let path = format!("{}/tests/cases/slow-shapes/{file}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read(path).unwrap().trim_ascii().to_vec()
}

/// Regions that are the broken diagonals.
fn stripes(size: usize) -> Shape {
    let labels: Vec<_> = (0..size * size).map(|cell| (cell / size + cell % size) % size).collect();
    Shape::jigsaw(&labels).unwrap()
}

/// Every solution, in order, each found on a fresh `schedule`.
fn solutions(board: &Board, schedule: fn() -> Schedule) -> Vec<Vec<u8>> {
    let mut search = Search::new(board, None).unwrap();
    let mut found = Vec::new();
    search.schedule = schedule();
    while search.next(u64::MAX, &mut Watch::never()) == Ok(Outcome::Solution) {
        search.schedule = schedule();
        found.push(search.solution().cells().to_vec());
    }
    found.sort();
    found
}

#[test]
fn slow_shapes_are_refuted_as_soon_as_they_prove_hard() {
    let cases = [
        ("jigsaw12.map", None, false),
        ("stripes16.map", None, false),
        ("jigsaw9-b.map", Some("jigsaw9-b.txt"), false),
        ("jigsaw9-x.map", Some("jigsaw9-x.txt"), true),
    ];
    for (map, givens, diagonals) in cases {
        let shape = Shape::jigsaw(&slow_case(map)).unwrap().with_diagonals(diagonals);
        let text = givens.map_or(vec![b'.'; shape.cell_count()], slow_case);
        let cells: Vec<_> = text.iter().map(|symbol| symbol.saturating_sub(b'0')).collect();
        let mut search = Search::new(&Board::new(&shape, &cells).unwrap(), None).unwrap();
        let outcome = search.next(HARD_CONFLICTS * 3 / 2, &mut Watch::never());
        assert_eq!(outcome, Ok(Outcome::Exhausted), "{map}");
    }
}

#[test]
fn parity_rules_out_stripes_of_even_size_alone() {
    for size in 1..=25 {
        assert_eq!(parity::is_unfillable(&stripes(size).primitives()), size % 2 == 0, "{size}");
    }
}

#[test]
fn a_traded_cell_is_a_leftover() {
    let mut labels = Shape::CLASSIC.regions().to_vec();
    labels.swap(18, 28);
    let shape = Shape::jigsaw(&labels).unwrap();
    assert_eq!(leftovers::find(&shape.primitives())[0], [[18], [28]]);
}

#[test]
fn the_methods_for_hard_boards_lose_no_solution() {
    let mut random = Random::new(1, 0);
    let thermometer = Constraint::Thermometer { cells: vec![Cell::at(1, 0), Cell::at(2, 1)] };
    let extras = [None, None, Some(Constraint::Diagonals), Some(thermometer)];
    let mut solvable = 0;
    for round in 0..300 {
        let (width, height) = [(2, 2), (5, 1), (3, 2)][round % 3];
        let size = width * height;
        let mut labels = Shape::boxes(width, height).unwrap().regions().to_vec();
        for _ in 0..=random.below(size) {
            labels.swap(random.below(size * size), random.below(size * size));
        }
        let shape = Shape::jigsaw(&labels).unwrap().with(extras[round % 4].clone()).unwrap();
        // Two symbols have no given, so they share their templates.
        let mut cells = vec![0; size * size];
        cells[..size - 2].iter_mut().zip(1..).for_each(|(cell, value)| *cell = value);
        let board = Board::new(&shape, &cells).unwrap();
        let expected = solutions(&board, Schedule::new);
        assert_eq!(solutions(&board, Schedule::hard_at_once), expected, "{board:?}");
        solvable += usize::from(!expected.is_empty());
    }
    assert!((50..250).contains(&solvable), "{solvable}");
}
