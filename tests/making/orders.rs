use std::ops::RangeInclusive;

use sudoku::generate::{self, Order, full_grid};
use sudoku::logic::{self, Difficulty, Level, Rating, Technique};
use sudoku::symmetry::Symmetry;
use sudoku::{Error, Grid, Options};

use crate::common::{REFERENCE, grid, oracle};
use crate::minimize::{is_minimal_by_oracle, is_proper, orbit};
use crate::{make, order};

pub fn tenths(lowest: u8, highest: u8) -> RangeInclusive<Difficulty> {
    Difficulty::from_tenths(lowest)..=Difficulty::from_tenths(highest)
}

fn rate(puzzle: &Grid) -> Rating {
    logic::rate(puzzle, &Options::default()).unwrap()
}

fn has_symmetry(puzzle: &Grid, symmetry: Symmetry) -> bool {
    let given = |cell: usize| puzzle.cells()[cell] != 0;
    (0..81).all(|cell| orbit(symmetry, cell).into_iter().all(|other| given(other) == given(cell)))
}

#[test]
fn each_symmetry_gives_proper_puzzles_with_no_orbit_to_spare() {
    for symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        for index in 0..4 {
            let puzzle = make(&order(|order| order.symmetry = symmetry), 1, index);
            assert!(is_proper(&puzzle) && has_symmetry(&puzzle, symmetry), "{symmetry} {puzzle}");
            assert!(is_minimal_by_oracle(&puzzle, symmetry), "{symmetry} {puzzle}");
        }
    }
    assert!(matches!("sideways".parse::<Symmetry>(), Err(Error::BadArgument(_))));
}

#[test]
fn the_number_of_givens_is_in_the_range() {
    for symmetry in Symmetry::ALL {
        for givens in [28..=29, 33..=33, 36..=81, 80..=80, 81..=81] {
            let wanted = order(|order| (order.symmetry, order.givens) = (symmetry, givens.clone()));
            let puzzle = make(&wanted, 2, 0);
            assert!(givens.contains(&(puzzle.givens() as u16)), "{wanted:?} {puzzle}");
            assert!(is_proper(&puzzle) && has_symmetry(&puzzle, symmetry), "{wanted:?} {puzzle}");
        }
    }
    assert_eq!(make(&order(|order| order.givens = 45..=81), 2, 0).givens(), 45);
    let few = make(&order(|order| order.givens = 0..=22), 2, 0);
    assert!(few.givens() <= 22 && is_minimal_by_oracle(&few, Symmetry::None));
}

#[test]
fn a_given_solution_is_kept() {
    let solution = full_grid(3, 0);
    let wanted = order(|order| (order.solution, order.level) = (Some(solution), Some(Level::Easy)));
    let puzzles = [0, 1].map(|index| make(&wanted, 3, index));
    assert_ne!(puzzles[0], puzzles[1]);
    for puzzle in puzzles {
        assert_eq!(oracle::solutions(&puzzle.into(), 2), [solution]);
    }
}

#[test]
fn rated_levels_are_met() {
    for (level, index) in Level::ALL.into_iter().flat_map(|level| (0..8).map(move |i| (level, i))) {
        let puzzle = make(&order(|order| order.level = Some(level)), 4, index);
        assert_eq!(rate(&puzzle).level(), level, "{puzzle}");
    }
}

#[test]
fn rated_ranges_are_met() {
    for range in [tenths(0, 12), tenths(20, 20), tenths(26, 200), tenths(42, 50), tenths(72, 255)] {
        for index in 0..8 {
            let puzzle = make(&order(|order| order.rating = range.clone()), 5, index);
            assert!(range.contains(&rate(&puzzle).er), "{range:?} {puzzle}");
        }
    }
}

#[test]
fn rated_ranges_keep_every_puzzle_that_fits() {
    for index in 0..60 {
        let puzzle = make(&Order::default(), 6, index);
        let er = rate(&puzzle).er.tenths();
        for range in [tenths(er, er), tenths(er, 200), tenths(0, er)] {
            assert_eq!(make(&order(|order| order.rating = range), 6, index), puzzle);
        }
        let harder = order(|order| (order.rating, order.attempts) = (tenths(er + 1, 200), 1));
        assert_eq!(generate::puzzle(&harder, 6, index, &Options::default()), Err(Error::Limit));
    }
}

#[test]
fn rated_techniques_are_needed() {
    for technique in
        [Technique::NakedSingle, Technique::XWing, Technique::XyWing, Technique::XChain]
    {
        let puzzle = make(&order(|order| order.technique = Some(technique)), 7, 0);
        let steps = logic::Strategy::EXPLAINER.steps(puzzle, &Options::default()).unwrap();
        assert!(steps.iter().any(|step| step.technique == technique), "{technique} {puzzle}");
    }
}

#[test]
fn rated_orders_meet_all_their_parts_at_once() {
    let wanted = order(|order| {
        (order.level, order.rating) = (Some(Level::Hard), tenths(20, 42));
        (order.technique, order.symmetry) = (Some(Technique::NakedPair), Symmetry::Rotate180);
        order.givens = 30..=32;
    });
    let puzzle = make(&wanted, 8, 0);
    let rating = rate(&puzzle);
    assert!(
        tenths(30, 42).contains(&rating.er) && rating.techniques.contains(Technique::NakedPair)
    );
    assert!(has_symmetry(&puzzle, Symmetry::Rotate180) && (30..=32).contains(&puzzle.givens()));
}

#[test]
fn an_impossible_order_is_refused_with_its_reason() {
    let easy = Some(Level::Easy);
    for (wanted, words) in [
        (order(|o| o.givens = 0..=16), "fewer than 17"),
        (order(|o| o.givens = RangeInclusive::new(30, 25)), "range of givens is empty"),
        (order(|o| o.givens = 30..=82), "at most 81"),
        (order(|o| (o.givens, o.symmetry) = (26..=27, Symmetry::Rotate90)), "this symmetry"),
        (order(|o| o.rating = tenths(50, 42)), "range of ratings is empty"),
        (order(|o| o.rating = tenths(21, 22)), "no rating of the scale"),
        (order(|o| o.technique = Some(Technique::DirectClaiming)), "direct pointing"),
        (order(|o| o.rating = tenths(0, 9)), "no rating of the scale"),
        (order(|o| o.rating = tenths(201, 255)), "no rating of the scale"),
        (order(|o| (o.level, o.rating) = (easy, tenths(42, 50))), "in common"),
        (order(|o| (o.level, o.technique) = (easy, Some(Technique::XWing))), "technique is harder"),
        (order(|o| o.technique = Some(Technique::BruteForce)), "brute force"),
        (order(|o| (o.level, o.givens) = (easy, 81..=81)), "full grid"),
        (order(|o| o.solution = Some(grid(REFERENCE))), "empty cells"),
        (order(|o| o.solution = Some(Grid::new([1; 81]).unwrap())), "repeats a digit"),
        (order(|o| o.attempts = 0), "attempts"),
    ] {
        let error = wanted.check().unwrap_err();
        assert!(matches!(error, Error::BadArgument(reason) if reason.contains(words)), "{error}");
        assert_eq!(generate::puzzle(&wanted, 0, 0, &Options::default()), Err(error.clone()));
        assert_eq!(generate::puzzle_batch(&wanted, 0, 0, 3, &Options::default()), Err(error));
    }
}
