//! Each puzzle has one solution, by a plain search, and is all that was asked.

use std::cell::Cell;

use sudoku::generate::{self, Made, Order, Variant};
use sudoku::logic::{self, Level, Strategy, Technique};
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::symmetry::Symmetry;
use sudoku::{Error, Options};

use super::{make, parse, plain};
use crate::{boxes, defaults, with};

fn assert_each_meets(lines: &[&str], count: u64) {
    for line in lines {
        let (shape, order) = parse(line);
        (0..count).for_each(|index| assert_meets(&make(line, index), &shape, &order));
    }
}

fn assert_meets(made: &Made, shape: &Shape, order: &Order) {
    let puzzle = &made.puzzle;
    let context = format!("{order:?} {puzzle:?}");
    assert_eq!(plain::solutions(puzzle), [made.solution.cells()], "{context}");
    assert_eq!(made.solution.shape(), puzzle.shape());
    assert!(order.givens.contains(&(puzzle.givens() as u16)), "{context}");
    assert!(is_symmetric(puzzle, order.symmetry), "{context}");
    assert_has_rules(puzzle.shape(), shape, &order.variants);
    if let Some(pattern) = &order.pattern {
        assert_eq!(&generate::Pattern::new(puzzle.cells()).unwrap(), pattern);
    }
    if order.is_beginner {
        assert!(hidden_singles_solve(puzzle, true), "{context}");
        let houses = plain::Rules::new(puzzle.shape()).houses;
        assert!(houses.iter().all(|house| house.iter().any(|&cell| puzzle.cells()[cell] != 0)));
    }
    if shape.size() > 16 {
        assert!(order.level.is_none() || hidden_singles_solve(puzzle, false), "{context}");
        return assert_eq!(made.rating, None);
    }

    let rating = logic::rate(puzzle, &defaults()).unwrap();
    assert_eq!(made.rating, Some(rating), "{context}");
    assert!(order.level.is_none_or(|level| level == rating.level()), "{context}");
    assert!(order.rating.contains(&rating.er), "{context}");
    let uses = |strategy: Strategy, technique| {
        strategy.steps(puzzle, &defaults()).unwrap().iter().any(|step| step.technique == technique)
    };
    if let Some(technique) = order.technique {
        let is_rated = Strategy::EXPLAINER.cost(technique).is_some();
        let strategy = if is_rated { Strategy::EXPLAINER } else { Strategy::COACH };
        assert!(uses(strategy, technique), "{context}");
    }
    if !order.variants.is_empty() {
        assert!(!uses(Strategy::COACH, Technique::BruteForce), "{context}");
    }
}

fn assert_has_rules(made: &Shape, asked: &Shape, variants: &[Variant]) {
    let has = |name| made.constraints().iter().any(|rule| rule.name() == name);
    assert!(asked.constraints().iter().all(|rule| made.constraints().contains(rule)));
    assert_eq!(made.regions() != asked.regions(), variants.contains(&Variant::Jigsaw));
    for variant in variants {
        let is_there = match variant {
            Variant::Killer => has("cage"),
            Variant::Jigsaw => made.box_size().is_none(),
            Variant::Diagonal => has("diagonals"),
            Variant::Windoku => has("extra-region"),
            Variant::NonConsecutive => has("nonconsecutive") && !has("difference"),
            Variant::Kropki => has("nonconsecutive") && has("negative-ratio"),
            Variant::OddEven => has("odd") || has("even"),
            Variant::Thermo => has("thermometer"),
            other => has(other.name()),
        };
        assert!(is_there, "{variant} {made:?}");
    }
}

fn is_symmetric(puzzle: &Board, symmetry: Symmetry) -> bool {
    let size = puzzle.shape().size();
    let is_given = |row: usize, column: usize| puzzle.cells()[row * size + column] != 0;
    (0..size * size).map(|cell| (cell / size, cell % size)).all(|(row, column)| {
        let (far_row, far_column) = (size - 1 - row, size - 1 - column);
        let images = match symmetry {
            Symmetry::None => vec![],
            Symmetry::Rotate180 => vec![(far_row, far_column)],
            Symmetry::Rotate90 => vec![(column, far_row)],
            Symmetry::Mirror => vec![(row, far_column)],
            Symmetry::Full => vec![(column, far_row), (column, row)],
            other => panic!("no test orders {other}"),
        };
        images.into_iter().all(|image| is_given(image.0, image.1) == is_given(row, column))
    })
}

/// Whether it is solved by digits that have one place in a house, or just in a region.
fn hidden_singles_solve(puzzle: &Board, in_regions_only: bool) -> bool {
    let shape = puzzle.shape();
    let houses = plain::Rules::new(shape).houses;
    let is_region = |house: &&Vec<usize>| {
        house.iter().all(|&cell| shape.regions()[cell] == shape.regions()[house[0]])
    };
    let mut cells = puzzle.cells().to_vec();
    loop {
        let before = cells.clone();
        for digit in 1..=shape.size() as u8 {
            let mut is_open = Vec::from_iter(cells.iter().map(|&value| value == 0));
            for house in houses.iter().filter(|house| house.iter().any(|&c| cells[c] == digit)) {
                house.iter().for_each(|&cell| is_open[cell] = false);
            }
            for house in houses.iter().filter(|house| !in_regions_only || is_region(house)) {
                if let [&cell] = Vec::from_iter(house.iter().filter(|&&cell| is_open[cell]))[..] {
                    cells[cell] = digit;
                }
            }
        }
        if cells == before {
            return !cells.contains(&0);
        }
    }
}

#[test]
fn every_level_is_met_on_other_boards() {
    for level in Level::ALL {
        let lines =
            ["3x3 diagonal", "3x3 jigsaw", "4x2", "7 jigsaw"].map(|it| format!("{it} {level}"));
        assert_each_meets(&lines.each_ref().map(String::as_str), 2);
    }
    assert_each_meets(&["2x2 easy", "3x2 easy", "3x2 medium", "3x2 hard", "5 easy", "6 hard"], 3);
    assert_each_meets(&["4x3 hard", "4x4 easy", "4x4 medium", "4x4 hard", "12 jigsaw medium"], 1);
}

#[test]
fn ratings_techniques_symmetry_and_givens_are_met_together() {
    let lines = [
        "3x2 givens=14",
        "3x2 symmetry=rotate90",
        "3x2 rating=1.0",
        "4x2 rating=4.2 symmetry=rotate180",
        "3x3 diagonal hard givens=27 symmetry=mirror",
        "3x3 diagonal technique=common-peers",
        "3x3 jigsaw technique=naked-pair rating=0-3.0",
        "3x3 windoku technique=skyscraper",
        "4x2 technique=unique-rectangle",
        "3x2 killer technique=rule-of-45",
        "4x4 symmetry=full givens=120-128",
        "5x5 easy symmetry=rotate180 givens=320-330",
        "5x4 symmetry=mirror givens=230",
    ];
    assert_each_meets(&lines, 2);
}

#[test]
fn every_variant_is_met_alone_and_with_every_other() {
    for (place, first) in Variant::ALL.into_iter().enumerate() {
        assert_each_meets(&[&format!("3x3 {first} easy"), &format!("3x3 {first} hard")], 1);
        // Grids that obey two rules of the whole board are rare, and take long to find.
        let is_sparse = |one| matches!(one, Variant::NonConsecutive | Variant::AntiKnight);
        for &second in &Variant::ALL[..place] {
            let has_clues = |one| {
                matches!(
                    one,
                    Variant::Killer | Variant::Kropki | Variant::OddEven | Variant::Thermo
                )
            };
            let pair = [first, second];
            if pair.into_iter().any(has_clues) || !pair.into_iter().any(is_sparse) {
                // The plain search is slow among large cages.
                let cages = if second == Variant::Killer { " cages=2-3" } else { "" };
                assert_each_meets(&[&format!("3x3 {first} {second}{cages}")], 1);
            }
        }
    }
    assert_each_meets(&["3x3 anti-knight anti-king non-consecutive", "2x2 windoku thermo"], 1);
}

#[test]
fn a_killer_has_givens_only_if_they_are_asked_for() {
    let bare =
        ["2x2 killer", "3x2 killer easy", "3x2 killer hard", "3x2 killer expert", "6 killer"];
    assert_each_meets(&bare, 2);
    assert!(bare.iter().all(|line| make(line, 0).puzzle.givens() == 0));
    assert_each_meets(&["3x3 killer medium givens=8 symmetry=rotate180", "3x2 killer beginner"], 2);
}

#[test]
fn a_killer_whose_cages_cannot_be_joined_has_every_level() {
    for sizes in ["2-3", "3-3", "3-4"] {
        for level in ["easy", "medium", "hard"] {
            assert_each_meets(&[&format!("3x2 killer {level} cages={sizes}")], 1);
        }
    }
}

#[test]
fn beginners_need_only_the_singles_of_boxes() {
    let sizes = [("2x2", 8..=9), ("3x2", 17..=20), ("3x3", 38..=45), ("3x3 jigsaw", 38..=45)];
    for (board, givens) in sizes.into_iter().chain([("4x4", 120..=142)]) {
        let line = format!("{board} beginner");
        assert_each_meets(&[&line, &format!("{line} symmetry=rotate180")], 10);
        let counts = Vec::from_iter((0..200).map(|index| make(&line, index).puzzle.givens()));
        assert_eq!(*counts.iter().min().unwrap()..=*counts.iter().max().unwrap(), givens, "{line}");
    }
    assert_each_meets(&["3x3 beginner givens=30", "5x5 beginner"], 2);
}

#[test]
fn a_pattern_is_met_on_other_boards() {
    let ring = "pattern=.XXXX.X....XX....XX....XX....X.XXXX.";
    for order in ["3x2", "3x2 beginner", "3x2 thermo easy", "3x2 killer", "6 jigsaw"] {
        assert_each_meets(&[&format!("{order} {ring}")], 2);
    }
}

#[test]
fn fixed_rules_are_kept_and_used() {
    let rules = ["arrow r1c2 r1c3 bulb=r1c1", "renban r3c1 r4c1 r4c2", "cage r6c4 r6c5 r5c5 sum=7"];
    let shape = with(&boxes(3, 2), &rules);
    for level in ["easy", "hard"] {
        let order = parse(&format!("3x2 {level}")).1;
        for index in 0..10 {
            let made = generate::board(&shape, &order, 1, index, &defaults()).unwrap();
            assert_eq!(made.puzzle.shape(), &shape);
            assert_eq!(logic::level(&made.puzzle, &defaults()).ok(), order.level);
            let plain = Board::new(&boxes(3, 2), made.puzzle.cells()).unwrap();
            let obeys = |cells: &Vec<u8>| {
                let rules = shape.constraints();
                rules.iter().all(|rule| crate::variants::checker::obeys(&shape, cells, rule))
            };
            let all = crate::oracle::solutions(&plain, usize::MAX);
            assert!(all.len() > 1, "{:?}", made.puzzle);
            assert_eq!(Vec::from_iter(all.into_iter().filter(obeys)), [made.solution.cells()]);
        }
    }
}

#[test]
fn a_killer_can_be_made_on_a_given_solution() {
    let (shape, mut order) = parse("3x3 killer");
    order.solution = Some(generate::full_grid(5, 0));
    let made = generate::board(&shape, &order, 1, 0, &defaults()).unwrap();
    assert_eq!(made.solution.cells(), order.solution.unwrap().cells());
    assert!(matches!(made.puzzle.shape().constraints(), [Constraint::Cage { .. }, ..]));
}

#[test]
fn the_calls_for_grids_and_for_minimal_boards_give_the_same_puzzles() {
    for line in ["3x3", "3x3 hard symmetry=rotate180", "3x3 beginner"] {
        let grid = generate::puzzle(&parse(line).1, 1, 4, &defaults()).unwrap();
        assert_eq!(make(line, 4).puzzle, grid.into());
    }
    for line in ["3x2", "4x4"] {
        let minimal = shape::generate(&parse(line).0, 1, 4, &defaults()).unwrap();
        assert_eq!(make(line, 4).puzzle, minimal.puzzle);
    }
}

#[test]
fn threads_and_batches_change_no_puzzle() {
    for line in ["3x2 hard", "3x3 killer jigsaw"] {
        let (shape, order) = parse(line);
        let alone = Vec::from_iter((3..9).map(|index| Ok(make(line, index))));
        for threads in [1, 4] {
            let options = Options { threads, ..defaults() };
            assert_eq!(generate::board_batch(&shape, &order, 1, 3, 6, &options).unwrap(), alone);
            assert_eq!(generate::board(&shape, &order, 1, 3, &options), alone[0]);
        }
    }
}

#[test]
fn the_levels_of_one_seed_do_not_share_their_solutions() {
    let lines = ["3x3 jigsaw beginner", "3x3 jigsaw easy", "3x3 jigsaw medium", "3x3 jigsaw"];
    let solutions = lines.iter().flat_map(|line| (0..10).map(|index| make(line, index).solution));
    assert_eq!(solutions.collect::<std::collections::HashSet<_>>().len(), 40);
}

#[test]
fn a_hopeless_order_ends_and_can_be_cancelled() {
    let (shape, order) = parse("2x2 extreme attempts=1000");
    assert_eq!(generate::board(&shape, &order, 1, 0, &defaults()), Err(Error::Limit));
    let total = Cell::new(0);
    let stop = |_, of| total.replace(of) == u64::MAX;
    let options = Options { progress: Some(&stop), ..defaults() };
    assert_eq!(generate::board(&shape, &order, 1, 0, &options), Err(Error::Cancelled));
    assert_eq!(total.get(), 1000);

    let (shape, order) = parse("2x2 non-consecutive");
    assert_eq!(generate::board(&shape, &order, 1, 0, &defaults()), Err(Error::NoSolution));
}
