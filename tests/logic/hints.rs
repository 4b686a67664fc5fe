//! Hints from a player's position.

use sudoku::logic::{self, Candidate, Hint, Mistake, Position, Step, Strategy, Technique};
use sudoku::shape::{self, Board, Shape};
use sudoku::{Cell, Error, Grid, Options};

use crate::checks::play;
use crate::common::{REFERENCE, grid};
use crate::{puzzle_with, puzzles, steps_of};

fn hint(position: &Position) -> sudoku::Result<Hint> {
    Strategy::EXPLAINER.hint(position, &Options::default())
}

pub fn hinted_steps(position: &Position) -> Vec<Step> {
    match hint(position).unwrap() {
        Hint::Steps(steps) => steps,
        other => panic!("{other:?}"),
    }
}

/// The position before `step`, without marks.
pub fn position_at(givens: impl Into<Board>, step: &Step) -> Position {
    Position { entries: step.grid.cells().to_vec(), ..Position::new(givens) }
}

#[test]
fn a_player_with_marks_gets_each_step_in_turn() {
    for givens in puzzles(3, 40).chain([puzzle_with(Technique::DynamicChains)]) {
        for step in steps_of(&givens) {
            let position =
                Position { marks: Some(step.marks.clone()), ..position_at(givens, &step) };
            assert_eq!(hinted_steps(&position), [step]);
        }
    }
}

/// Follows hints without marks to the solution. Returns the most steps that a hint had.
pub fn follow_hints(givens: &Board) -> usize {
    let solution = shape::unique(givens, &Options::default()).unwrap();
    let mut board = givens.clone();
    let mut longest = 0;
    loop {
        let position = Position { entries: board.cells().to_vec(), ..Position::new(givens) };
        if board == solution {
            assert_eq!(hint(&position), Ok(Hint::Solved));
            return longest;
        }
        let steps = hinted_steps(&position);
        let placing = steps.iter().position(|step| !step.placements.is_empty());
        assert_eq!(placing, Some(steps.len() - 1));
        board = play(board, &steps, &solution);
        longest = longest.max(steps.len());
    }
}

#[test]
fn a_player_without_marks_is_led_to_each_placement() {
    assert!(puzzles(4, 100).map(|givens| follow_hints(&givens.into())).max() > Some(3));
}

/// The single at the end must be there on the board that the kept steps leave.
#[test]
fn steps_that_do_not_lead_to_the_placement_are_left_out() {
    let mut left_out = 0;
    for givens in puzzles(5, 300) {
        let all = steps_of(&givens);
        let Some(first) = all.iter().position(|step| step.placements.is_empty()) else { continue };
        let met = all[first..].split_inclusive(|step| !step.placements.is_empty()).next().unwrap();
        let kept = hinted_steps(&position_at(givens, &all[first]));
        let last = kept.last().unwrap();
        assert_eq!(last.placements, met.last().unwrap().placements);
        let Candidate { cell, digit } = last.placements[0];
        let has_digit = |cell: &Cell| last.marks[cell.index()] >> (digit - 1) & 1 == 1;
        match last.technique {
            Technique::NakedSingle => assert_eq!(last.marks[cell.index()].count_ones(), 1),
            Technique::HiddenSingle => {
                let places = Shape::CLASSIC.cells_of(last.houses()[0]).filter(has_digit);
                assert_eq!(places.count(), 1);
            }
            _ => {}
        }
        left_out += met.len() - kept.len();
    }
    assert!(left_out > 100);
}

#[test]
fn mistakes_are_named_instead_of_reasoned_from() {
    let givens = grid(REFERENCE);
    let at = |index, digit| Candidate { cell: Cell::new(index).unwrap(), digit };
    let (mut entries, mut marks) = ([0; 81], *givens.candidates().unwrap().cells());
    // The solution begins 521843967 3. These are right, wrong, over a given, and a clash.
    (entries[0], entries[1], entries[2], entries[3]) = (5, 4, 7, 9);
    // The marks of a filled cell do not count, and those of r2c1 lose their 3.
    (marks[0], marks[9]) = (0b10, marks[9] & !0b100);
    let position =
        Position { entries: entries.into(), marks: Some(marks.into()), ..Position::new(givens) };
    let mut expected = [at(1, 4), at(2, 7), at(3, 9)].map(Mistake::WrongEntry).to_vec();
    expected.push(Mistake::StruckOut(at(9, 3)));
    assert_eq!(expected[0].to_string(), "The 4 in r1c2 is wrong.");
    assert_eq!(expected[3].to_string(), "3 should not be struck out of r2c1.");
    assert_eq!(position.mistakes().as_ref(), Ok(&expected));
    assert_eq!(hint(&position), Ok(Hint::Mistakes(expected)));
}

#[test]
fn stale_marks_give_the_same_hint_as_tidy_ones() {
    let givens = puzzle_with(Technique::XWing);
    let step = steps_of(&givens).into_iter().find(|step| step.placements.is_empty()).unwrap();
    let position = Position { marks: Some(vec![0x1ff; 81]), ..position_at(givens, &step) };
    assert_eq!(hinted_steps(&position), [step]);
}

#[test]
fn only_a_proper_puzzle_has_hints_or_steps() {
    let unsolvable = grid(&REFERENCE.replacen('.', "2", 1));
    for (givens, error) in [(Grid::EMPTY, Error::Multiple), (unsolvable, Error::NoSolution)] {
        assert_eq!(hint(&Position::new(givens)), Err(error.clone()));
        assert_eq!(Position::new(givens).mistakes(), Err(error.clone()));
        assert_eq!(logic::steps(givens, &Options::default()), Err(error));
    }
}
