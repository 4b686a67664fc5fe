use std::sync::LazyLock;

use sudoku::generate::full_grid;
use sudoku::{Grid, House};

use crate::common::oracle;
use crate::{assert_even, make, order};

static GRIDS: LazyLock<Vec<Grid>> =
    LazyLock::new(|| (0..40_000).map(|index| full_grid(7, index)).collect());

fn digit(grid: &Grid, cell: usize) -> usize {
    grid.cells()[cell] as usize - 1
}

#[test]
fn they_obey_the_rules_and_differ() {
    assert!(GRIDS.iter().all(|grid| oracle::solves(grid, &Grid::EMPTY.into())));
    assert_eq!(GRIDS.iter().collect::<std::collections::HashSet<_>>().len(), GRIDS.len());
}

#[test]
fn each_is_the_solution_of_the_default_puzzle() {
    for index in 0..20 {
        let puzzle = make(&order(|_| ()), 7, index);
        assert_eq!(oracle::solutions(&puzzle.into(), 2), [full_grid(7, index)]);
        assert_eq!(make(&order(|order| order.givens = 81..=81), 7, index), full_grid(7, index));
    }
}

#[test]
fn each_cell_holds_each_digit_evenly() {
    let mut counts = [0; 729];
    for grid in GRIDS.iter() {
        (0..81).for_each(|cell| counts[9 * cell + digit(grid, cell)] += 1);
    }
    assert_even("digits", &counts);
}

#[test]
fn nearby_seeds_and_indices_are_unrelated() {
    let mut counts = [0; 729];
    for (seed, index) in (0..100).flat_map(|seed| (0..100).map(move |index| (2 * seed, 2 * index)))
    {
        let grids =
            [full_grid(seed, index), full_grid(seed + 1, index), full_grid(seed, index + 1)];
        counts[grids.iter().fold(0, |number, grid| 9 * number + digit(grid, 40))] += 1;
    }
    assert_even("neighbours", &counts);
}

/// A fill that goes in reading order favours some of these over others.
#[test]
fn every_two_cells_that_could_be_equal_are_so_as_often_as_they_should() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let (same_band, same_stack) = (a / 27 == b / 27, a % 9 / 3 == b % 9 / 3);
        if a / 9 == b / 9 || a % 9 == b % 9 || (same_band && same_stack) {
            continue;
        }
        let chance = if same_band || same_stack { 1.0 / 6.0 } else { 1.0 / 9.0 };
        let expected = chance * GRIDS.len() as f64;
        let equal = GRIDS.iter().filter(|grid| digit(grid, a) == digit(grid, b)).count() as f64;
        assert!((equal - expected).abs() < 5.0 * expected.sqrt(), "cells {a} and {b}: {equal}");
    }
}

/// The six bands and stacks are made in six different ways, and must not show it.
#[test]
fn patterns_are_as_common_in_each_band_and_stack() {
    let (mut repeats, mut rectangles) = ([0; 6], [0; 6]);
    for grid in GRIDS.iter() {
        for chute in 0..6 {
            let house = if chute < 3 { House::Row } else { House::Column };
            let [a, b] = [0, 1].map(|line| {
                sudoku::shape::Shape::CLASSIC
                    .cells_of(house(chute as u8 % 3 * 3 + line))
                    .map(|cell| grid[cell])
                    .collect::<Vec<_>>()
            });
            let same_digits = |part: &[u8]| part.iter().all(|digit| a[..3].contains(digit));
            repeats[chute] += u32::from(b.chunks(3).any(same_digits));
            rectangles[chute] +=
                u32::from((0..9).any(|i| (0..i).any(|j| (a[i], a[j]) == (b[j], b[i]))));
        }
    }
    assert_even("bands whose boxes repeat three triples", &repeats);
    assert_even("rectangles of two digits", &rectangles);
}
