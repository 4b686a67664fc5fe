//! Each rule, alone and in every pair, on boards whose solutions can all be listed.

use std::collections::BTreeSet;

use sudoku::shape::{self, Board, Constraint, NO_REGION, Shape};
use sudoku::{Error, Rule};

use super::checker::obeys;
use super::samples::{TEMPLATES, sample};
use crate::common::Rng;
use crate::generating::generate;
use crate::{boxes, defaults, oracle, thinned, with_cell};

const MAX_GRIDS: usize = 600;

/// A board without constraints, and all its solutions.
struct Pool {
    board: Board,
    grids: Vec<Vec<u8>>,
}

impl Pool {
    /// With as few givens as leave at most `max_grids` solutions, more or less.
    fn new(rng: &mut Rng, shape: &Shape, max_grids: usize) -> Self {
        let full = match shape.size() {
            ..=4 => oracle::solutions(&Board::empty(shape), 1).remove(0),
            _ => generate(shape, 1, 0).solution.cells().to_vec(),
        };
        let mut board = Board::new(shape, &full).unwrap();
        let mut grids = vec![full];
        let mut cells: Vec<_> = (0..shape.cell_count()).collect();
        while !cells.is_empty() {
            let fewer = with_cell(&board, cells.swap_remove(rng.below(cells.len())), 0);
            let more = oracle::solutions(&fewer, max_grids + 1);
            if more.len() > max_grids {
                break;
            }
            (board, grids) = (fewer, more);
        }
        Self { board, grids }
    }

    /// The shape with a rule like each of `templates`. Most are chosen to leave some solutions.
    fn shape_with(&self, rng: &mut Rng, templates: &[&str]) -> Option<Shape> {
        let target = &self.grids[rng.below(self.grids.len())];
        templates.iter().try_fold(self.board.shape().clone(), |shape, template| {
            let mut attempts_left = if rng.below(5) == 0 { 0 } else { 100 };
            loop {
                let rule = sample(rng, &shape, template)?;
                let made = shape.with([rule.clone()]).unwrap();
                if attempts_left == 0 || rule.is_global() || obeys(&made, target, &rule) {
                    return Some(made);
                }
                attempts_left -= 1;
            }
        })
    }

    /// Compares the library with the checker under the rules of `shape`. Gives the number of
    /// solutions.
    fn compare(&self, rng: &mut Rng, shape: &Shape) -> usize {
        let mut expected = Vec::new();
        for grid in &self.grids {
            let full = Board::new(shape, grid).unwrap();
            let broken: Vec<_> =
                shape.constraints().iter().filter(|rule| !obeys(shape, grid, rule)).collect();
            assert_names_broken_rules(&full, &broken);
            expected.extend(broken.is_empty().then_some(full));
        }
        for solution in expected.iter().take(10) {
            let partial = thinned(rng, solution, 60);
            assert_eq!(partial.conflicts(), [], "{partial:?}");
        }
        assert_solves(&Board::new(shape, self.board.cells()).unwrap(), &expected);
        expected.len()
    }
}

fn assert_names_broken_rules(full: &Board, broken: &[&Constraint]) {
    let conflicts = full.conflicts();
    assert_eq!(full.check().err(), conflicts.first().cloned().map(Error::Conflict));
    assert_eq!(conflicts.is_empty(), broken.is_empty(), "{full:?}: {conflicts:?}");
    let named: BTreeSet<_> = (conflicts.iter())
        .filter_map(|conflict| Some(&full.shape().constraints()[conflict.constraint()?]))
        .collect();
    assert!(named.iter().all(|rule| broken.contains(rule)), "{full:?}: {conflicts:?}");
    // A repeat in a house that a constraint adds is named by the house.
    if conflicts.iter().all(|conflict| matches!(conflict.rule, Rule::Constraint(_))) {
        assert_eq!(named.len(), broken.len(), "{full:?}: {conflicts:?}");
    }
}

/// `expected` are sorted by their cells.
fn assert_solves(puzzle: &Board, expected: &[Board]) {
    let options = defaults();
    if let Err(conflict) = puzzle.check() {
        assert_eq!(expected, [], "{puzzle:?}: {conflict}");
        return assert_eq!(shape::count(puzzle, 2, &options), Err(conflict));
    }
    let count = shape::count(puzzle, u64::MAX, &options);
    assert_eq!(count, Ok(expected.len() as u64), "{puzzle:?}");

    let mut listed = Vec::new();
    let keep = |solution: &Board| {
        listed.push(solution.clone());
        true
    };
    shape::enumerate(puzzle, &options, keep).unwrap();
    listed.sort_by(|a, b| a.cells().cmp(b.cells()));
    assert!(listed == expected, "{puzzle:?}");

    let digits_at =
        |cell: usize| expected.iter().fold(0_u16, |all, one| all | 1 << (one.cells()[cell] - 1));
    let candidates = (0..puzzle.cells().len()).map(digits_at).collect();
    let candidates = if expected.is_empty() { Err(Error::NoSolution) } else { Ok(candidates) };
    assert_eq!(shape::candidates(puzzle, &options), candidates, "{puzzle:?}");

    match shape::solve(puzzle, &options) {
        Ok(solution) => assert!(expected.contains(&solution), "{puzzle:?}"),
        Err(error) => assert_eq!((error, expected.len()), (Error::NoSolution, 0), "{puzzle:?}"),
    }
}

/// Boxes, a jigsaw, no regions, and some cells in none. Each is empty, with all its solutions.
fn small_pools(rng: &mut Rng) -> Vec<Pool> {
    let some_boxes = boxes(2, 2)
        .regions()
        .iter()
        .map(|&r| if r % 3 == 0 { r } else { NO_REGION })
        .collect::<Vec<_>>();
    let shapes = [
        boxes(2, 2),
        Shape::jigsaw(b"aaababbbcccdcddd").unwrap(),
        Shape::boxless(4).unwrap(),
        Shape::from_regions(&some_boxes).unwrap(),
    ];
    shapes.iter().map(|shape| Pool::new(rng, shape, MAX_GRIDS)).collect()
}

#[test]
fn each_rule_agrees_with_the_checker() {
    let rng = &mut Rng::new(21);
    let mut pools = small_pools(rng);
    let others = [(1, 1), (2, 1), (3, 1), (5, 1), (3, 2), (3, 3), (5, 2), (4, 4)];
    pools.extend(others.map(|(width, height)| Pool::new(rng, &boxes(width, height), 40)));
    for template in TEMPLATES {
        let mut has_held = false;
        let mut has_failed = false;
        for pool in pools.iter().cycle().take(4 * pools.len()) {
            let Some(shape) = pool.shape_with(rng, &[template]) else { continue };
            let solutions = pool.compare(rng, &shape);
            has_held |= solutions > 0;
            has_failed |= solutions < pool.grids.len();
        }
        assert!(has_held && has_failed, "{template}");
    }
}

#[test]
fn each_pair_of_rules_agrees_with_the_checker() {
    let rng = &mut Rng::new(22);
    let small = small_pools(rng);
    let larger = [boxes(3, 2), Shape::CLASSIC].map(|shape| Pool::new(rng, &shape, 40));
    let mut solvable = 0;
    for (index, first) in TEMPLATES.iter().enumerate() {
        for second in &TEMPLATES[index..] {
            // A board with no regions cannot have every rule, so boxes take its place.
            for pool in [&small[rng.below(small.len())], &larger[rng.below(larger.len())]] {
                let (pool, shape) = [pool, &small[0]]
                    .into_iter()
                    .find_map(|pool| Some((pool, pool.shape_with(rng, &[first, second])?)))
                    .unwrap();
                solvable += usize::from(pool.compare(rng, &shape) > 0);
            }
        }
    }
    assert!(solvable > 1000, "{solvable}");
}

/// Random marks seldom leave a solution, so these are put wherever one grid has a place for them.
#[test]
fn marks_lift_their_own_negative_rule() {
    let rng = &mut Rng::new(23);
    let pools = [boxes(2, 2), boxes(3, 2)].map(|shape| Pool::new(rng, &shape, MAX_GRIDS));
    let marks = ["difference", "ratio", "x", "v"];
    let negatives = [Constraint::Nonconsecutive, Constraint::NegativeRatio, Constraint::NegativeXv];
    for pool in &pools {
        let shape = pool.board.shape();
        let size = shape.size();
        let sides = (0..shape.cell_count()).flat_map(|a| [[a, a + 1], [a, a + size]]);
        let sides = sides.filter(|&[a, b]| b < size * size && (b == a + size || b % size != 0));
        let fitting: Vec<Constraint> = sides
            .flat_map(|[a, b]| {
                marks.map(|mark| format!("{mark} {} {}", shape.cell(b), shape.cell(a)))
            })
            .map(|text| text.parse().unwrap())
            .filter(|mark| obeys(shape, &pool.grids[0], mark))
            .collect();
        let all = shape.with(fitting.iter().chain(&negatives).cloned()).unwrap();
        assert_ne!(pool.compare(rng, &all), 0);
        for left_out in marks {
            let kept = all.constraints().iter().filter(|rule| rule.name() != left_out);
            pool.compare(rng, &shape.with(kept.cloned()).unwrap());
        }
    }
}

#[test]
fn each_rule_reads_back_from_its_text_and_its_json() {
    let rng = &mut Rng::new(24);
    for template in TEMPLATES.iter().cycle().take(10 * TEMPLATES.len()) {
        let rule = sample(rng, &Shape::CLASSIC, template).unwrap();
        let json = serde_json::to_value(&rule).unwrap();
        assert_eq!(json["type"], rule.name());
        assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
        assert_eq!(json.to_string().parse().as_ref(), Ok(&rule));
    }
}

#[test]
fn shortcuts_are_claimed_only_where_they_hold() {
    let rng = &mut Rng::new(25);
    let pool = Pool::new(rng, &boxes(2, 2), MAX_GRIDS);
    for template in TEMPLATES.iter().cycle().take(10 * TEMPLATES.len()) {
        let shape = pool.shape_with(rng, &[template]).unwrap();
        let holds = |grid: &[u8]| obeys(&shape, grid, &shape.constraints()[0]);
        for grid in pool.grids.iter().filter(|grid| shape.can_rename_symbols() && holds(grid)) {
            // These two renamings make all the others.
            for names in [[2, 1, 3, 4], [2, 3, 4, 1]] {
                let renamed: Vec<u8> = grid.iter().map(|&d| names[usize::from(d - 1)]).collect();
                assert!(holds(&renamed), "{shape:?}");
            }
        }
        assert!(shape.can_rename_symbols() || !shape.allows_uniqueness(), "{shape:?}");
    }
}
