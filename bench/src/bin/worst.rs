//! The slowest grids that a hill climb on time can find, from the known traps and from random
//! sparse grids. The argument is the seconds to climb for each call.

use std::time::{Duration, Instant};

use sudoku_bench::{Grid, Rng, Solver, cases, heading, race, row, text};

fn main() {
    let seconds = std::env::args().nth(1).map_or(10.0, |seconds| seconds.parse().expect("seconds"));
    let (solver, mut rng) = (Solver::load(), Rng::new(1));
    let traps = cases("traps.tsv");
    let random: Vec<_> = (0..traps.len())
        .map(|_| (0..18).fold([0; 81], |grid, _| add_given(grid, &mut rng)))
        .collect();
    let calls: [(&str, &dyn Fn(Grid)); 3] = [
        ("`sudoku_count` to 2", &|grid| _ = solver.count(&grid, 2, 1)),
        ("`sudoku_solve`, NULL retries", &|mut grid| _ = solver.solve(&mut grid, None)),
        ("`sudoku_solve` with retries", &|mut grid| _ = solver.solve(&mut grid, Some(&mut 0))),
    ];
    let title = format!("The slowest grids found in {seconds} s, {} back end", Solver::backend());
    heading(&title, &["Call", "Start", "Grid", "ms"]);
    for (name, call) in calls {
        for (origin, starts) in [("traps", &traps), ("random", &random)] {
            let (time, grid) =
                climb(starts, call, Duration::from_secs_f64(seconds / 2.0), &mut rng);
            row(
                &format!("{name} | {origin} | `{}`", String::from_utf8_lossy(&text(&grid)[..81])),
                [time * 1e3],
            );
        }
    }
}

/// Changes the grids at random, the slowest most often, and keeps each change that is slower.
fn climb(starts: &[Grid], call: &dyn Fn(Grid), budget: Duration, rng: &mut Rng) -> (f64, Grid) {
    let time = |grid, passes| race(passes, &mut [&mut || call(grid)])[0];
    let mut climbers: Vec<_> = starts.iter().map(|&grid| (time(grid, 2), grid)).collect();
    let start = Instant::now();
    loop {
        climbers.sort_by(|a, b| b.0.total_cmp(&a.0));
        if start.elapsed() > budget {
            return (time(climbers[0].1, 5), climbers[0].1);
        }
        let among = 1 + rng.below(climbers.len());
        let (slowest, grid) = &mut climbers[rng.below(among)];
        let changed = (0..=rng.below(2)).fold(*grid, |grid, _| change(grid, rng));
        // A hiccup of the machine must not pass for a slow grid.
        if time(changed, 1) > *slowest
            && let again = time(changed, 3)
            && again > *slowest
        {
            (*slowest, *grid) = (again, changed);
        }
    }
}

fn change(mut grid: Grid, rng: &mut Rng) -> Grid {
    let kind = rng.below(10);
    if kind == 0 {
        return rng.isomorph(&grid);
    }
    if let Some(given) = rng.order::<81>().into_iter().find(|&cell| grid[cell] != 0 && kind < 7) {
        grid[given] = 0;
    }
    if kind > 3 { add_given(grid, rng) } else { grid }
}

/// Fills a cell with a digit that clashes with no other.
fn add_given(mut grid: Grid, rng: &mut Rng) -> Grid {
    let cell = rng.below(81);
    let sees = |other: usize| {
        other / 9 == cell / 9
            || other % 9 == cell % 9
            || (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3)
    };
    let mut digits = rng.order::<9>().into_iter().map(|digit| digit as u8 + 1);
    grid[cell] = digits
        .find(|&digit| (0..81).all(|other| grid[other] != digit || !sees(other)))
        .unwrap_or(0);
    grid
}
