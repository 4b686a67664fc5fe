//! Every technique of the coach is sound on every shape.

use std::collections::BTreeSet;

use sudoku::Options;
use sudoku::logic::{self, Family, Hint, Position, Question, Step, Strategy, Technique};
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::words::ENGLISH;

use crate::checks::{check, play};
use crate::hints::position_at;
use crate::puzzles;
use crate::shapes::{JIGSAW_6, JIGSAW_9, boxes, seeded};

pub const ALL: Question = Question { all: true, cell: None, techniques: None };

pub fn ask(position: &Position, question: Question) -> Vec<Step> {
    match Strategy::COACH.ask(position, &question, &Options::default()).unwrap() {
        Hint::Steps(steps) => steps,
        other => panic!("{other:?}"),
    }
}

/// The position before `step`, with full marks.
pub fn marked_position_at(givens: &Board, step: &Step) -> Position {
    Position { marks: Some(step.marks.clone()), ..position_at(givens, step) }
}

/// Checks the coach's steps for each puzzle, and also every other step that was on the board before
/// `looks` of them, since the order hides most instances. Returns the techniques that it saw.
pub fn check_every_step(puzzles: impl Iterator<Item = Board>, looks: usize) -> BTreeSet<Technique> {
    let options = Options::default();
    let mut seen = BTreeSet::new();
    for puzzle in puzzles {
        let solution = shape::unique(&puzzle, &options).unwrap();
        let steps = logic::steps(&puzzle, &options).unwrap();
        assert_eq!(play(puzzle.clone(), &steps, &solution), solution);
        seen.extend(steps.iter().map(|step| step.technique));
        for step in steps.iter().step_by(steps.len() / looks.max(1) + 1).take(looks) {
            let all = ask(&marked_position_at(&puzzle, step), ALL);
            assert_eq!(all[0].technique, step.technique);
            all.iter().for_each(|other| check(other, &solution));
            seen.extend(all.iter().map(|other| other.technique));
        }
    }
    seen
}

/// The coach's techniques that were not `seen`, of those that reason from houses alone and are
/// listed beside other steps.
fn unseen(seen: &BTreeSet<Technique>) -> Vec<&'static str> {
    let elsewhere = [Family::LastResort, Family::Cages, Family::Constraints];
    let is_expected = |&t: &Technique| !elsewhere.iter().any(|it| it.techniques().contains(t));
    let expected = Strategy::COACH.techniques().filter(is_expected);
    expected.filter(|technique| !seen.contains(technique)).map(Technique::name).collect()
}

#[test]
fn every_technique_is_sound_on_the_classic_board() {
    let seen = check_every_step(puzzles(11, 60).map(Board::from), 3);
    assert_eq!(unseen(&seen), ["common peers"]);
}

#[test]
fn every_technique_is_sound_on_a_jigsaw() {
    let seen = check_every_step(seeded(&Shape::jigsaw(JIGSAW_9).unwrap(), 30), 3);
    assert_eq!(unseen(&seen), ["BUG+1"]);
}

#[test]
fn every_technique_is_sound_with_diagonals() {
    let seen = check_every_step(seeded(&Shape::CLASSIC.with_diagonals(true), 20), 3);
    assert_eq!(unseen(&seen), ["BUG+1", "avoidable rectangle"]);
}

#[test]
fn every_technique_but_uniqueness_is_sound_with_knights_moves() {
    let shape = Shape::CLASSIC.with([Constraint::AntiKnight]).unwrap();
    let seen = check_every_step(seeded(&shape, 12), 3);
    assert_eq!(
        unseen(&seen),
        ["BUG+1", "unique rectangle", "avoidable rectangle", "hidden rectangle"]
    );
}

/// It is rare, so it is looked for in the steps of many puzzles.
#[test]
fn bug_plus_one_is_sound_off_the_classic_board() {
    let options = Options::default();
    let quick = Strategy::COACH.without("chains, almost locked sets, last resort".parse().unwrap());
    let has_bug = |puzzle: Board| {
        let steps = quick.steps(&puzzle, &options).unwrap();
        let solution = shape::unique(&puzzle, &options).unwrap();
        steps.iter().for_each(|step| check(step, &solution));
        steps.iter().any(|step| step.technique == Technique::BugPlusOne)
    };
    for shape in [Shape::jigsaw(JIGSAW_9).unwrap(), boxes(4, 2), boxes(3, 2).with_diagonals(true)] {
        assert!(seeded(&shape, 500).any(has_bug), "{shape:?}");
    }
}

#[test]
fn every_technique_is_sound_on_small_boards() {
    let shapes = [
        boxes(1, 1),
        boxes(2, 2),
        boxes(3, 2),
        boxes(4, 2),
        boxes(7, 1),
        Shape::jigsaw(JIGSAW_6).unwrap(),
    ];
    let seen = check_every_step(shapes.iter().flat_map(|shape| seeded(shape, 20)), 3);
    assert_eq!(unseen(&seen), [""; 0]);
}

#[test]
fn every_technique_is_sound_on_large_boards() {
    let seen = check_every_step(seeded(&boxes(4, 3), 8).chain(seeded(&boxes(4, 4), 2)), 8);
    assert_eq!(unseen(&seen), ["common peers", "BUG+1"]);
}

#[test]
fn a_shape_with_more_houses_than_the_engine_holds_has_hints() {
    let shape = boxes(4, 4).with([Constraint::Diagonals, Constraint::DisjointGroups]).unwrap();
    let solution = shape::solve(&Board::empty(&shape), &Options::default()).unwrap();
    let mut cells = solution.cells().to_vec();
    cells.iter_mut().step_by(3).for_each(|cell| *cell = 0);
    let seen = check_every_step([Board::new(&shape, &cells).unwrap()].into_iter(), 1);
    assert!(seen.iter().all(|technique| technique.family() != Family::Uniqueness));
}

#[test]
fn no_step_of_the_coach_is_wrong_or_out_of_order() {
    for puzzle in puzzles(12, 1000) {
        let steps = logic::steps(puzzle, &Options::default()).unwrap();
        let solution = sudoku::solve::unique(&puzzle).unwrap();
        assert_eq!(play(puzzle.into(), &steps, &solution.into()), solution.into());
        let naked_single = Strategy::COACH.cost(Technique::NakedSingle).unwrap();
        for step in steps.iter().filter(|step| step.rating > naked_single) {
            let mut open = step.marks.iter().zip(step.grid.cells()).filter(|cell| *cell.1 == 0);
            assert!(open.all(|(marks, _)| marks.count_ones() > 1), "{step:?}");
        }
    }
}

#[test]
fn each_technique_has_a_lesson_and_names_of_its_own() {
    for &technique in Technique::ALL {
        assert!(ENGLISH.lesson(technique).len() > 80, "{technique}");
        for name in technique.aliases().iter().chain([&technique.name()]) {
            assert_eq!(name.parse(), Ok(technique));
            assert!(name.parse::<Family>().is_err(), "{name}");
        }
        let is_chain = ["chain", "loop", "AIC"].iter().any(|word| technique.name().contains(word));
        let is_new = !technique.is_on_scale();
        assert!(!is_new || is_chain == Family::Chains.techniques().contains(technique));
    }
}
