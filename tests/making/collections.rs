//! The graded puzzles of a book.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use sudoku::generate::{Collection, Order};
use sudoku::shape::Shape;
use sudoku::{Error, Options, logic};

#[test]
fn givens_are_symmetric_and_fall_with_the_level_while_effort_rises_within_it() {
    let options = Options::default();
    let mut collection = Collection::new(1);
    let mut fewest_so_far = usize::MAX;
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        let order = Order::for_book(&Shape::CLASSIC, level, &[]).unwrap();
        let made = collection.make(&Shape::CLASSIC, &order, 12, &options).unwrap();
        let puzzles: Vec<_> = made.into_iter().map(|made| made.puzzle).collect();
        assert_eq!(puzzles.len(), 12);
        for puzzle in &puzzles {
            let is_given = puzzle.cells().iter().map(|&digit| digit != 0);
            assert!(is_given.clone().eq(is_given.rev()));
            assert_eq!(logic::level(puzzle, &options).ok(), order.level);
            assert!(puzzle.givens() < fewest_so_far, "{level}");
        }
        fewest_so_far = puzzles.iter().map(|puzzle| puzzle.givens()).min().unwrap();
        assert!(puzzles.iter().map(|puzzle| logic::effort(puzzle, &options).unwrap()).is_sorted());
    }
}

#[test]
fn no_two_have_the_same_solution_even_where_there_are_only_288() {
    let options = Options::default();
    let shape = Shape::square(4).unwrap();
    let order = Order::for_book(&shape, "easy", &[]).unwrap();
    let mut collection = Collection::new(1);
    let reserved = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    assert_eq!(collection.reserve(&reserved), Ok(true));
    let made = [200, 87].map(|count| collection.make(&shape, &order, count, &options).unwrap());
    let solutions: HashSet<_> = made.iter().flatten().map(|made| made.solution.cells()).collect();
    assert!(solutions.len() == 287 && !solutions.contains(&reserved[..]));
    let error = collection.make(&shape, &order, 1, &options).unwrap_err();
    assert_eq!(error.to_string(), "this board has too few different solutions");
}

#[test]
fn boards_too_large_to_rate_are_sorted_by_their_givens() {
    let shape = Shape::square(25).unwrap();
    for level in ["beginner", "easy"] {
        let order = Order::for_book(&shape, level, &[]).unwrap();
        let made = Collection::new(1).make(&shape, &order, 4, &Options::default()).unwrap();
        assert_eq!(made.len(), 4);
        assert!(made.iter().rev().map(|made| made.puzzle.givens()).is_sorted());
    }
}

/// A 2×2 has two solutions, so the third is sought in thousands of short batches.
#[test]
fn the_timeout_is_for_the_whole_call() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let options = Options {
        threads: 1,
        timeout: Some(Duration::from_secs(1000)),
        clock: Some(|| Duration::from_secs(SECONDS.fetch_add(1, Relaxed))),
        ..Options::default()
    };
    let shape = Shape::boxes(2, 1).unwrap();
    let made = Collection::new(1).make(&shape, &Order::default(), 3, &options);
    assert_eq!(made, Err(Error::Cancelled));
}
