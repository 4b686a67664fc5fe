use std::collections::{BTreeSet, HashMap};

use sudoku::generate::full_grid;
use sudoku::symmetry::{Transformation, canonical, shuffle};
use sudoku::{Error, Grid};

use crate::common::{REFERENCE, Rng, grid, oracle};
use crate::{assert_even, keeping};

/// A grid with 648 automorphisms, the most that a full one has.
pub const MOST_SYMMETRIC: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

/// Full grids in which no band is pure and no four cells can swap two digits: a few in 100,000.
const WITHOUT_RECTANGLES: [&str; 3] = [
    "916573428483912657257648319395867142648129573172354896731496285569281734824735961",
    "294135876583726194716489253135672948479813625628594317957361482341258769862947531",
    "657943281829156347341782596912837654476529813583614972168375429734298165295461738",
];

/// Whether `line` may follow `lines` in an order that keeps bands, or stacks, together.
pub fn may_follow(lines: &[usize], line: usize) -> bool {
    match lines.len() % 3 {
        0 => lines.iter().all(|taken| taken / 3 != line / 3),
        _ => !lines.contains(&line) && lines[lines.len() - 1] / 3 == line / 3,
    }
}

pub fn line_orders() -> Vec<Vec<usize>> {
    (0..9).fold(vec![vec![]], |starts, _| {
        let longer = |start: &Vec<usize>| -> Vec<_> {
            let next = (0..9).filter(|&line| may_follow(start, line));
            next.map(|line| [&start[..], &[line]].concat()).collect()
        };
        starts.iter().flat_map(longer).collect()
    })
}

/// Goes through every arrangement, leaving one only when its first rows are already too large.
fn brute_force(grid: &Grid, orders: &[Vec<usize>]) -> Grid {
    fn extend(
        at: &dyn Fn(usize, usize) -> u8,
        rows: &mut Vec<usize>,
        mut labels: [u8; 10],
        cells: &mut [u8; 81],
        best: &mut [u8; 81],
    ) {
        if let Some(&row) = rows.last() {
            for column in 0..9 {
                let digit = at(row, column) as usize;
                if digit != 0 && labels[digit] == 0 {
                    labels[digit] = labels.iter().max().unwrap() + 1;
                }
                cells[9 * (rows.len() - 1) + column] = labels[digit];
            }
        }
        let known = 9 * rows.len();
        if cells[..known] > best[..known] {
            return;
        }
        if known == 81 {
            *best = *cells;
        }
        for row in 0..9 {
            if may_follow(rows, row) {
                rows.push(row);
                extend(at, rows, labels, cells, best);
                rows.pop();
            }
        }
    }
    let mut best = [10; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for columns in orders {
            let at =
                |row: usize, column: usize| grid.cells()[row * down + columns[column] * across];
            extend(&at, &mut vec![], [0; 10], &mut [0; 81], &mut best);
        }
    }
    Grid::new(best).unwrap()
}

/// Grids whose blanks follow lines and boxes, which makes many arrangements tie.
pub fn patterned(rng: &mut Rng) -> Grid {
    let full = if rng.below(2) == 0 { grid(MOST_SYMMETRIC) } else { rng.solution() };
    let mut chosen = || {
        let (order, dropped) = (rng.order::<9>(), [0, 0, 0, 1, 2, 3, 6][rng.below(7)]);
        order.map(|rank| rank >= dropped)
    };
    let (rows, columns, boxes, digits) = (chosen(), chosen(), chosen(), chosen());
    let holes = [0, 0, 1, 4][rng.below(4)];
    keeping(&full, |cell| {
        rows[cell / 9]
            && columns[cell % 9]
            && boxes[cell / 27 * 3 + cell % 9 / 3]
            && digits[full.cells()[cell] as usize - 1]
            && rng.below(40) >= holes
    })
}

#[test]
fn it_is_the_smallest_isomorph_for_every_number_of_givens() {
    let (mut rng, orders) = (Rng::new(1), line_orders());
    assert_eq!(orders.len(), 1296);
    for givens in (3..=81).chain(20..30).chain(70..=81) {
        let grid = rng.partial(givens);
        assert_eq!(canonical(&grid), Ok(brute_force(&grid, &orders)), "{grid}");
    }
}

#[test]
fn it_is_the_smallest_isomorph_where_many_arrangements_tie() {
    let (mut rng, orders) = (Rng::new(2), line_orders());
    for grid in (0..80).map(|_| patterned(&mut rng)).chain([grid(MOST_SYMMETRIC)]) {
        assert_eq!(canonical(&grid), Ok(brute_force(&grid, &orders)), "{grid}");
    }
}

#[test]
fn it_is_the_smallest_isomorph_of_a_full_grid_however_its_second_row_starts() {
    let orders = line_orders();
    let mut starts = BTreeSet::new();
    for grid in (0..30).map(|index| full_grid(6, index)).chain(WITHOUT_RECTANGLES.map(grid)) {
        let form = brute_force(&grid, &orders);
        for index in 0..20 {
            assert_eq!(canonical(&shuffle(&grid, 6, index).unwrap()), Ok(form), "{grid}");
        }
        starts.insert(form.to_string()[9..13].to_owned());
    }
    assert_eq!(Vec::from_iter(starts), ["4567", "4571", "4572"]);
}

#[test]
fn the_emptiest_grids_have_their_givens_last() {
    let full = full_grid(1, 0);
    for (cells, end) in [
        (&[][..], ""),
        (&[0], "1"),
        (&[0, 1], "12"),
        (&[0, 27], "1..2"),
        (&[0, 1, 2, 3, 4, 5, 6, 7, 8], "123456789"),
    ] {
        let form = canonical(&keeping(&full, |cell| cells.contains(&cell))).unwrap();
        assert_eq!(form.to_string(), format!("{end:.>81}"));
    }
}

#[test]
fn isomorphs_share_it() {
    let mut rng = Rng::new(3);
    for index in 0..3000 {
        let grid =
            if index % 3 == 0 { patterned(&mut rng) } else { rng.partial(index as usize % 82) };
        let (form, isomorph) = (canonical(&grid).unwrap(), shuffle(&grid, 3, index).unwrap());
        assert_eq!(canonical(&isomorph), Ok(form), "{grid}");
        assert_eq!(canonical(&form), Ok(form), "{grid}");
        assert!(form <= isomorph);
    }
}

#[test]
fn a_puzzle_and_its_solution_shuffle_alike() {
    let puzzle = grid(REFERENCE);
    let solution = oracle::solutions(&puzzle.into(), 1)[0];
    for index in 0..20 {
        let shuffled = shuffle(&puzzle, 4, index).unwrap();
        assert_ne!(shuffled, puzzle);
        assert_eq!(oracle::solutions(&shuffled.into(), 2), [shuffle(&solution, 4, index).unwrap()]);
    }
}

#[test]
fn a_shuffle_reaches_every_place_and_label_evenly() {
    // Two givens that share a row and a box can land on 162 pairs of cells, with 72 pairs of digits.
    let pair = grid(&format!("{:.<81}", "12"));
    let mut counts = HashMap::new();
    for index in 0..120_000 {
        *counts.entry(shuffle(&pair, 5, index).unwrap()).or_insert(0) += 1;
    }
    let mut counts: Vec<u32> = counts.into_values().collect();
    assert!(counts.len() <= 162 * 72);
    counts.resize(162 * 72, 0);
    assert_even("shuffled pairs", &counts);
}

#[test]
fn givens_that_clash_are_refused() {
    let clash = grid(&format!("{:.<81}", "11"));
    assert!(matches!(canonical(&clash), Err(Error::Conflict(_))));
    assert!(matches!(shuffle(&clash, 0, 0), Err(Error::Conflict(_))));
}

#[test]
fn the_transformation_gives_the_form_and_keeps_a_solution_with_its_puzzle() {
    let mut rng = Rng::new(19);
    for round in 0..3000 {
        let full = if round % 5 == 0 { grid(MOST_SYMMETRIC) } else { rng.solution() };
        let percent = [0, 2, 5, 10, 30, 60, 90, 100][round % 8];
        let blank_rows = rng.below(512) & rng.below(512) & [0, 511, 0o77][round % 3];
        let puzzle =
            keeping(&full, |cell| rng.below(100) < percent && blank_rows >> (cell / 9) & 1 == 0);
        let transformation = Transformation::to_canonical(&puzzle).unwrap();
        assert_eq!(Ok(transformation.apply(&puzzle)), canonical(&puzzle));
        let solution = transformation.apply(&full);
        assert!(oracle::solves(&solution, &transformation.apply(&puzzle).into()), "{puzzle}");
    }
}
