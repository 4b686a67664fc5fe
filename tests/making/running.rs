//! Attempts, threads, batches, progress and cancelling.

use std::cell::Cell;
use std::time::Duration;

use sudoku::generate::{self, Order};
use sudoku::logic::Level;
use sudoku::shape::Shape;
use sudoku::symmetry::{self, Symmetry};
use sudoku::{Error, Grid, Options};

use crate::common::grid;
use crate::{make, order};

pub fn threads(threads: usize) -> Options<'static> {
    Options { threads, ..Options::default() }
}

/// An order that is not impossible, but that no attempt will meet.
fn hopeless(attempts: u64) -> Order {
    order(|order| (order.givens, order.attempts) = (17..=17, attempts))
}

#[test]
fn threads_that_share_the_attempts_find_the_same_puzzle() {
    let rare = order(|order| order.givens = 0..=22);
    for index in 0..12 {
        let alone = generate::puzzle(&rare, 1, index, &threads(1)).unwrap();
        assert_eq!(generate::puzzle(&rare, 1, index, &threads(5)), Ok(alone));
    }
}

#[test]
fn it_gives_up_after_exactly_its_attempts_and_more_change_nothing() {
    let within = |attempts, count| {
        let rare = order(|order| (order.givens, order.attempts) = (0..=22, attempts));
        generate::puzzle(&rare, 2, 0, &threads(count))
    };
    let needed = (1..).find(|&attempts| within(attempts, 1).is_ok()).unwrap();
    assert!(needed > 20, "the threads must come into it, but {needed} attempts do");
    assert_eq!(within(needed - 1, 3), Err(Error::Limit));
    assert_eq!(within(needed, 3), within(needed, 1));
    assert_eq!(within(u64::MAX, 3), within(needed, 1));
}

#[test]
fn a_batch_is_the_single_calls() {
    let (wanted, first) = (order(|order| order.symmetry = Symmetry::Mirror), u64::MAX - 70);
    let indices = || (0..150).map(|item| first.wrapping_add(item));
    let mut grids: Vec<Grid> = indices().map(|index| make(&wanted, 3, index)).collect();
    for count in [1, 3] {
        let batch = generate::puzzle_batch(&wanted, 3, first, 150, &threads(count)).unwrap();
        assert!(batch.into_iter().eq(grids.iter().copied().map(Ok)));
    }
    (grids[5], grids[77]) = (Grid::EMPTY, grid(&format!("{:.<81}", "11")));
    let (each, options, none) = (|| grids.iter().zip(indices()), &threads(3), Symmetry::None);
    let minimized = generate::minimize_batch(&grids, none, 4, first, options).unwrap();
    assert!(each().map(|(grid, index)| generate::minimize(grid, none, 4, index)).eq(minimized));
    let minimal = generate::is_minimal_batch(&grids, none, options).unwrap();
    assert!(each().map(|(grid, _)| generate::is_minimal(grid, none)).eq(minimal));
    let shuffled = symmetry::shuffle_batch(&grids, 4, first, options).unwrap();
    assert!(each().map(|(grid, index)| symmetry::shuffle(grid, 4, index)).eq(shuffled));
    let forms = symmetry::canonical_batch(&grids, options).unwrap();
    assert!(grids.iter().map(symmetry::canonical).eq(forms));
    assert_eq!(symmetry::canonical_batch(&[], options), Ok(vec![]));
}

#[test]
fn progress_counts_attempts_and_can_cancel() {
    let progress = |done, total| {
        assert_eq!(total, u64::MAX);
        done < 50
    };
    let options = Options { progress: Some(&progress), ..threads(2) };
    assert_eq!(generate::puzzle(&hopeless(u64::MAX), 0, 0, &options), Err(Error::Cancelled));
}

#[test]
fn progress_counts_the_puzzles_of_a_batch() {
    let last = Cell::new((0, 0));
    let progress = |done, total| last.replace((done, total)).0 <= done;
    let options = Options { progress: Some(&progress), ..threads(2) };
    assert_eq!(
        generate::puzzle_batch(&hopeless(30), 0, 0, 4, &options),
        Ok(vec![Err(Error::Limit); 4])
    );
    assert_eq!(last.get(), (4, 4));
}

#[test]
fn progress_counts_the_boards_of_a_batch_and_not_their_attempts() {
    let last = Cell::new((0, 0));
    let progress = |done, total| last.replace((done, total)).0 <= done;
    let options = Options { progress: Some(&progress), ..threads(2) };
    let easy = order(|order| order.level = Some(Level::Easy));
    for shape in [Shape::CLASSIC, Shape::boxes(3, 2).unwrap()] {
        last.take();
        generate::board_batch(&shape, &easy, 0, 0, 4, &options).unwrap();
        assert_eq!(last.get(), (4, 4));
    }
}

/// The second call comes after the other thread has started its endless work.
#[test]
#[should_panic(expected = "in the callback")]
fn a_panic_in_the_callback_stops_the_other_threads() {
    let has_called = Cell::new(false);
    let progress = |_, _| !has_called.replace(true) || panic!("in the callback");
    let options = Options { progress: Some(&progress), ..threads(2) };
    _ = generate::puzzle_batch(&hopeless(u64::MAX), 0, 0, 2, &options);
}

#[test]
fn a_timeout_stops_a_batch() {
    let options = Options { timeout: Some(Duration::from_millis(10)), ..threads(2) };
    let batch = generate::puzzle_batch(&hopeless(u64::MAX), 0, 0, 5, &options);
    assert_eq!(batch, Ok(vec![Err(Error::Cancelled); 5]));
}
