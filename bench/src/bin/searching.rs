//! Long searches beside tdoku, and what threads and batches gain.

use std::array::from_fn;

use sudoku_bench::{Grid, Rng, Solver, Tdoku, collection, grids, heading, race, row, solves, text};

const MILLION: u64 = 1_000_000;

fn main() {
    let (solver, tdoku) = (Solver::load(), Tdoku::load());
    let (pencil_marks, unbiased) = (collection("pencilmarks.txt"), grids("unbiased.txt", 200_000));
    let sparse = sparse_grids(&solver);

    heading(
        "Long searches, one thread",
        &["Job", "libsudoku, ms", "tdoku, ms", "Speed over tdoku"],
    );
    let texts: Vec<_> = sparse.iter().map(|grid| text(grid).to_vec()).collect();
    let count_all = |threads| {
        sparse.iter().for_each(|grid| assert_eq!(solver.count(grid, MILLION, threads), MILLION))
    };
    beside_tdoku(
        "a million solutions of a sparse grid",
        &mut || count_all(1),
        tdoku.as_ref(),
        &texts,
        MILLION,
        MILLION,
    );
    if let Some(lines) = pencil_marks {
        let texts: Vec<_> =
            lines.iter().step_by(20).map(|line| [line.as_bytes(), &[0]].concat()).collect();
        let digits =
            |cell: &[u8]| (0..9).filter(|&bit| cell[bit] != b'.').map(|bit| 1 << bit).sum();
        let marks: Vec<_> =
            texts.iter().map(|text| from_fn(|cell| digits(&text[9 * cell..]))).collect();
        let ours =
            &mut || marks.iter().for_each(|marks| assert_eq!(solver.count_marks(marks, 2), 1));
        beside_tdoku("`pencilmarks.txt`, count to 2", ours, tdoku.as_ref(), &texts, 2, 1);
    }

    heading("Threads and batches", &["Job", "Gain"]);
    let times = race(3, &mut [&mut || count_all(1), &mut || count_all(2)]);
    row("a million solutions: two threads over one", [times[0] / times[1]]);
    if let Some(puzzles) = unbiased {
        batches(&solver, &puzzles);
    }
}

/// Grids of 14 givens.
fn sparse_grids(solver: &Solver) -> Vec<Grid> {
    let (mut rng, mut full) = (Rng::new(1), [0; 81]);
    assert!(solver.solve(&mut full, None));
    let sparse = |_| {
        let (full, order) = (rng.isomorph(&full), rng.order::<81>());
        from_fn(|cell| if order[cell] < 14 { full[cell] } else { 0 })
    };
    (0..3).map(sparse).collect()
}

fn beside_tdoku(
    name: &str,
    ours: &mut dyn FnMut(),
    tdoku: Option<&Tdoku>,
    texts: &[Vec<u8>],
    limit: u64,
    count: u64,
) {
    let theirs = &mut || {
        for (text, tdoku) in texts.iter().zip(tdoku.iter().cycle()) {
            assert_eq!(tdoku.solve(text, limit as usize, &mut [0; 81]), count);
        }
    };
    let times = race(2, &mut [ours, theirs]);
    let [ours, theirs] = [times[0], tdoku.map_or(f64::NAN, |_| times[1])]
        .map(|time| time * 1e3 / texts.len() as f64);
    row(name, [ours, theirs, theirs / ours]);
}

fn batches(solver: &Solver, puzzles: &[Grid]) {
    let [mut one, mut two, mut tens, mut calls] = [(); 4].map(|()| puzzles.to_vec());
    let batches_of = |size: usize, grids: &mut [Grid], threads| {
        let mut unique = vec![0; size];
        for (grids, puzzles) in grids.chunks_mut(size).zip(puzzles.chunks(size)) {
            grids.copy_from_slice(puzzles);
            solver.solve_batch(grids, &mut unique, threads);
        }
    };
    let singly = &mut || {
        for (grid, puzzle) in calls.iter_mut().zip(puzzles) {
            *grid = *puzzle;
            solver.solve(grid, None);
        }
    };
    let all = puzzles.len();
    let times = race(
        3,
        &mut [
            &mut || batches_of(all, &mut one, 1),
            &mut || batches_of(all, &mut two, 2),
            &mut || batches_of(10, &mut tens, 0),
            singly,
        ],
    );
    assert!(
        one == two
            && one == tens
            && one == calls
            && one.iter().zip(puzzles).all(|(grid, puzzle)| solves(grid, puzzle))
    );
    row("a batch of 200,000: two threads over one", [times[0] / times[1]]);
    row("a batch of ten over ten calls", [times[3] / times[2]]);
}
