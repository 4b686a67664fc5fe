//! New cages, regions and clues are connected, compact and symmetric.

use std::collections::BTreeSet;

use sudoku::shape::{Constraint, Shape};

use super::make;

type Patch = BTreeSet<(usize, usize)>;

fn cages(shape: &Shape) -> BTreeSet<Patch> {
    let cage = |rule: &Constraint| {
        rule.cells().unwrap().iter().map(|cell| (cell.row(), cell.column())).collect()
    };
    shape.constraints().iter().map(cage).collect()
}

fn regions(shape: &Shape) -> BTreeSet<Patch> {
    let size = shape.size();
    let cells_of = |region| (0..size * size).filter(move |&cell| shape.regions()[cell] == region);
    (0..size as u8).map(|region| cells_of(region).map(|c| (c / size, c % size)).collect()).collect()
}

fn is_connected(patch: &Patch) -> bool {
    let mut reached = Patch::from_iter(patch.first().copied());
    for _ in 0..patch.len() {
        let touches = |a: &&(usize, usize)| {
            reached.iter().any(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= 1)
        };
        reached = patch.iter().filter(touches).copied().collect();
    }
    reached == *patch
}

/// How many rows or columns it spans, whichever is more.
fn extent(patch: &Patch) -> usize {
    let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = patch.iter().copied().unzip();
    rows.len().max(columns.len())
}

fn mapped(
    patches: &BTreeSet<Patch>,
    map: impl Fn(usize, usize) -> (usize, usize),
) -> BTreeSet<Patch> {
    let image = |patch: &Patch| patch.iter().map(|&(row, column)| map(row, column)).collect();
    patches.iter().map(image).collect()
}

#[test]
fn cages_cover_the_board_in_the_sizes_that_are_asked_for() {
    let orders = [
        ("2x2 killer", 2..=3),
        ("3x3 killer hard", 2..=5),
        ("3x3 killer easy cages=1-3", 1..=3),
        ("3x2 killer cages=3-3", 3..=3),
        ("3x3 killer cages=2-9", 2..=9),
        ("4x3 killer", 2..=5),
    ];
    for (line, sizes) in orders {
        for index in 0..5 {
            let puzzle = make(line, index).puzzle;
            let cages = cages(puzzle.shape());
            assert_eq!(cages.iter().flatten().count(), puzzle.cells().len());
            assert_eq!(cages.iter().flatten().collect::<BTreeSet<_>>().len(), puzzle.cells().len());
            for cage in &cages {
                assert!(sizes.contains(&cage.len()), "{line}: {cage:?}");
                assert!(is_connected(cage) && extent(cage) <= cage.len().isqrt() + 2, "{cage:?}");
            }
        }
    }
}

#[test]
fn cages_have_the_symmetry_of_the_order() {
    for index in 0..3 {
        let of = |name| cages(make(&format!("3x3 killer symmetry={name}"), index).puzzle.shape());
        let [half, quarter, mirror, full] = ["rotate180", "rotate90", "mirror", "full"].map(of);
        assert_eq!(mapped(&half, |row, column| (8 - row, 8 - column)), half);
        assert_eq!(mapped(&quarter, |row, column| (column, 8 - row)), quarter);
        assert_eq!(mapped(&mirror, |row, column| (row, 8 - column)), mirror);
        assert_eq!(mapped(&full, |row, column| (column, 8 - row)), full);
    }
}

#[test]
fn regions_are_connected_compact_and_new_on_every_size() {
    for size in 4..=16 {
        for symmetry in ["none", "rotate180"] {
            let line = format!("{size} jigsaw easy symmetry={symmetry}");
            let layouts =
                BTreeSet::from_iter((0..12).map(|i| regions(make(&line, i).puzzle.shape())));
            assert!(size < 6 || layouts.len() >= 10, "{line}: {}", layouts.len());
            for regions in &layouts {
                let is_good = |region| is_connected(region) && extent(region) <= 6.min(size - 1);
                assert!(regions.iter().all(is_good), "{line}: {regions:?}");
                let turned = mapped(regions, |row, column| (size - 1 - row, size - 1 - column));
                assert!(symmetry == "none" || turned == *regions, "{line}: {regions:?}");
            }
        }
    }
}

#[test]
fn clues_do_not_meet_and_no_given_is_marked_odd_or_even() {
    for index in 0..10 {
        let thermo = make("3x3 thermo odd-even", index).puzzle;
        let lines = cages(thermo.shape());
        assert!(lines.iter().all(|line| line.len() != 2 && is_connected(line)));
        assert_eq!(
            lines.iter().flatten().collect::<BTreeSet<_>>().len(),
            lines.iter().flatten().count()
        );

        let marked = make("3x3 odd-even", index).puzzle;
        let is_empty = |&(row, column): &(usize, usize)| marked.cells()[9 * row + column] == 0;
        assert!(cages(marked.shape()).iter().flatten().all(is_empty));
    }
}
