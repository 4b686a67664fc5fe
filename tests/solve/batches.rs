//! A grid in a batch gets the same answer as alone.

use std::cell::Cell;

use sudoku::{Error, Grid, Options, generate, solve};

use crate::common::{cases, grid};
use crate::properties::mixed_grids;

/// Traps, troubles and bad bytes, spread among ordinary grids.
fn mixed_batch() -> Vec<[u8; 81]> {
    let mut batch: Vec<_> = mixed_grids(7, 600).map(|puzzle| *puzzle.cells()).collect();
    let files = ["traps.tsv", "troubles.tsv", "retries.tsv"].into_iter().flat_map(cases);
    for (i, case) in files.enumerate() {
        batch.insert(7 * i, *grid(&case[0]).cells());
    }
    for (i, byte) in [10, 16, b'5', 128, 255].into_iter().enumerate() {
        batch[100 * i + 1][20 * i] = byte;
    }
    batch
}

/// Proper puzzles, which are searched abreast. One in thirty is from the mixed batch, and as many
/// have lost a given.
fn mostly_proper_batch(count: u64) -> Vec<[u8; 81]> {
    let mut mixed = mixed_batch().into_iter().step_by(5).cycle();
    let order = generate::Order::default();
    let puzzle = |index: u64| {
        let mut cells = *generate::puzzle(&order, 3, index, &Options::default()).unwrap().cells();
        match index % 30 {
            11 => cells = mixed.next().unwrap(),
            23 => *cells.iter_mut().find(|cell| **cell != 0).unwrap() = 0,
            _ => {}
        }
        cells
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn a_batch_of_any_size_agrees_with_single_calls() {
    assert_agrees_with_single_calls(&mixed_batch());
}

#[test]
fn odd_grids_among_proper_puzzles_get_the_same_answers_as_alone() {
    // They fill more than a chunk.
    assert_agrees_with_single_calls(&mostly_proper_batch(2200));
}

#[test]
fn a_run_of_traps_or_sparse_grids_gets_the_same_answers_as_alone() {
    let mut batch = mostly_proper_batch(200);
    let traps: Vec<_> = cases("traps.tsv").iter().map(|case| *grid(&case[0]).cells()).collect();
    batch.splice(5..5, traps.into_iter().cycle().take(40));
    batch.splice(100..100, [[0; 81]; 40]);
    assert_agrees_with_single_calls(&batch);
}

fn assert_agrees_with_single_calls(all: &[[u8; 81]]) {
    let grids = || all.iter().map(|&cells| Grid::new(cells));
    let count = |limit| grids().map(move |grid| solve::count(&grid?, limit, &Options::default()));
    let counts = [1, 2, 16, 300].map(|limit| (limit, count(limit).collect::<Vec<_>>()));
    let solutions: Vec<_> = grids().map(|grid| solve::smallest(&grid?)).collect();

    for (size, threads) in
        [(0, 0), (1, 0), (10, 0), (35, 1), (45, 1), (150, 2), (all.len(), 1), (all.len(), 3)]
    {
        let (batch, options) = (&all[..size], Options { threads, ..Options::default() });
        let (mut solved, mut unique) = (batch.to_vec(), vec![Ok(false); size]);
        solve::smallest_batch(&mut solved, &mut unique, &options).unwrap();
        for (i, &cells) in batch.iter().enumerate() {
            assert_eq!(
                unique[i],
                solutions[i].clone().map(|_| counts[1].1[i] == Ok(1)),
                "{cells:?}"
            );
            assert_eq!(solved[i], solutions[i].clone().map_or(cells, |solution| *solution.cells()));
        }
        for (limit, alone) in &counts {
            let mut counts = vec![Ok(0); size];
            solve::count_batch(batch, *limit, &mut counts, &options).unwrap();
            assert_eq!(counts, alone[..size], "{size} grids to {limit}");
        }
    }
}

#[test]
fn progress_rises_to_the_total() {
    let mut batch = mixed_batch();
    let (size, last) = (batch.len(), Cell::new(0));
    let progress = |done, total| {
        assert!(last.replace(done) <= done && total == size as u64);
        true
    };
    let options = Options { progress: Some(&progress), threads: 2, ..Options::default() };
    solve::smallest_batch(&mut batch, &mut vec![Ok(false); size], &options).unwrap();
    assert_eq!(last.get(), size as u64);
}

#[test]
fn progress_stays_in_grids_while_threads_share_one_count() {
    let reports = Cell::new(0);
    let progress = |done, total| {
        assert_eq!((done, total), (0, 1));
        reports.replace(reports.get() + 1) < 100
    };
    let options = Options { progress: Some(&progress), threads: 2, ..Options::default() };
    let stopped = solve::count_batch(&[[0; 81]], u64::MAX, &mut [Ok(0)], &options);
    assert_eq!(stopped, Err(Error::Cancelled));
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "WebAssembly has no clock")]
fn one_endless_count_does_not_hold_a_batch_past_its_timeout() {
    let options =
        Options { timeout: Some(std::time::Duration::from_millis(5)), ..Options::default() };
    let mut counts = vec![Ok(0); 100];
    assert_eq!(
        solve::count_batch(&[[0; 81]; 100], u64::MAX, &mut counts, &options),
        Err(Error::Cancelled)
    );
    assert_eq!(counts, vec![Err(Error::Cancelled); 100]);
}
