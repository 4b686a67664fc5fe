//! Hints, steps and ratings on boards other than the classic one.

use std::collections::BTreeSet;

use sudoku::logic::{self, Candidate, Hint, Mistake, Position, Step, Technique};
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::{Error, Options};

use crate::checks::play;
use crate::common::{REFERENCE, grid};
use crate::hints::{follow_hints, hinted_steps, position_at};

pub const JIGSAW_6: &[u8] = b"AAABBBAACBBDACCCBDECCDDDEEEFFDEEFFFF";
pub const JIGSAW_9: &[u8] =
    b"AAABBBCCCAAABBBCCCAADBBECCCADDBEEFFFDDDEEEFFFDDDEEHFFIGGGEHHFIIGGGHHHIIIGGGHHHIII";

pub fn boxes(width: usize, height: usize) -> Shape {
    Shape::boxes(width, height).unwrap()
}

pub fn seeded(shape: &Shape, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|index| shape::generate(shape, 1, index, &Options::default()).unwrap().puzzle)
}

/// The steps of `puzzle`, checked against its solution and its rating.
fn sound_steps(puzzle: &Board) -> Vec<Step> {
    let options = Options::default();
    let steps = logic::Strategy::EXPLAINER.steps(puzzle, &options).unwrap();
    let solution = shape::unique(puzzle, &options).unwrap();
    assert_eq!(play(puzzle.clone(), &steps, &solution), solution);
    let hardest = steps.iter().map(|step| step.rating).max().unwrap_or_default();
    assert_eq!(logic::rate(puzzle, &options).unwrap().er, hardest);
    steps
}

/// The techniques in the steps of `count` seeded puzzles.
fn techniques_on(shape: &Shape, count: u64) -> BTreeSet<Technique> {
    seeded(shape, count)
        .flat_map(|puzzle| sound_steps(&puzzle))
        .map(|step| step.technique)
        .collect()
}

fn assert_uses(used: &BTreeSet<Technique>, expected: &[Technique]) {
    assert!(expected.iter().all(|technique| used.contains(technique)), "{used:?}");
}

#[test]
fn steps_are_sound_on_boxes_of_any_size() {
    for (width, height) in [(1, 1), (2, 1), (2, 2), (2, 3)] {
        techniques_on(&boxes(width, height), 20);
    }
    assert_uses(&techniques_on(&boxes(3, 2), 300), &[Technique::Pointing]);
    assert_uses(
        &techniques_on(&boxes(4, 2), 150),
        &[Technique::UniqueRectangle, Technique::MixedChain],
    );
    assert_uses(&techniques_on(&boxes(4, 3), 6), &[Technique::MixedChain]);
}

#[test]
fn steps_are_sound_on_the_largest_board() {
    let puzzle = seeded(&boxes(4, 4), 1).next().unwrap();
    assert!(sound_steps(&puzzle).iter().any(|step| !step.links.is_empty()));
}

#[test]
fn a_latin_square_has_no_boxes_to_point_from() {
    let used = techniques_on(&boxes(7, 1), 100);
    assert_uses(&used, &[Technique::XWing, Technique::MixedChain]);
    assert!(!used.contains(&Technique::Pointing) && !used.contains(&Technique::Claiming));
}

#[test]
fn steps_are_sound_on_jigsaws_and_diagonals() {
    techniques_on(&Shape::jigsaw(JIGSAW_6).unwrap(), 200);
    techniques_on(&boxes(3, 2).with_diagonals(true), 100);
    for shape in [Shape::jigsaw(JIGSAW_9).unwrap(), Shape::CLASSIC.with_diagonals(true)] {
        assert_uses(&techniques_on(&shape, 40), &[Technique::Claiming, Technique::MixedChain]);
    }
}

#[test]
fn knights_moves_make_links_and_rule_out_uniqueness() {
    let shape = Shape::CLASSIC.with([Constraint::AntiKnight]).unwrap();
    let steps: Vec<_> = seeded(&shape, 30).flat_map(|puzzle| sound_steps(&puzzle)).collect();
    let by_knight = logic::Reason::Rule(sudoku::Rule::Constraint("anti-knight"));
    assert!(steps.iter().flat_map(|step| &step.links).any(|link| link.reason == by_knight));
    let uniqueness = [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug];
    assert!(steps.iter().all(|step| !uniqueness.contains(&step.technique)));
}

#[test]
fn hints_lead_to_the_solution_with_marks_and_without() {
    for shape in [boxes(3, 2), boxes(4, 2).with_diagonals(true), Shape::jigsaw(JIGSAW_6).unwrap()] {
        for givens in seeded(&shape, 8) {
            follow_hints(&givens);
            for step in sound_steps(&givens) {
                let position =
                    Position { marks: Some(step.marks.clone()), ..position_at(&givens, &step) };
                assert_eq!(hinted_steps(&position), [step]);
            }
        }
    }
}

#[test]
fn a_mistake_is_named_in_the_symbols_of_its_board() {
    let made = shape::generate(&boxes(4, 3), 1, 0, &Options::default()).unwrap();
    let mut position = Position::new(made.puzzle);
    let index = made.solution.cells().iter().rposition(|&digit| digit != 12).unwrap();
    position.entries[index] = 12;
    let cell = position.givens.shape().cell(index);
    let mistake = Mistake::WrongEntry(Candidate { cell, digit: 12 });
    assert_eq!(logic::hint(&position, &Options::default()), Ok(Hint::Mistakes(vec![mistake])));
    assert_eq!(mistake.to_string(), format!("The C in {cell} is wrong."));
}

#[test]
fn a_batch_takes_boards_of_different_shapes() {
    let mut boards: Vec<_> = seeded(&boxes(3, 2), 2).collect();
    boards.extend([grid(REFERENCE).into(), Board::empty(&boxes(2, 2))]);
    let options = Options::default();
    let alone: Vec<_> = boards.iter().map(|board| logic::rate(board, &options)).collect();
    assert!(alone[..3].iter().all(Result::is_ok) && alone[3] == Err(Error::Multiple));
    assert_eq!(logic::rate_batch(&boards, &options), Ok(alone));
}

#[test]
fn larger_boards_and_misfit_entries_are_refused() {
    let options = Options::default();
    let board = Board::empty(&boxes(5, 5));
    let error = logic::rate(&board, &options).unwrap_err();
    assert!(error.to_string().contains("16x16"), "{error}");
    assert_eq!(logic::steps(&board, &options), Err(error.clone()));
    assert_eq!(logic::hint(&Position::new(board), &options), Err(error));
    let short = Position { entries: vec![0; 80], ..Position::new(grid(REFERENCE)) };
    assert!(matches!(logic::hint(&short, &options), Err(Error::BadArgument(_))));
}

#[test]
fn chains_on_run_time_tables_fit_a_small_stack() {
    let puzzles: Vec<_> = seeded(&Shape::CLASSIC.with_diagonals(true), 40).collect();
    let thread = std::thread::Builder::new().stack_size(96 * 1024);
    let used = thread.spawn(move || {
        let steps = logic::Strategy::ALL.iter().flat_map(|strategy| {
            puzzles.iter().flat_map(|puzzle| strategy.steps(puzzle, &Options::default()).unwrap())
        });
        steps.map(|step| step.technique).collect()
    });
    let used = used.unwrap().join().unwrap();
    assert_uses(&used, &[Technique::AlsAic, Technique::DynamicChainsPlus]);
}
