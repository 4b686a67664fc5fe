//! Searches that are long only off the classic board can be stopped.

use std::cell::Cell;
use std::time::Duration;

use sudoku::logic::{self, Position, Question, Strategy, Technique};
use sudoku::shape::{self, Board};
use sudoku::{Error, Options};

use crate::checks::bit;
use crate::shapes::boxes;

/// It is a second later each time that it is read, so every check calls the progress callback.
fn ticking_clock() -> Duration {
    thread_local!(static TICKS: Cell<u64> = const { Cell::new(0) });
    Duration::from_secs(TICKS.replace(TICKS.get() + 1))
}

#[test]
fn steps_stop_even_if_all_are_singles() {
    let made = shape::generate(&boxes(3, 2), 1, 0, &Options::default()).unwrap();
    let mut cells = made.solution.cells().to_vec();
    cells[..6].fill(0);
    let puzzle = Board::new(made.solution.shape(), &cells).unwrap();
    let progress = |filled, _| filled == 0;
    let options =
        Options { progress: Some(&progress), clock: Some(ticking_clock), ..Options::default() };
    assert_eq!(logic::steps(puzzle, &options), Err(Error::Cancelled));
}

/// A 16×16 whose cells of 1, 2 and 3 have all three, but for a few that make the solution unique.
fn puzzle_with_many_paths() -> Board {
    let options = Options::default();
    let solution = shape::generate(&boxes(4, 4), 1, 0, &options).unwrap().solution;
    let digits = solution.cells();
    let mut marks = Vec::from_iter(digits.iter().map(|&d| if d > 3 { bit(d) } else { 0b111 }));
    let board = |marks: &[u16]| Board::from_marks(solution.shape(), marks).unwrap();
    // A wrong candidate goes only if some solution still uses it.
    for cell in (0..256).filter(|&cell| digits[cell] <= 3) {
        for wrong in (1..=3).filter(|&digit| digit != digits[cell]) {
            let mut tried = marks.clone();
            tried[cell] = bit(wrong);
            if shape::solve(&board(&tried), &options).is_ok() {
                marks[cell] ^= bit(wrong);
            }
        }
    }
    board(&marks)
}

/// It is cancelled at its first check past those that any question makes.
#[test]
fn the_search_for_unique_loops_stops() {
    let position = Position::new(puzzle_with_many_paths());
    let ask = |technique: Technique, max_checks: usize| {
        let checks = Cell::new(0);
        let progress = |_, _| checks.replace(checks.get() + 1) < max_checks;
        let options =
            Options { progress: Some(&progress), clock: Some(ticking_clock), ..Options::default() };
        let question = Question { techniques: Some(technique.into()), ..Question::default() };
        Strategy::EXPLAINER.ask(&position, &question, &options).map(|_| checks.get())
    };
    let usual_checks = ask(Technique::BruteForce, usize::MAX).unwrap();
    assert_eq!(ask(Technique::UniqueLoop, usual_checks), Err(Error::Cancelled));
}
