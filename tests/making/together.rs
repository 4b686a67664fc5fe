//! A batch that is large enough to be thinned together gives what single calls do.

use sudoku::symmetry::Symmetry;
use sudoku::{Grid, generate};

use crate::running::threads;
use crate::{keeping, make, order};

#[test]
fn a_batch_of_new_puzzles_agrees_with_single_calls() {
    let orders = [
        (600, order(|_| {})),
        (70, order(|order| order.symmetry = Symmetry::Rotate90)),
        (70, order(|order| order.givens = 30..=81)),
        (70, order(|order| order.solution = Some(generate::full_grid(1, 1)))),
    ];
    for (count, order) in orders {
        let alone: Vec<_> = (0..count).map(|item| Ok(make(&order, 5, 9 + item as u64))).collect();
        for thread_count in [1, 2] {
            let batch = generate::puzzle_batch(&order, 5, 9, count, &threads(thread_count));
            assert_eq!(batch.unwrap(), alone, "{order:?}");
        }
    }
}

#[test]
fn a_minimised_batch_agrees_with_single_calls_and_bad_grids_fail_alone() {
    let puzzle = |index: u64| match index % 20 {
        7 => Grid::EMPTY,
        13 => Grid::new([1; 81]).unwrap(),
        _ => keeping(&generate::full_grid(2, index), |cell| cell % 7 != index as usize % 9),
    };
    let puzzles: Vec<_> = (0..150).map(puzzle).collect();
    for symmetry in [Symmetry::None, Symmetry::Mirrors] {
        let alone =
            (4..).zip(&puzzles).map(|(index, one)| generate::minimize(one, symmetry, 8, index));
        let batch = generate::minimize_batch(&puzzles, symmetry, 8, 4, &threads(1));
        assert_eq!(batch.unwrap(), alone.collect::<Vec<_>>());
    }
}
