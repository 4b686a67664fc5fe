//! Puzzles with their givens on a pattern.

use std::time::Duration;

use sudoku::generate::{self, Order, Pattern};
use sudoku::logic::{self, Level, Technique};
use sudoku::shape::{self, Constraint, Shape};
use sudoku::symmetry::Symmetry;
use sudoku::{Error, Grid, Options};

use crate::common::oracle;
use crate::orders::tenths;
use crate::running::threads;
use crate::{make, order};

/// 29 cells, with left mirroring right.
pub const HEART: &str =
    ".XX...XX.XXXX.XXXXX..XXX..XX...X...XX.......X.X.....X...X...X.....X.X.......X....";
/// 42 cells.
pub const HOUSE: &str =
    "....X.......XXX.....XXXXX...XXXXXXX.XXXXXXXXX.X.....X..X.XXX.X..X.X.X.X..XXX.XXX.";
/// 20 cells.
pub const SPARSE: &str =
    "..X..XX....X.X...X.X...X...X..X....X..XX.....X......X........X.X....X.X..X.......";
/// 18 cells.
pub const SPARSEST: &str =
    "................XX..X..X..X....XXX...X....X..X...........XX..X..X..X.....XX......";

pub fn on(pattern: &str, change: impl FnOnce(&mut Order)) -> Order {
    order(|order| {
        order.pattern = Some(pattern.parse().unwrap());
        change(order);
    })
}

/// Puzzle `index` of the order, checked for its pattern and for having one solution.
fn checked(order: &Order, index: u64) -> Grid {
    let puzzle = make(order, 1, index);
    assert_eq!(Pattern::new(puzzle.cells()).ok(), order.pattern);
    assert_eq!(oracle::solutions(&puzzle.into(), 2).len(), 1, "{puzzle}");
    puzzle
}

fn rating(puzzle: &Grid) -> logic::Rating {
    logic::rate(puzzle, &Options::default()).unwrap()
}

#[test]
fn givens_are_on_exactly_the_pattern() {
    for pattern in [HEART, HOUSE, SPARSE, SPARSEST, &"X".repeat(81)] {
        let wanted = on(pattern, |_| ());
        assert_ne!(checked(&wanted, 0), checked(&wanted, 1));
    }
}

#[test]
fn it_meets_the_rest_of_the_order() {
    for level in Level::ALL {
        let puzzle = checked(&on(HEART, |order| order.level = Some(level)), 0);
        assert_eq!(rating(&puzzle).level(), level);
    }
    for (pattern, level) in [(HOUSE, Level::Expert), (SPARSE, Level::Easy), (SPARSE, Level::Hard)] {
        let puzzle = checked(&on(pattern, |order| order.level = Some(level)), 0);
        assert_eq!(rating(&puzzle).level(), level);
    }
    let wing = on(HEART, |order| {
        order.technique = Some(Technique::XWing);
        order.rating = tenths(32, 42);
        order.symmetry = Symmetry::Mirror;
        order.givens = 29..=29;
    });
    let rated = rating(&checked(&wing, 0));
    assert!(rated.techniques.contains(Technique::XWing) && tenths(32, 42).contains(&rated.er));
}

#[test]
fn impossible_patterns_are_refused_with_the_reason() {
    let drawn = |is_marked: fn(usize) -> bool| {
        on(&String::from_iter((0..81).map(|cell| if is_marked(cell) { 'X' } else { '.' })), |_| ())
    };
    for (wanted, reason) in [
        (drawn(|cell| cell % 5 == 1), "fewer than 17"),
        (drawn(|cell| ![3, 5].contains(&(cell / 9))), "two empty rows"),
        (drawn(|cell| cell % 9 < 7), "two empty columns"),
        (on(HEART, |order| order.symmetry = Symmetry::Flip), "does not have the symmetry"),
        (on(HEART, |order| order.givens = 30..=40), "range of givens"),
        (on(HEART, |order| order.solution = Some(generate::full_grid(0, 0))), "a solution"),
        (on(&"X".repeat(81), |order| order.level = Some(Level::Easy)), "full grid"),
        (order(|order| order.pattern = Pattern::new(&[1; 36]).ok()), "another size"),
    ] {
        let refusal = wanted.check().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    checked(&drawn(|cell| ![2, 3].contains(&(cell / 9))), 0);
}

/// Three cells short of a full grid, singles solve everything.
fn hopeless(attempts: u64) -> Order {
    let pattern = format!("...{}", "X".repeat(78));
    on(&pattern, |order| (order.level, order.attempts) = (Some(Level::Hard), attempts))
}

#[test]
fn it_gives_up_or_can_be_stopped() {
    assert_eq!(generate::puzzle(&hopeless(1), 0, 0, &threads(1)), Err(Error::Limit));
    let options = Options { timeout: Some(Duration::from_millis(5)), ..threads(2) };
    assert_eq!(generate::puzzle(&hopeless(u64::MAX), 0, 0, &options), Err(Error::Cancelled));
}

#[test]
fn a_batch_is_the_single_calls() {
    let wanted = on(HEART, |_| ());
    let batch = generate::puzzle_batch(&wanted, 1, 5, 40, &threads(3)).unwrap();
    assert!(batch.into_iter().eq((5..45).map(|index| Ok(make(&wanted, 1, index)))));
}

#[test]
fn other_shapes_take_a_pattern_too() {
    let six = Shape::boxes(3, 2).unwrap();
    let knights = Shape::CLASSIC.with([Constraint::AntiKnight]).unwrap();
    let apart = Shape::CLASSIC.with(["nonconsecutive".parse().unwrap()]).unwrap();
    let puzzles = [
        (six, 3, Some(Level::Hard)),
        (Shape::CLASSIC.with_diagonals(true), 4, Some(Level::Hard)),
        (knights, 5, None),
        (apart, 7, Some(Level::Easy)),
        (Shape::square(16).unwrap(), 2, Some(Level::Easy)),
    ]
    .map(|(shape, step, level)| {
        let size = shape.size();
        let is_marked = |cell: usize| (cell + cell / size * (cell / size)).is_multiple_of(step);
        let cells = Vec::from_iter((0..size * size).map(|cell| u8::from(is_marked(cell))));
        let wanted =
            order(|order| (order.pattern, order.level) = (Pattern::new(&cells).ok(), level));
        let made = generate::board(&shape, &wanted, 1, 0, &threads(1)).unwrap();
        assert_eq!(Pattern::new(made.puzzle.cells()).ok(), wanted.pattern);
        assert_eq!(shape::unique(&made.puzzle, &threads(1)), Ok(made.solution));
        assert!(level.is_none_or(|level| made.rating.unwrap().level() == level));
        made.puzzle.to_string()
    });
    // Seeds are promised never to change.
    assert_eq!(
        puzzles.map(|puzzle| puzzle[..36].to_owned()),
        [
            "6..5....5..6..3..15..6....6..5..1..2",
            "1...8...2..2...1....7...4..6...2...8",
            "4....7...9....5......2....1....8....",
            "2......9.....5..........8........1..",
            "4.7.5.3.2.F.C.9..A.E.F.6.9.3.5.D6.2."
        ]
    );
}
