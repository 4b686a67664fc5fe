//! Seeded grids of every kind against the plain oracle.

use sudoku::{Cell, Error, Grid, Options, solve};

use crate::common::{Rng, oracle};

/// Proper, ambiguous, unsolvable and clashing grids. `SUDOKU_ROUNDS` multiplies their number.
pub fn mixed_grids(seed: u64, count: usize) -> impl Iterator<Item = Grid> {
    let rounds = std::env::var("SUDOKU_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut rng = Rng::new(seed);
    (0..count * rounds).map(move |i| {
        let givens = 26 + rng.below(if i % 3 == 0 { 56 } else { 10 });
        let mut puzzle = if i % 64 == 0 { rng.proper() } else { rng.partial(givens) };
        let cell = Cell::new(rng.below(81)).unwrap();
        let digits = rng.order::<9>().map(|digit| digit as u8 + 1);
        let digit = match i % 4 {
            1 => digits.into_iter().find(|&digit| puzzle.check_move(cell, digit).is_ok()),
            2 => Some(digits[0]),
            _ => None,
        };
        puzzle.set(cell, digit.unwrap_or(puzzle[cell])).unwrap();
        puzzle
    })
}

#[test]
fn every_call_agrees_with_the_oracle() {
    let (options, mut kinds) = (Options::default(), [0; 4]);
    for puzzle in mixed_grids(1, 1000) {
        if oracle::clashes(&puzzle) {
            kinds[3] += 1;
            let clash = puzzle.check().unwrap_err();
            assert_eq!(solve::smallest(&puzzle), Err(clash));
            assert_eq!(solve::any(&puzzle), Err(clash));
            assert_eq!(solve::count(&puzzle, 2, &options), Err(clash));
            assert_eq!(solve::plain_walk(&puzzle, 9, &options), Err(clash));
            assert_eq!(solve::true_candidates(&puzzle, &options), Err(clash));
            continue;
        }
        let (solution, retries) = oracle::plain_walk(&puzzle);
        let count = oracle::solutions(&puzzle.into(), 20).len();
        kinds[count.min(2)] += 1;
        assert_eq!(solve::smallest(&puzzle), solution.ok_or(Error::NoSolution), "{puzzle}");
        assert_eq!(solve::count(&puzzle, 20, &options), Ok(count as u64), "{puzzle}");
        let walked = solve::plain_walk(&puzzle, u64::MAX, &options);
        assert_eq!(walked, Ok(solve::Walked { solution, retries }), "{puzzle}");
        let any = solve::any(&puzzle).map(|any| oracle::solves(&any, &puzzle.into()));
        assert_eq!(any, solution.map(|_| true).ok_or(Error::NoSolution), "{puzzle}");
        let unique =
            if count > 1 { Err(Error::Multiple) } else { solution.ok_or(Error::NoSolution) };
        assert_eq!(solve::unique(&puzzle), unique, "{puzzle}");
    }
    assert!(kinds.iter().all(|&count| count > 30), "none, one, several, clash: {kinds:?}");
}

#[test]
fn sparse_grids_have_the_plain_walk_s_solution_and_retries() {
    let mut rng = Rng::new(2);
    for givens in (0..24).cycle().take(72) {
        let puzzle = rng.partial(givens);
        // The oracle is too slow for the rest.
        if let (solution, Some(retries)) = solve::smallest_with_retries(&puzzle, 2_000_000).unwrap()
        {
            assert_eq!((Some(solution), retries), oracle::plain_walk(&puzzle), "{puzzle}");
        }
    }
}

#[test]
fn a_conflict_names_two_cells_that_clash() {
    for puzzle in mixed_grids(3, 300) {
        assert_eq!(puzzle.check().is_err(), oracle::clashes(&puzzle), "{puzzle}");
        if let Err(Error::Conflict(clash)) = puzzle.check() {
            assert!(clash.first < clash.second);
            assert_eq!([puzzle[clash.first], puzzle[clash.second]], [clash.digit; 2]);
            assert!(
                [clash.first, clash.second].iter().all(|cell| clash.house.cells().contains(cell))
            );
        }
    }
}

#[test]
fn candidates_are_the_moves_that_leave_no_clash() {
    for puzzle in mixed_grids(4, 40).filter(|puzzle| !oracle::clashes(puzzle)) {
        let marks = puzzle.candidates().unwrap();
        for (cell, digit) in Cell::all().flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
            let mut moved = puzzle;
            moved.set(cell, digit).unwrap();
            let legal = !oracle::clashes(&moved);
            assert_eq!(puzzle.check_move(cell, digit).is_ok(), legal);
            let expected = if puzzle[cell] == 0 { legal } else { puzzle[cell] == digit };
            assert_eq!(marks[cell] >> (digit - 1) & 1 == 1, expected);
        }
    }
}
