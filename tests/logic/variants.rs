//! Hints from cages and other constraints.

use std::collections::BTreeSet;

use sudoku::logic::{self, Family, Position, Question, Technique};
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::{Cell, Error, Options};

use crate::coach::{ALL, ask, check_every_step, marked_position_at};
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

/// A digit that a constraint places follows on the marks that the hint's earlier steps leave.
fn check_hints_without_notes(puzzle: &Board) {
    let steps = follow(Position::new(puzzle)).concat();
    for step in steps.iter().filter(|step| step.technique == Technique::Constraint) {
        let question = Question { techniques: Some(Technique::Constraint.into()), ..ALL };
        let on_its_marks = ask(&marked_position_at(puzzle, step), question);
        assert!(on_its_marks.iter().any(|it| it.placements == step.placements), "{step:?}");
    }
}

#[test]
fn each_rule_gives_sound_steps() {
    let mut rng = Rng::new(42);
    let plain = boxes(3, 2);
    for template in TEMPLATES {
        // These only make cells differ, or are cages, which have techniques of their own.
        let others = ["diagonal", "anti-", "disjoint", "cage", "extra-region", "different"];
        let needs_step =
            !others.iter().any(|name| template.split(' ').next().unwrap().contains(name));
        let mut has_step = false;
        let mut tried = 0;
        for _ in 0..500 {
            let shape = plain.with(sample(&mut rng, &plain, template)).unwrap();
            let Ok(solution) = shape::solve(&Board::empty(&shape), &Options::default()) else {
                continue;
            };
            let puzzle = puzzle_for(&mut rng, &shape, solution.cells());
            has_step |=
                check_every_step([puzzle.clone()].into_iter(), 2).contains(&Technique::Constraint);
            check_hints_without_notes(&puzzle);
            tried += 1;
            if tried >= 3 && has_step == needs_step {
                break;
            }
        }
        assert_eq!(has_step, needs_step, "{template}");
    }
}

#[test]
fn a_hint_keeps_the_elimination_that_lets_a_constraint_fill_a_cell() {
    let shape = boxes(3, 2).with([Constraint::Nonconsecutive]).unwrap();
    let digits = |text: &str| Vec::from_iter(text.bytes().map(|byte| byte.saturating_sub(b'0')));
    let givens = Board::new(&shape, &digits(".4.......6.....2...................6")).unwrap();
    let entries = digits("246...5136.....2...................6");
    let steps = ask(&Position { entries, ..Position::new(givens) }, Question::default());
    let [removal, placement] = &steps[..] else { panic!("{steps:?}") };
    assert!(removal.eliminations.iter().any(|it| it.cell == placement.placements[0].cell));
}

/// Eight different digits up to 16 make 43 in 15 ways, and all of them have a 1.
#[test]
fn a_required_digit_is_explained_where_the_combinations_are_too_many_to_list() {
    const FIRST_ROW: [u16; 16] = [1, 2, 3, 4, 5, 6, 7, 15, 8, 9, 10, 11, 12, 13, 14, 16];
    let cells = (0..8).map(|column| Cell::at(0, column)).collect();
    let shape = boxes(4, 4).with([Constraint::Cage { cells, sum: Some(43) }]).unwrap();
    // Outside the cage, a cell has its own digit and the next.
    let marks = Vec::from_iter((0..256).map(|cell| {
        let (row, column) = (cell / 16, cell % 16);
        let digit = FIRST_ROW[(row % 4 * 4 + row / 4 + column) % 16];
        if cell < 8 { u16::MAX } else { 0b11_u16.rotate_left(u32::from(digit) - 1) }
    }));
    let position = Position::new(Board::from_marks(&shape, &marks).unwrap());
    let steps =
        ask(&position, Question { techniques: Some(Technique::RequiredDigit.into()), ..ALL });
    let expected = "there are many ways to do that, and each has 1. The cage thus holds 1";
    assert!(steps.iter().any(|step| step.explanation.to_string().contains(expected)));
}

/// The explanation of the simplest step with `technique` on a 4×4 whose solution is 1234 3412 2143 4321.
fn explanation(technique: Technique, constraints: &[&str]) -> String {
    let shape = boxes(2, 2).with(constraints.iter().map(|text| text.parse().unwrap())).unwrap();
    let cells = [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 1];
    let position = Position::new(Board::new(&shape, &cells).unwrap());
    let question = Question { techniques: Some(technique.into()), ..Question::default() };
    ask(&position, question)[0].explanation.to_string()
}

#[test]
fn a_step_states_its_rule() {
    use Technique::*;
    let thermometer = ["thermometer r1c1 r1c2 r1c3 r1c4", "odd r2c1"];
    let cages = ["cage r1c1 r1c2 sum=3", "cage r1c3 r2c3 r2c4 sum=6", "cage r2c1 r2c2 sum=7"];
    for (technique, constraints, expected) in [
        (Constraint, &thermometer[..], "A cell with a circle is odd. So remove 4 from r2c1."),
        (
            CageCombinations,
            &cages,
            "r1c1 and r1c2 are a cage of 3. With their candidates, that can only be 1 + 2. Only some \
             orders of those digits fit the candidates. So remove 1 from r1c2; 3 from \
             r1c1; 4 from r1c1 and r1c2.",
        ),
        (
            RuleOf45,
            &cages,
            "The digits of box 2 add up to 10. The cages that lie wholly inside make up 6 of that, \
             and the rest is outside those cages: r1c4 = 4. So r1c4 is 4.",
        ),
        (
            RequiredDigit,
            &cages,
            "r1c1 and r1c2 are a cage of 3. With their candidates, that can only be 1 + 2. The cage \
             thus holds 2, and only r1c2 can take it. So r1c2 is 2.",
        ),
    ] {
        assert_eq!(explanation(technique, constraints), expected);
    }
}
