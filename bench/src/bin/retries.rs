//! `sudoku_solve` with `retries` set, beside a plain bit-mask walk in C.

use sudoku_bench::{Grid, Rng, Solver, cases, grids, heading, race, row};

unsafe extern "C" {
    safe fn plain_walk(grid: &mut Grid) -> u64;
}

/// Ranges of retries, and how many puzzles to time in each.
const RANGES: [(u64, u64, usize); 8] = [
    (0, 10, 2000),
    (10, 100, 2000),
    (100, 1000, 2000),
    (1000, 10_000, 500),
    (10_000, 100_000, 200),
    (100_000, 1_000_000, 30),
    (1_000_000, 10_000_000, 12),
    (10_000_000, 100_000_000, 4),
];

fn main() {
    let (solver, mut rng) = (Solver::load(), Rng::new(1));
    let sets = [("easy.txt", 4000), ("unbiased.txt", 1000), ("seventeen.txt", 30)];
    let mut puzzles: Vec<_> =
        sets.into_iter().filter_map(|(file, count)| grids(file, count)).flatten().collect();
    puzzles.extend(cases("retries.tsv").iter().map(|grid| rng.isomorph(grid)));
    // The sparsest come first, so that the last ranges have their share of them.
    puzzles.sort_by_key(|grid| grid.iter().filter(|&&digit| digit != 0).count() > 17);
    let solve = |puzzle: &Grid| {
        let (mut grid, mut retries) = (*puzzle, 0);
        solver.solve(&mut grid, Some(&mut retries)).then_some((grid, retries))
    };
    let walk = |puzzle: &Grid| {
        let mut grid = *puzzle;
        let retries = plain_walk(&mut grid);
        Some((grid, retries))
    };
    let counted: Vec<_> =
        puzzles.iter().filter_map(|puzzle| Some((puzzle, solve(puzzle)?.1))).collect();

    heading(
        "Counting retries",
        &["Retries", "libsudoku, µs", "Plain walk in C, µs", "Speed over the walk"],
    );
    for (from, to, count) in RANGES {
        let within = counted.iter().filter(|(_, retries)| (from..to).contains(retries));
        let puzzles: Vec<_> = within.map(|&(puzzle, _)| puzzle).take(count).collect();
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let times = race(
            if from < 1_000_000 { 5 } else { 1 },
            &mut [&mut || ours = puzzles.iter().copied().map(solve).collect(), &mut || {
                theirs = puzzles.iter().copied().map(walk).collect()
            }],
        );
        assert!(ours == theirs);
        let [ours, theirs] = [times[0], times[1]].map(|time| time * 1e6 / puzzles.len() as f64);
        row(&format!("{from} to {to}"), [ours, theirs, theirs / ours]);
    }
}
