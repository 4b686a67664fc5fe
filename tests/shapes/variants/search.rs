//! The search at work: restarts, turns, threads, batches, stopping, and the public collections.

use std::cell::Cell;
use std::collections::HashSet;

use sudoku::read::{Expect, Reader};
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::{Error, Grid, Options};

use super::checker::obeys;
use crate::common::{Rng, collection};
use crate::generating::generate;
use crate::{CANCELLED, boxes, defaults, oracle, thinned, with};

fn threads(threads: usize) -> Options<'static> {
    Options { threads, ..defaults() }
}

/// The shape of `full` with cages that it obeys, of up to `max_cells` each, all over the board.
fn caged(rng: &mut Rng, full: &Board, max_cells: usize) -> Shape {
    let shape = full.shape();
    let mut is_free = vec![true; shape.cell_count()];
    let mut cages = Vec::new();
    while let Some(first) = is_free.iter().position(|&free| free) {
        let mut cage = vec![first];
        is_free[first] = false;
        for _ in 0..4 * max_cells {
            let next = cage[rng.below(cage.len())] + [1, shape.size()][rng.below(2)];
            let is_new = || cage.iter().all(|&cell| full.cells()[cell] != full.cells()[next]);
            if cage.len() < max_cells && is_free.get(next) == Some(&true) && is_new() {
                is_free[next] = false;
                cage.push(next);
            }
        }
        let sum = Some(cage.iter().map(|&cell| u16::from(full.cells()[cell])).sum());
        cages
            .push(Constraint::Cage { cells: cage.iter().map(|&at| shape.cell(at)).collect(), sum });
    }
    shape.with(cages).unwrap()
}

fn listed(board: &Board) -> Vec<Board> {
    let mut solutions = Vec::new();
    let keep = |solution: &Board| {
        solutions.push(solution.clone());
        true
    };
    shape::enumerate(board, &defaults(), keep).unwrap();
    solutions
}

fn assert_obeys(solution: &Board) {
    let shape = solution.shape();
    assert!(!solution.cells().contains(&0) && solution.check().is_ok(), "{solution:?}");
    assert!(shape.constraints().iter().all(|rule| obeys(shape, solution.cells(), rule)));
}

/// These take enough guesses for the implied sums, the restarts and clause learning.
#[test]
fn a_killer_without_givens_lists_its_own_grid_and_none_twice() {
    let rng = &mut Rng::new(31);
    for (shape, max_cells) in
        [(Shape::CLASSIC, 5), (boxes(3, 2), 6), (boxes(4, 2), 5), (boxes(4, 4), 2)]
    {
        for seed in 0..6 {
            let full = generate(&shape, seed, 0).solution;
            let killer = Board::empty(&caged(rng, &full, max_cells));
            let solutions = listed(&killer);
            solutions.iter().for_each(assert_obeys);
            let grids: HashSet<_> = solutions.iter().map(Board::cells).collect();
            assert!(grids.len() == solutions.len() && grids.contains(full.cells()), "{killer:?}");
            for count in [1, 3] {
                assert_eq!(
                    shape::count(&killer, u64::MAX, &threads(count)),
                    Ok(grids.len() as u64)
                );
            }
        }
    }
}

#[test]
fn a_long_count_is_the_same_on_any_number_of_threads() {
    let rules = ["cage r4c1 r4c2 r5c3 sum=10", "arrow r6c6 r5c5 bulb=r3c4"];
    let mut cells = [0; 36];
    cells[..9].copy_from_slice(&[1, 2, 3, 4, 5, 6, 4, 0, 0]);
    let shape = with(&boxes(3, 2), &rules);
    let grids = oracle::solutions(&Board::new(&boxes(3, 2), &cells).unwrap(), usize::MAX);
    let count = |shape: &Shape| {
        let is_solution =
            |grid: &&Vec<u8>| shape.constraints().iter().all(|rule| obeys(shape, grid, rule));
        grids.iter().filter(is_solution).count() as u64
    };
    for shape in [shape, with(&boxes(3, 2), &["odd r6c6"])] {
        let board = Board::new(&shape, &cells).unwrap();
        let expected = count(&shape);
        for options in [1, 2, 7].map(threads) {
            assert_eq!(shape::count(&board, u64::MAX, &options), Ok(expected));
            assert_eq!(shape::count(&board, expected - 1, &options), Ok(expected - 1));
        }
    }
}

#[test]
fn each_call_can_be_cancelled() {
    let board = Board::empty(&with(&Shape::CLASSIC, &["cage r1c1 r1c2 sum=10"]));
    for threads in [1, 3] {
        let reported = Cell::new(0);
        let progress = |done, _| {
            assert!(reported.replace(done) <= done);
            done < 10_000
        };
        let options = Options { threads, progress: Some(&progress), ..defaults() };
        assert_eq!(shape::count(&board, u64::MAX, &options), Err(CANCELLED));
    }
    let never = Options { progress: Some(&|_, _| false), ..defaults() };
    assert_eq!(shape::enumerate(&board, &never, |_| true), Err(CANCELLED));
    assert_eq!(shape::candidates(&board, &never), Err(CANCELLED));
    let counts = shape::count_batch(&[board.clone(), board], u64::MAX, &never);
    assert_eq!(counts, Ok(vec![Err(CANCELLED); 2]));
}

#[test]
fn a_batch_gives_what_single_calls_do() {
    let rng = &mut Rng::new(32);
    let mut boards = vec![Board::from(Grid::EMPTY), Board::new(&boxes(2, 2), &[1; 16]).unwrap()];
    for seed in 0..20 {
        let full = generate(&boxes(3, 2), seed, 0).solution;
        let killer = Board::new(&caged(rng, &full, 4), full.cells()).unwrap();
        boards.push(thinned(rng, &killer, 5));
    }
    let solved = boards.iter().map(|board| shape::solve_and_check(board, &threads(1)));
    assert_eq!(shape::solve_batch(&boards, &threads(3)), Ok(solved.collect()));
    let counts = boards.iter().map(|board| shape::count(board, 50, &threads(1)));
    assert_eq!(shape::count_batch(&boards, 50, &threads(3)), Ok(counts.collect()));
    assert!(matches!(shape::count_batch(&boards, 0, &defaults()), Err(Error::BadArgument(_))));
}

/// The middle rows and columns of the boxes are the renbans, and each centre twice. So each digit is
/// in an even number of renbans, which nine runs cannot do.
#[test]
fn parity_refutes_a_renban_around_each_centre() {
    let renban = |index: usize| {
        let (row, column) = (index / 3 * 3 + 1, index % 3 * 3 + 1);
        let cells = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)];
        Constraint::Renban {
            cells: cells.map(|(row, column)| sudoku::Cell::at(row, column)).into(),
        }
    };
    let board = Board::empty(&Shape::CLASSIC.with((0..9).map(renban)).unwrap());
    assert_eq!(shape::count(&board, 2, &defaults()), Ok(0));
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn each_stored_solution_and_count_agrees() {
    for (file, slow) in [("killer", 55..=68), ("mixed", 81..=81)] {
        for (line, json) in (1..).zip(collection(&format!("variants/{file}.jsonl"))) {
            let stored: serde_json::Value = serde_json::from_str(&json).unwrap();
            let Some(count) = stored["solutions"].as_u64() else { continue };
            if cfg!(debug_assertions) && slow.contains(&line) {
                continue;
            }
            let board = Reader::with(Expect::default()).unwrap().one(&json).unwrap().board;
            assert_eq!(shape::count(&board, 2, &defaults()), Ok(count), "{file} {line}");
            if count == 1 {
                let solution = shape::solve(&board, &defaults()).unwrap();
                assert_eq!(stored["solution"], solution.to_string(), "{file} {line}");
            }
        }
    }
}
