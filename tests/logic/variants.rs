//! Hints from cages and other constraints.

use std::collections::BTreeSet;

use sudoku::logic::{self, Family, Position, Technique};
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::{Cell, Error, Options};

use crate::coach::check_every_step;
use crate::common::Rng;
use crate::games::follow;
use crate::samples::{TEMPLATES, sample};
use crate::shapes::boxes;

/// A puzzle with this shape and solution, with random givens until it is proper.
fn puzzle_for(rng: &mut Rng, shape: &Shape, solution: &[u8]) -> Board {
    let mut cells = vec![0; solution.len()];
    loop {
        let puzzle = Board::new(shape, &cells).unwrap();
        if shape::unique(&puzzle, &Options::default()) != Err(Error::Multiple) {
            return puzzle;
        }
        let cell = rng.below(cells.len());
        cells[cell] = solution[cell];
    }
}

/// A killer whose cages run down or across, for up to four cells.
fn killer(rng: &mut Rng, plain: &Shape, index: u64) -> Board {
    let solution = shape::generate(plain, 2, index, &Options::default()).unwrap().solution;
    let digit = |cell: &Cell| u16::from(solution.cells()[plain.index(*cell)]);
    let mut free: BTreeSet<Cell> = (0..plain.cell_count()).map(|cell| plain.cell(cell)).collect();
    let mut cages = Vec::new();
    while let Some(first) = free.pop_first() {
        let mut cells = vec![first];
        for _ in 0..1 + rng.below(3) {
            let (last, down) = (cells[cells.len() - 1], rng.below(2));
            let next = Cell::at(last.row() + down, last.column() + 1 - down);
            if free.contains(&next) && cells.iter().all(|cell| digit(cell) != digit(&next)) {
                cells.extend(free.take(&next));
            }
        }
        cages.push(Constraint::Cage { sum: Some(cells.iter().map(digit).sum()), cells });
    }
    puzzle_for(rng, &plain.with(cages).unwrap(), solution.cells())
}

#[test]
fn killers_are_solved_by_their_own_techniques() {
    let mut rng = Rng::new(41);
    for (plain, count) in [(boxes(3, 2), 20), (Shape::CLASSIC, 6)] {
        let killers: Vec<_> = (0..count).map(|index| killer(&mut rng, &plain, index)).collect();
        let seen = check_every_step(killers.iter().cloned(), 2);
        assert!(Family::Cages.techniques().iter().all(|technique| seen.contains(&technique)));
        assert!(!seen.contains(&Technique::BruteForce));
        for puzzle in killers {
            follow(Position::new(&puzzle));
            assert!(logic::rate(puzzle, &Options::default()).unwrap().er.tenths() < 200);
        }
    }
}

#[test]
fn each_rule_gives_sound_steps() {
    let mut rng = Rng::new(42);
    let plain = boxes(3, 2);
    let mut stated = BTreeSet::new();
    for template in TEMPLATES {
        let shapes = (0..60).map(|_| plain.with(sample(&mut rng, &plain, template)).unwrap());
        let solve = |shape| shape::solve(&Board::empty(&shape), &Options::default()).ok();
        for solved in shapes.filter_map(solve).take(4).collect::<Vec<_>>() {
            let puzzle = puzzle_for(&mut rng, solved.shape(), solved.cells());
            if check_every_step([puzzle.clone()].into_iter(), 2).contains(&Technique::Constraint) {
                stated.insert(template);
            }
            follow(Position::new(puzzle));
        }
    }
    // These only make cells differ, or are cages.
    let silent =
        Vec::from_iter(TEMPLATES.into_iter().filter(|template| !stated.contains(template)));
    assert_eq!(silent, [""; 0]);
}

fn first_step(constraints: &[&str], givens: &str) -> String {
    let shape = boxes(2, 2).with(constraints.iter().map(|text| text.parse().unwrap())).unwrap();
    let cells: Vec<u8> = givens.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let steps = logic::steps(Board::new(&shape, &cells).unwrap(), &Options::default()).unwrap();
    let step = steps.iter().find(|step| step.technique.family() != Family::Singles).unwrap();
    step.explanation.to_string()
}

#[test]
fn a_step_states_its_rule() {
    for (rules, givens) in [
        (&["thermometer r1c1 r1c2 r1c3 r1c4"][..], ".....3...1......"),
        (
            &["cage r1c1 r1c2 sum=3", "cage r1c3 r2c3 sum=4", "cage r2c1 r3c1 sum=5"],
            "...........3..2.",
        ),
    ] {
        println!("{}", first_step(rules, givens));
    }
    panic!();
}
