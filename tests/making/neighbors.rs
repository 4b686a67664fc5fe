//! The proper puzzles near a grid, against a plain loop.

use std::cell::Cell;
use std::collections::{BTreeSet, HashSet};

use sudoku::generate::{Neighborhood, full_grid, is_minimal, neighbors};
use sudoku::symmetry::{Symmetry, canonical};
use sudoku::{Error, Grid, Options, solve};

use crate::common::{REFERENCE, Rng, cases, grid};
use crate::patterns::{SPARSE, SPARSEST, on};
use crate::running::threads;
use crate::{keeping, make};

/// Every grid with one given fewer than one of `grids`.
fn minus_one(grids: BTreeSet<Grid>) -> BTreeSet<Grid> {
    let smaller = |grid: Grid| {
        let givens = (0..81).filter(move |&cell| grid.cells()[cell] != 0);
        givens.map(move |gone| keeping(&grid, |cell| cell != gone))
    };
    grids.into_iter().flat_map(smaller).collect()
}

/// Every grid with one given more, that has a solution.
fn plus_one(grids: BTreeSet<Grid>) -> BTreeSet<Grid> {
    let larger = |grid: Grid| {
        let empty = (0..81).filter(move |&cell| grid.cells()[cell] == 0);
        empty.flat_map(move |cell| {
            (1..=9).map(move |digit| {
                let mut cells = *grid.cells();
                cells[cell] = digit;
                Grid::new(cells).unwrap()
            })
        })
    };
    grids.into_iter().flat_map(larger).filter(|grid| solve::any(grid).is_ok()).collect()
}

fn plain_loop(start: &Grid, near: Neighborhood) -> Vec<Grid> {
    let smaller = (0..near.remove).fold(BTreeSet::from([*start]), |grids, _| minus_one(grids));
    let larger = (0..near.add).fold(smaller, |grids, _| plus_one(grids));
    let mut forms = HashSet::from([canonical(start).unwrap()]);
    let is_wanted = |grid: &Grid| {
        solve::unique(grid).is_ok()
            && (!near.is_minimal || is_minimal(grid, Symmetry::None).unwrap())
            && forms.insert(canonical(grid).unwrap())
    };
    larger.into_iter().filter(is_wanted).collect()
}

/// How many neighbours there are, once they agree with the plain loop.
fn agreed(start: &Grid, near: Neighborhood) -> usize {
    let found = neighbors(start, near, &threads(3)).unwrap();
    assert_eq!(found, plain_loop(start, near), "{start} {near:?}");
    found.len()
}

#[test]
fn one_added_given_agrees_with_the_plain_loop() {
    let mut rng = Rng::new(1);
    let sparse = |pattern| make(&on(pattern, |_| ()), 1, 0);
    let starts = [sparse(SPARSEST), sparse(SPARSE), rng.proper(), rng.partial(30), grid(REFERENCE)];
    for remove in 0..=2 {
        let count = |add| {
            starts.iter().map(|start| agreed(start, Neighborhood::new(remove, add))).sum::<usize>()
        };
        assert!(count(1) > 100, "{remove}");
        count(0);
    }
    let mut minimal = Neighborhood::default();
    minimal.is_minimal = true;
    assert!(
        (1..agreed(&starts[2], Neighborhood::default())).contains(&agreed(&starts[2], minimal))
    );
}

#[test]
fn several_added_givens_agree_with_the_plain_loop() {
    let full = full_grid(3, 0);
    let dense = keeping(&full, |cell| cell % 7 != 0 && full.cells()[cell] > 1);
    let two_short = keeping(&grid(REFERENCE), |cell| cell > 5);
    for (start, remove, add) in [(two_short, 0, 2), (grid(REFERENCE), 1, 2), (dense, 0, 3)] {
        assert!(agreed(&start, Neighborhood::new(remove, add)) > 0);
    }
    let nearly_full = keeping(&full, |cell| cell > 0);
    assert!(agreed(&nearly_full, Neighborhood::new(2, 2)) > 0);
}

#[test]
fn grids_that_are_far_from_proper_agree_with_the_plain_loop() {
    let traps = cases("traps.tsv").into_iter().map(|row| grid(&row[0]));
    for start in traps.take(8).chain([Grid::EMPTY, full_grid(1, 0)]) {
        agreed(&start, Neighborhood::default());
    }
}

#[test]
fn a_clash_and_a_distance_past_the_limits_are_refused() {
    let refusal = |start: &Grid, remove, add| {
        neighbors(start, Neighborhood::new(remove, add), &threads(1)).unwrap_err()
    };
    assert!(matches!(refusal(&grid(&format!("{:.<81}", "11")), 1, 1), Error::Conflict(_)));
    assert_eq!(refusal(&Grid::EMPTY, 3, 1).to_string(), "at most 2 givens can be removed");
    assert_eq!(refusal(&Grid::EMPTY, 1, 4).to_string(), "at most 3 givens can be added");
}

#[test]
fn progress_ends_full_and_can_cancel() {
    let last = Cell::new((0, 0));
    let progress = |done, total| last.replace((done, total)).0 <= done;
    let options = Options { progress: Some(&progress), ..threads(2) };
    let start = grid(REFERENCE);
    neighbors(&start, Neighborhood::default(), &options).unwrap();
    assert_eq!(last.get(), (start.givens() as u64, start.givens() as u64));
    let options = Options { progress: Some(&|done, _| done < 2), ..threads(2) };
    assert_eq!(neighbors(&start, Neighborhood::new(2, 3), &options), Err(Error::Cancelled));
}
