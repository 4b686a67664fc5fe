use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

use sudoku::shape::{self, Board, NO_REGION, Shape};
use sudoku::{Error, Options};

use crate::common::{Rng, cases, collection, grid};
use crate::{CANCELLED, MULTIPLE, NO_SOLUTION};
use crate::{board, boxes, defaults, jigsaw, oracle, thinned, with_cell};

pub fn count(board: &Board, limit: u64) -> u64 {
    shape::count(board, limit, &defaults()).unwrap()
}

fn listed(board: &Board, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let calls = shape::enumerate(board, &defaults(), |solution| {
        found.push(solution.cells().to_vec());
        found.len() < limit
    });
    assert_eq!(calls, Ok(found.len() as u64));
    found.sort();
    found
}

pub fn filled(shape: &Shape) -> Result<Board, Error> {
    shape::solve(&Board::empty(shape), &defaults())
}

/// Checks every call on `board`, and gives its number of solutions, or `None` if they are many.
pub fn agrees_with_oracle(board: &Board) -> Option<usize> {
    const MANY: usize = 400;
    let expected = oracle::solutions(board, MANY);
    assert_eq!(count(board, MANY as u64), expected.len() as u64, "{board:?}");
    let (solved, unique) = (shape::solve(board, &defaults()), shape::unique(board, &defaults()));
    match expected.len() {
        0 => assert_eq!([solved.clone(), unique], [Err(NO_SOLUTION), Err(NO_SOLUTION)]),
        1 => assert_eq!(unique, solved),
        _ => assert_eq!(unique, Err(MULTIPLE)),
    }
    assert!(expected.is_empty() || oracle::solves(&solved.unwrap(), board));
    (expected.len() < MANY).then(|| {
        assert_eq!(listed(board, MANY), expected, "{board:?}");
        expected.len()
    })
}

#[test]
fn empty_boards_have_their_known_counts() {
    assert_eq!(agrees_with_oracle(&Board::empty(&boxes(2, 2))), Some(288));
    assert_eq!(agrees_with_oracle(&Board::empty(&boxes(2, 2).with_diagonals(true))), Some(48));
    assert_eq!(agrees_with_oracle(&Board::empty(&boxes(1, 1).with_diagonals(true))), Some(1));
    // Boxes of one row leave Latin squares.
    for (size, squares) in [(1, 1), (2, 2), (3, 12), (4, 576), (5, 161_280)] {
        assert_eq!(count(&Board::empty(&boxes(size, 1)), u64::MAX), squares);
    }
    assert_eq!(count(&Board::empty(&boxes(3, 2)), u64::MAX), 28_200_960);
    assert_eq!(count(&Board::empty(&boxes(2, 2)), 25), 25);
    assert_eq!(count(&Board::empty(&boxes(5, 5)), u64::MAX), u64::MAX);
}

/// Checks puzzles that are cut from many full boards, as they are and with one cell changed.
pub fn variations_agree_with_oracle(
    mut rng: Rng,
    full_board: impl Fn(&mut Rng, usize) -> Option<Board>,
) {
    let mut seen = [0; 3];
    for round in 0..500 {
        let Some(full) = full_board(&mut rng, round) else { continue };
        let shape = full.shape();
        let puzzle = thinned(&mut rng, &full, 10 + 3 * shape.size());
        let value = rng.below(shape.size()) as u8 + 1;
        let spoiled = with_cell(&puzzle, rng.below(shape.cell_count()), value);
        for board in [puzzle, spoiled].iter().filter(|board| board.check().is_ok()) {
            agrees_with_oracle(board).inspect(|&solutions| seen[solutions.min(2)] += 1);
        }
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn small_shapes_agree_with_the_oracle() {
    variations_agree_with_oracle(Rng::new(2), |rng, round| {
        let (width, height) = [(2, 2), (5, 1), (3, 2), (2, 3), (7, 1), (4, 2), (3, 3)][round % 7];
        filled(&jigsaw(rng, width, height, round % 3 * 6).with_diagonals(round % 4 == 0)).ok()
    });
}

#[test]
fn some_shapes_have_no_solution() {
    for size in [2, 3] {
        assert_eq!(
            agrees_with_oracle(&Board::empty(&boxes(size, 1).with_diagonals(true))),
            Some(0)
        );
    }
    let mut rng = Rng::new(3);
    let shapes = (0..60).map(|round| jigsaw(&mut rng, 2, 2, 4).with_diagonals(round % 2 == 0));
    let counts: Vec<_> = shapes.map(|shape| agrees_with_oracle(&Board::empty(&shape))).collect();
    assert!(counts.contains(&Some(0)));
    // The first region is the first row but for its last cell, whose symbol the cell below repeats.
    for size in [5, 9, 16, 25] {
        let mut labels = boxes(size, 1).regions().to_vec();
        labels.swap(size - 1, 2 * size - 1);
        let shape = Shape::jigsaw(&labels).unwrap();
        assert_eq!(filled(&shape), Err(NO_SOLUTION));
        assert_eq!(shape::generate(&shape, 0, 0, &defaults()), Err(NO_SOLUTION));
    }
}

#[test]
fn every_size_of_box_can_be_filled() {
    for (width, height) in (1..=25).flat_map(|width| (1..=25 / width).map(move |h| (width, h))) {
        let shape = boxes(width, height).with_diagonals(width * height > 3 && width > height);
        assert!(oracle::solves(&filled(&shape).unwrap(), &Board::empty(&shape)), "{shape:?}");
    }
}

#[test]
fn large_boards_need_no_regions() {
    let mut rng = Rng::new(5);
    let mut one_box = boxes(5, 4).regions().to_vec();
    one_box.iter_mut().filter(|region| **region != 0).for_each(|region| *region = NO_REGION);
    let shapes = [
        Shape::boxless(17).unwrap(),
        Shape::boxless(25).unwrap().with_diagonals(true),
        Shape::from_regions(&one_box).unwrap(),
    ];
    for shape in &shapes {
        let full = filled(shape).unwrap();
        assert!(oracle::solves(&full, &Board::empty(shape)), "{shape:?}");
        assert_ne!(agrees_with_oracle(&thinned(&mut rng, &full, 75)), Some(0));
        // With two rows empty, few cells are singles, so the search must guess.
        let mut cells = full.cells().to_vec();
        cells[4 * shape.size()..6 * shape.size()].fill(0);
        assert_ne!(agrees_with_oracle(&Board::new(shape, &cells).unwrap()), Some(0));
    }
    let made = shape::generate(&shapes[0], 1, 0, &defaults()).unwrap();
    assert_eq!(shape::unique(&made.puzzle, &defaults()), Ok(made.solution));
}

/// The solutions of a board are those of each symbol in one cell, taken together. These searches
/// are long enough to restart and to forget clauses between solutions.
#[test]
fn counts_add_up_on_hard_boards() {
    for (shape, seed) in [(boxes(4, 4), 1), (boxes(4, 3).with_diagonals(true), 2)] {
        let mut puzzle = shape::generate(&shape, seed, 0, &defaults()).unwrap().puzzle;
        let mut cell = 0;
        while count(&puzzle, 3000) < 3000 {
            cell += 1;
            puzzle = with_cell(&puzzle, cell, 0);
        }
        let parts = (1..=shape.size() as u8).map(|value| with_cell(&puzzle, cell, value));
        let parts = parts.filter(|part| part.check().is_ok());
        let all = listed(&puzzle, usize::MAX);
        assert_eq!(parts.map(|part| count(&part, u64::MAX)).sum::<u64>(), all.len() as u64);
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
    }
}

#[test]
fn large_boards_with_45_percent_given_are_solved() {
    let mut rng = Rng::new(4);
    let full = filled(&boxes(5, 5)).unwrap();
    for _ in 0..10 {
        let puzzle = thinned(&mut rng, &full, 45);
        assert!(oracle::solves(&shape::solve(&puzzle, &defaults()).unwrap(), &puzzle));
    }
}

#[test]
fn counting_arguments_are_seen() {
    // These symbols are barred from two rows of the first box, which leaves them 15 cells.
    let crowded = |symbols: usize| {
        let mut cells = [0; 625];
        for i in 0..symbols {
            (cells[80 + i], cells[105 + (i + 5) % 20]) = (i as u8 + 1, i as u8 + 1);
        }
        Board::new(&boxes(5, 5), &cells).unwrap()
    };
    assert_eq!(shape::solve(&crowded(16), &defaults()), Err(NO_SOLUTION));
    assert!(oracle::solves(&shape::solve(&crowded(15), &defaults()).unwrap(), &crowded(15)));
}

#[test]
fn a_large_jigsaw_is_filled_in_many_ways() {
    let empty = Board::empty(&jigsaw(&mut Rng::new(8), 5, 5, 3000));
    let found = listed(&empty, 2);
    assert!(found.len() == 2 && found[0] != found[1]);
    for cells in found {
        assert!(oracle::solves(&Board::new(empty.shape(), &cells).unwrap(), &empty));
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn the_public_collections_are_solved() {
    let open = ["16x16-open-30", "16x16-open-45", "25x25-open-45", "25x25-open-55"];
    for name in ["4x4", "16x16"].into_iter().chain(open) {
        for line in collection(&format!("{name}.txt")) {
            let side = line.len().isqrt().isqrt();
            let puzzle = board(&boxes(side, side), &line);
            assert!(oracle::solves(&shape::solve(&puzzle, &defaults()).unwrap(), &puzzle));
        }
    }
}

#[test]
fn a_plain_9x9_gives_what_the_vector_solver_does() {
    for case in cases("troubles.tsv") {
        let (grid, board) = (grid(&case[0]), Board::from(grid(&case[0])));
        let solved = shape::solve(&board, &defaults());
        assert_eq!(solved.ok(), sudoku::solve::smallest(&grid).ok().map(Board::from));
        if let Ok(solutions) = case[1].parse::<u64>() {
            assert_eq!(listed(&board, 500).len() as u64, solutions.min(500));
            assert_eq!(count(&board, 500), solutions.min(500));
        }
    }
}

#[test]
fn bad_input_is_refused() {
    let clashing = board(&boxes(2, 2), "1..1............");
    let conflict = clashing.check().unwrap_err();
    assert_eq!(shape::solve(&clashing, &defaults()), Err(conflict.clone()));
    assert_eq!(shape::unique(&clashing, &defaults()), Err(conflict.clone()));
    assert_eq!(shape::count(&clashing, 1, &defaults()), Err(conflict.clone()));
    assert_eq!(shape::enumerate(&clashing, &defaults(), |_| true), Err(conflict));
    let no_limit = shape::count(&Board::empty(&boxes(2, 2)), 0, &defaults());
    assert!(matches!(no_limit, Err(Error::BadArgument(_))));
}

#[test]
fn long_work_can_be_stopped() {
    let endless = with_cell(&Board::empty(&boxes(5, 5)), 0, 1);
    let timed = Options { timeout: Some(Duration::ZERO), ..defaults() };
    let refusing = Options { progress: Some(&|_, _| false), ..defaults() };
    for options in [&timed, &refusing] {
        assert_eq!(shape::count(&endless, u64::MAX, options), Err(CANCELLED));
        assert_eq!(shape::enumerate(&endless, options, |_| true), Err(CANCELLED));
        assert_eq!(shape::generate(endless.shape(), 0, 0, options), Err(CANCELLED));
    }
    assert_eq!(shape::solve(&endless, &refusing), Err(CANCELLED));
    assert_eq!(shape::unique(&endless, &refusing), Err(CANCELLED));

    let counted = Cell::new(0);
    let until_some = |done, _| counted.replace(done) < 100;
    let watching = Options { progress: Some(&until_some), ..defaults() };
    assert_eq!(shape::count(&endless, u64::MAX, &watching), Err(CANCELLED));
    assert!(counted.get() >= 100);
}
