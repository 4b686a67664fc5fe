//! The count of a grid's automorphisms.

use sudoku::generate::full_grid;
use sudoku::symmetry::{automorphisms, shuffle};
use sudoku::{Error, Grid};

use crate::canonical::{MOST_SYMMETRIC, line_orders, may_follow, patterned};
use crate::common::{REFERENCE, Rng, grid};

const TRANSFORMATIONS: u64 = 1_218_998_108_160;

/// The ways to choose the remaining rows, and then the remaining labels, so that `at` reads as `grid`.
fn ways(
    grid: &Grid,
    at: &dyn Fn(usize, usize) -> u8,
    rows: &mut Vec<usize>,
    labels: [Option<u8>; 10],
) -> u64 {
    if rows.len() == 9 {
        return (1..=labels.iter().filter(|label| label.is_none()).count() as u64).product();
    }
    let mut count = 0;
    for row in 0..9 {
        let mut labels = labels;
        let mut matches = |column| {
            let wanted = grid.cells()[9 * rows.len() + column];
            let digit = usize::from(at(row, column));
            if labels[digit].is_none() && !labels.contains(&Some(wanted)) {
                labels[digit] = Some(wanted);
            }
            labels[digit] == Some(wanted)
        };
        if may_follow(rows, row) && (0..9).all(&mut matches) {
            rows.push(row);
            count += ways(grid, at, rows, labels);
            rows.pop();
        }
    }
    count
}

fn brute_force(grid: &Grid, orders: &[Vec<usize>]) -> u64 {
    let blank_stays_blank = std::array::from_fn(|digit| (digit == 0).then_some(0));
    let count = |(down, across): (usize, usize), columns: &[usize]| {
        let at = |row: usize, column: usize| grid.cells()[row * down + columns[column] * across];
        ways(grid, &at, &mut vec![], blank_stays_blank)
    };
    orders.iter().map(|columns| count((9, 1), columns) + count((1, 9), columns)).sum()
}

#[test]
fn known_grids_have_their_known_counts() {
    let start = |cells: &str| grid(&format!("{cells:.<81}"));
    let shifted_rows =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    for (grid, count) in [
        (Grid::EMPTY, TRANSFORMATIONS),
        (start("1"), TRANSFORMATIONS / (81 * 9)),
        (start("12"), TRANSFORMATIONS / (162 * 72)),
        (start("123456789"), TRANSFORMATIONS / (18 * 362_880)),
        (grid(REFERENCE), 1),
        (grid(shifted_rows), 54),
        (grid(MOST_SYMMETRIC), 648),
    ] {
        assert_eq!(automorphisms(&grid), Ok(count), "{grid}");
        assert_eq!(automorphisms(&shuffle(&grid, 1, 0).unwrap()), Ok(count), "{grid}");
    }
    assert!(matches!(automorphisms(&start("11")), Err(Error::Conflict(_))));
}

#[test]
fn it_is_what_trying_every_transformation_finds() {
    let (mut rng, orders) = (Rng::new(4), line_orders());
    let mut grids = Vec::from_iter((0..300).map(|_| patterned(&mut rng)));
    grids.extend((2..12).chain(2..12).chain(78..81).map(|givens| rng.partial(givens)));
    grids.extend((0..5).map(|index| full_grid(4, index)));
    for grid in &grids {
        assert_eq!(automorphisms(grid), Ok(brute_force(grid, &orders)), "{grid}");
    }
    assert!(grids.iter().filter(|grid| automorphisms(grid) != Ok(1)).count() > 100);
}

/// One full grid in 10,000 has an automorphism, and its search takes a way of its own.
#[test]
fn it_is_right_for_symmetric_full_grids() {
    let orders = line_orders();
    let fulls = (0..100_000).map(|index| full_grid(5, index));
    let bands = sudoku::Grid::new(std::array::from_fn(|cell| {
        if cell < 54 { grid(MOST_SYMMETRIC).cells()[cell] } else { 0 }
    }));
    let mut completions = Vec::new();
    let keep = |full: &Grid| {
        completions.push(*full);
        true
    };
    sudoku::solve::enumerate(&bands.unwrap(), &Default::default(), keep).unwrap();
    let symmetric = fulls.filter(|full| automorphisms(full) != Ok(1));
    for full in symmetric.chain(completions.into_iter().step_by(29)) {
        assert_eq!(automorphisms(&full), Ok(brute_force(&full, &orders)), "{full}");
    }
}
