//! Enumeration, true candidates, pencil marks, and stopping long work.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::Duration;

use sudoku::{Error, Grid, Marks, Options, solve};

use crate::common::{Rng, cases, grid, oracle};

/// Marks with a few hundred solutions at most, and sometimes none.
fn random_marks(rng: &mut Rng) -> Marks {
    let mut marks = *Marks::from(rng.partial(27)).cells();
    for _ in 0..rng.below(30) {
        marks[rng.below(81)] &= !(1 << rng.below(9));
    }
    Marks::new(marks).unwrap()
}

#[test]
fn pencil_marks_agree_with_the_oracle() {
    let (mut rng, options, mut solvable) = (Rng::new(5), Options::default(), 0);
    for marks in (0..150).map(|_| random_marks(&mut rng)) {
        let mut expected = oracle::solutions(&marks, usize::MAX);
        let mut met = Vec::new();
        let count = solve::enumerate(&marks, &options, |solution| {
            met.push(*solution);
            true
        });
        expected.sort();
        met.sort();
        assert_eq!(met, expected);
        assert_eq!(count, Ok(expected.len() as u64));
        assert_eq!(solve::count(&marks, u64::MAX, &options), count);
        let smallest = expected.first().copied().ok_or(Error::NoSolution);
        assert_eq!(solve::smallest_within(&marks, &options), smallest);
        let seen = |cell: usize| {
            expected.iter().fold(0, |seen, grid| seen | 1 << (grid.cells()[cell] - 1))
        };
        let true_candidates = smallest.clone().and_then(|_| Marks::new(std::array::from_fn(seen)));
        assert_eq!(solve::true_candidates(&marks, &options), true_candidates);
        solvable += usize::from(smallest.is_ok());
    }
    assert!((30..140).contains(&solvable), "{solvable}");
}

#[test]
fn an_enumeration_with_conflict_weights_gives_each_solution_once() {
    for puzzle in cases("traps.tsv").iter().filter(|case| case[1] != "0").map(|case| grid(&case[0]))
    {
        let mut met = BTreeSet::new();
        let count = solve::enumerate(&puzzle, &Options::default(), |solution| {
            assert!(oracle::solves(solution, &puzzle.into()) && met.insert(*solution), "{puzzle}");
            met.len() < 2000
        });
        assert_eq!(count, Ok(2000), "{puzzle}");
    }
}

#[test]
fn threads_do_not_change_a_count() {
    let puzzle = Rng::new(6).partial(23);
    let all = oracle::solutions(&puzzle.into(), usize::MAX).len() as u64;
    assert!(all > 20_000, "{all}");
    for threads in [1, 2, 5] {
        for limit in [all - 1, all, u64::MAX] {
            let count = solve::count(&puzzle, limit, &Options { threads, ..Options::default() });
            assert_eq!(count, Ok(all.min(limit)));
        }
    }
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "WebAssembly has no clock")]
fn endless_work_stops_on_a_timeout_and_on_a_cancel() {
    let endless = grid(&cases("traps.tsv")[0][0]);
    let (caller, calls) = (std::thread::current().id(), Cell::new(0));
    let third_time = |_, _| {
        assert_eq!(std::thread::current().id(), caller);
        calls.set(calls.get() + 1);
        calls.get() % 3 != 0
    };
    let timeout = Options { timeout: Some(Duration::from_millis(5)), ..Options::default() };
    let cancel = Options { progress: Some(&third_time), threads: 3, ..Options::default() };
    for options in [timeout, cancel] {
        assert_eq!(solve::count(&Grid::EMPTY, u64::MAX, &options), Err(Error::Cancelled));
        assert_eq!(solve::enumerate(&Grid::EMPTY, &options, |_| true), Err(Error::Cancelled));
        assert_eq!(solve::plain_walk(&endless, u64::MAX, &options), Err(Error::Cancelled));
    }
    assert_eq!(calls.get(), 9);
}
