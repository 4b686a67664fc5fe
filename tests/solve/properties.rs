//! Seeded grids of every kind against the plain oracle.

use sudoku::{Cell, Error, Grid, Options, solve};

use crate::common::{Rng, oracle};

/// Proper, ambiguous, unsolvable and clashing grids.
pub fn mixed_grids(seed: u64, count: usize) -> impl Iterator<Item = Grid> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |i| {
        let givens = 26 + rng.below(if i % 3 == 0 { 56 } else { 10 });
        let puzzle = if i % 64 == 0 { rng.proper() } else { rng.partial(givens) };
        spoil(puzzle, i, &mut rng)
    })
}

/// Gives one grid in four a digit that obeys the rules but may be wrong, and another any digit.
fn spoil(mut puzzle: Grid, turn: usize, rng: &mut Rng) -> Grid {
    let cell = Cell::new(rng.below(81)).unwrap();
    let digits = rng.order::<9>().map(|digit| digit as u8 + 1);
    let digit = match turn % 4 {
        1 => digits.into_iter().find(|&digit| puzzle.check_move(cell, digit).is_ok()),
        2 => Some(digits[0]),
        _ => None,
    };
    puzzle.set(cell, digit.unwrap_or(puzzle[cell])).unwrap();
    puzzle
}

/// `SUDOKU_THOUSANDS=1000` makes it a million grids.
#[test]
fn thousands_of_grids_agree_with_the_oracle_alone_and_in_batches() {
    let thousands = std::env::var("SUDOKU_THOUSANDS").map_or(1, |count| count.parse().unwrap());
    let (mut rng, options) = (Rng::new(8), Options { threads: 1, ..Options::default() });
    for _ in 0..thousands {
        let solutions: Vec<_> = (0..10).map(|_| rng.solution()).collect();
        let puzzle = |i: usize| {
            let (givens, order) = (30 + rng.below(20), rng.order::<81>());
            let kept =
                |cell| if order[cell] < givens { solutions[i % 10].cells()[cell] } else { 0 };
            *spoil(Grid::new(std::array::from_fn(kept)).unwrap(), i, &mut rng).cells()
        };
        let puzzles: Vec<_> = (0..1000).map(puzzle).collect();
        let (mut solved, mut unique) = (puzzles.clone(), vec![Ok(false); 1000]);
        solve::smallest_batch(&mut solved, &mut unique, &options).unwrap();
        for ((cells, solved), unique) in puzzles.into_iter().zip(solved).zip(unique) {
            let puzzle = Grid::new(cells).unwrap();
            let expected = match oracle::clashes(&puzzle) {
                true => Err(puzzle.check().unwrap_err()),
                false => oracle::plain_walk(&puzzle).0.ok_or(Error::NoSolution),
            };
            assert_eq!(solve::smallest(&puzzle), expected, "{puzzle}");
            assert_eq!(solved, *expected.clone().unwrap_or(puzzle).cells(), "{puzzle}");
            let proper = expected.clone().map(|_| oracle::solutions(&puzzle.into(), 2).len() == 1);
            assert_eq!(unique, proper, "{puzzle}");
            assert_eq!(solve::count(&puzzle, 2, &options) == Ok(1), proper == Ok(true), "{puzzle}");
        }
    }
}

#[test]
fn every_call_agrees_with_the_oracle() {
    let (options, mut kinds) = (Options::default(), [0; 4]);
    for puzzle in mixed_grids(1, 1000) {
        if oracle::clashes(&puzzle) {
            kinds[3] += 1;
            let clash = puzzle.check().unwrap_err();
            assert_eq!(solve::smallest(&puzzle), Err(clash.clone()));
            assert_eq!(solve::any(&puzzle), Err(clash.clone()));
            assert_eq!(solve::count(&puzzle, 2, &options), Err(clash.clone()));
            assert_eq!(solve::plain_walk(&puzzle, 9, &options), Err(clash.clone()));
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

/// Short walks are walked, longer ones are counted by the frontier, and the longest by sets.
#[test]
fn walks_of_every_length_have_the_oracle_s_retries() {
    let (mut rng, options) = (Rng::new(5), Options::default());
    // By whether there is a solution, and by the power of ten of the retries.
    let mut seen = [[0; 7]; 2];
    for turn in 0..600 {
        let givens = 20 + rng.below(20);
        let puzzle = if turn % 3 == 0 { rng.proper() } else { rng.partial(givens) };
        let puzzle = spoil(puzzle, turn % 2, &mut rng);
        let walk = |limit| solve::plain_walk(&puzzle, limit, &options);
        // The oracle is too slow for the rest.
        let Ok(walked) = walk(3_000_000) else { continue };
        let decade = walked.retries.max(1).ilog10() as usize;
        let seen = &mut seen[usize::from(walked.solution.is_some())][decade];
        *seen += 1;
        if decade < 5 || *seen <= 4 {
            assert_eq!((walked.solution, walked.retries), oracle::plain_walk(&puzzle), "{puzzle}");
        }
        if let Some(too_few) = walked.retries.checked_sub(1) {
            assert_eq!(walk(too_few), Err(Error::Limit), "{puzzle}");
        }
        assert_eq!(walk(walked.retries), Ok(walked), "{puzzle}");
    }
    assert!(seen.as_flattened().iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_conflict_names_two_cells_that_clash() {
    for puzzle in mixed_grids(3, 300) {
        assert_eq!(puzzle.check().is_err(), oracle::clashes(&puzzle), "{puzzle}");
        if let Err(Error::Conflict(clash)) = puzzle.check() {
            assert!(clash.first < clash.second);
            assert_eq!([puzzle[clash.first], puzzle[clash.second]], [clash.digit; 2]);
            let sudoku::Rule::House(house) = clash.rule else { panic!("{clash}") };
            assert!([clash.first, clash.second].iter().all(|cell| cell.houses().contains(&house)));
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
