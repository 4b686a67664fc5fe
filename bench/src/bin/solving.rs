//! Solving and counting to 2 on each collection, beside tdoku and the `sudoku` crate.

use sudoku::Sudoku;
use sudoku_bench::{
    Grid, Rng, SETS, Solver, Tdoku, cases, grids, heading, race, row, solves, text,
};

const JOBS: [&str; 8] = [
    "`sudoku_count` to 2",
    "`sudoku_solve_any`",
    "`sudoku_solve`, NULL retries",
    "`sudoku_solve_batch` with `unique`",
    "`sudoku` crate, count to 2",
    "`sudoku` crate, first solution",
    "tdoku, count to 2",
    "tdoku, first solution",
];

/// For each of our jobs, which of a peer's two jobs it is held against.
const AGAINST: [usize; 4] = [0, 1, 1, 0];

fn main() {
    let (solver, tdoku) = (Solver::load(), Tdoku::load());
    let mut sets: Vec<_> = SETS
        .iter()
        .filter_map(|&(name, count)| Some((name, grids(&format!("{name}.txt"), count)?)))
        .collect();
    if sets.is_empty() {
        let mut rng = Rng::new(1);
        let proper: Vec<_> =
            cases("retries.tsv").into_iter().filter(|grid| solver.count(grid, 2, 1) == 1).collect();
        sets.push((
            "test cases",
            proper.iter().cycle().take(3000).map(|grid| rng.isomorph(grid)).collect(),
        ));
    }
    let times: Vec<_> =
        sets.iter().map(|(_, puzzles)| time(&solver, tdoku.as_ref(), puzzles)).collect();

    let columns: Vec<_> = ["Job"].into_iter().chain(sets.iter().map(|(name, _)| *name)).collect();
    heading(
        &format!("Microseconds a puzzle, one thread, {} back end", Solver::backend()),
        &columns,
    );
    for (job, name) in JOBS.iter().enumerate().take(times[0].len()) {
        row(name, times.iter().map(|times| times[job]));
    }
    for (peer, first_job) in
        [("the `sudoku` crate", 4), ("tdoku", 6)].into_iter().filter(|peer| peer.1 < times[0].len())
    {
        heading(&format!("Speed over {peer}"), &columns);
        for (job, against) in AGAINST.into_iter().enumerate() {
            row(JOBS[job], times.iter().map(|times| times[first_job + against] / times[job]));
        }
    }
}

/// Microseconds a puzzle for each of `JOBS`. Every answer is checked, outside the timing.
fn time(solver: &Solver, tdoku: Option<&Tdoku>, puzzles: &[Grid]) -> Vec<f64> {
    let texts: Vec<_> = puzzles.iter().map(text).collect();
    let crate_puzzles: Vec<_> =
        puzzles.iter().map(|&grid| Sudoku::from_bytes(grid).unwrap()).collect();
    let [mut counts, mut crate_counts, mut tdoku_counts] = [(); 3].map(|()| vec![0; puzzles.len()]);
    let [mut any, mut smallest, mut batch, mut crate_first, mut tdoku_first] =
        [(); 5].map(|()| puzzles.to_vec());
    let mut unique = vec![0; puzzles.len()];
    let each = || 0..puzzles.len();
    let jobs: &mut [&mut dyn FnMut()] = &mut [
        &mut || each().for_each(|i| counts[i] = solver.count(&puzzles[i], 2, 1)),
        &mut || {
            each().for_each(|i| {
                any[i] = puzzles[i];
                solver.solve_any(&mut any[i]);
            })
        },
        &mut || {
            each().for_each(|i| {
                smallest[i] = puzzles[i];
                solver.solve(&mut smallest[i], None);
            })
        },
        &mut || {
            batch.copy_from_slice(puzzles);
            solver.solve_batch(&mut batch, &mut unique, 1);
        },
        &mut || {
            each().for_each(|i| crate_counts[i] = crate_puzzles[i].solutions_count_up_to(2) as u64)
        },
        &mut || {
            each()
                .for_each(|i| crate_first[i] = crate_puzzles[i].some_solution().unwrap().to_bytes())
        },
        &mut || {
            each().for_each(|i| tdoku_counts[i] = tdoku.unwrap().solve(&texts[i], 2, &mut [0; 81]))
        },
        &mut || {
            each().for_each(|i| {
                assert_eq!(tdoku.unwrap().solve(&texts[i], 1, &mut tdoku_first[i]), 1)
            })
        },
    ];
    let seconds = race(5, &mut jobs[..if tdoku.is_some() { 8 } else { 6 }]);

    for (i, puzzle) in puzzles.iter().enumerate() {
        assert!(
            [any[i], smallest[i], crate_first[i]]
                .iter()
                .all(|grid| solves(grid, puzzle) && smallest[i] <= *grid)
        );
        assert_eq!(
            (batch[i], unique[i] == 1, counts[i]),
            (smallest[i], counts[i] == 1, crate_counts[i])
        );
        if tdoku.is_some() {
            assert!(
                tdoku_counts[i] == counts[i]
                    && solves(&tdoku_first[i].map(|digit| digit - b'0'), puzzle)
            );
        }
    }
    seconds.iter().map(|seconds| seconds * 1e6 / puzzles.len() as f64).collect()
}
