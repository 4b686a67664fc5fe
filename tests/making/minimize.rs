use sudoku::generate::{full_grid, is_minimal, minimize};
use sudoku::symmetry::Symmetry;
use sudoku::{Error, Grid};

use crate::common::{REFERENCE, Rng, cases, grid, oracle};
use crate::keeping;

/// The cells to which a symmetry takes `cell`, by repeating the moves that define it.
pub fn orbit(symmetry: Symmetry, cell: usize) -> Vec<usize> {
    type Move = fn(usize, usize) -> (usize, usize);
    let (turn, half): (Move, Move) = (|r, c| (c, 8 - r), |r, c| (8 - r, 8 - c));
    let (mirror, flip): (Move, Move) = (|r, c| (r, 8 - c), |r, c| (8 - r, c));
    let (diagonal, antidiagonal): (Move, Move) = (|r, c| (c, r), |r, c| (8 - c, 8 - r));
    let moves = match symmetry.name() {
        "none" => vec![],
        "rotate180" => vec![half],
        "rotate90" => vec![turn],
        "mirror" => vec![mirror],
        "flip" => vec![flip],
        "mirrors" => vec![mirror, flip],
        "diagonal" => vec![diagonal],
        "antidiagonal" => vec![antidiagonal],
        "diagonals" => vec![diagonal, antidiagonal],
        "full" => vec![turn, mirror],
        other => panic!("{other}"),
    };
    let (mut cells, mut next) = (vec![cell], 0);
    while let Some(&from) = cells.get(next) {
        for (row, column) in moves.iter().map(|step| step(from / 9, from % 9)) {
            if !cells.contains(&(9 * row + column)) {
                cells.push(9 * row + column);
            }
        }
        next += 1;
    }
    cells
}

pub fn is_proper(puzzle: &Grid) -> bool {
    oracle::solutions(&(*puzzle).into(), 2).len() == 1
}

pub fn is_minimal_by_oracle(puzzle: &Grid, symmetry: Symmetry) -> bool {
    let mut givens = (0..81).filter(|&cell| puzzle.cells()[cell] != 0);
    givens.all(|given| {
        let orbit = orbit(symmetry, given);
        !is_proper(&keeping(puzzle, |cell| !orbit.contains(&cell)))
    })
}

#[test]
fn it_keeps_the_solution_and_leaves_nothing_to_spare() {
    let mut rng = Rng::new(1);
    for (index, symmetry) in (0..40).zip(Symmetry::ALL.into_iter().cycle()) {
        let solution = full_grid(1, index);
        let mut starts = std::iter::repeat_with(|| keeping(&solution, |_| rng.below(3) > 0));
        let start = starts.find(is_proper).unwrap();
        let puzzle = minimize(&start, symmetry, 2, index).unwrap();
        assert_eq!(puzzle, keeping(&start, |cell| puzzle.cells()[cell] != 0));
        assert_eq!(oracle::solutions(&puzzle.into(), 2), [solution]);
        assert!(is_minimal_by_oracle(&puzzle, symmetry), "{puzzle}");
        assert_eq!(minimize(&puzzle, symmetry, 3, index), Ok(puzzle));
    }
}

#[test]
fn is_minimal_agrees_with_the_oracle() {
    let (mut rng, mut answers) = (Rng::new(2), [0; 2]);
    for (index, symmetry) in (0..40).zip(Symmetry::ALL.into_iter().cycle()) {
        let solution = full_grid(2, index);
        let (least, extra) = (minimize(&solution, symmetry, 2, index).unwrap(), rng.below(81));
        let more = keeping(&solution, |cell| least.cells()[cell] != 0 || cell == extra);
        for (puzzle, symmetry) in [(least, symmetry), (least, Symmetry::None), (more, symmetry)] {
            let expected = is_minimal_by_oracle(&puzzle, symmetry);
            assert_eq!(is_minimal(&puzzle, symmetry), Ok(expected), "{puzzle} {symmetry}");
            answers[usize::from(expected)] += 1;
        }
    }
    assert!(answers[0] > 30 && answers[1] > 30, "{answers:?}");
}

/// The shortcuts that spare the solver are each wrong, if at all, only now and then.
#[test]
fn many_minimised_grids_are_proper_and_minimal_by_the_solver() {
    for index in 0..1500 {
        let puzzle = minimize(&full_grid(3, index), Symmetry::None, 3, index).unwrap();
        assert_eq!(sudoku::solve::unique(&puzzle), Ok(full_grid(3, index)));
        for given in (0..81).filter(|&cell| puzzle.cells()[cell] != 0) {
            let fewer = keeping(&puzzle, |cell| cell != given);
            assert_eq!(sudoku::solve::unique(&fewer), Err(Error::Multiple), "{puzzle} {given}");
        }
    }
}

#[test]
fn a_puzzle_without_exactly_one_solution_is_refused() {
    let unsolvable = cases("retries.tsv").into_iter().find(|case| case[1] == "none").unwrap();
    let clash = grid(&REFERENCE.replacen('.', "1", 1));
    for (puzzle, error) in [
        (Grid::EMPTY, Error::Multiple),
        (grid(&unsolvable[0]), Error::NoSolution),
        (clash, clash.check().unwrap_err()),
    ] {
        assert_eq!(minimize(&puzzle, Symmetry::None, 0, 0), Err(error.clone()));
        assert_eq!(is_minimal(&puzzle, Symmetry::None), Err(error));
    }
}
