//! A trace is enough to replay a solution.

use sudoku::logic::{Strategy, Technique};
use sudoku::{Cell, render};

use crate::*;

/// Follows a trace from its text alone. A single must be one in the candidates that are left, which
/// shows that no elimination is missing.
fn replay(puzzle: &Grid, trace: &str) -> Grid {
    let mut grid = *puzzle;
    let mut struck = Vec::new();
    for step in trace.split("; ") {
        let (technique, effects) = step.split_once(": ").unwrap();
        assert!(technique.parse::<Technique>().is_ok(), "{step}");
        for effect in effects.split(' ') {
            let (cell, digit) = effect.split_once("<>").or(effect.split_once('=')).unwrap();
            let (cell, digit) = (Cell::named(cell).unwrap(), digit.parse::<u8>().unwrap());
            let is_open = |cell: Cell, digit| {
                grid[cell] == 0
                    && grid.check_move(cell, digit).is_ok()
                    && !struck.contains(&(cell, digit))
            };
            assert!(is_open(cell, digit), "{step}");
            let places = |house| {
                Cell::all()
                    .filter(|&other| other.houses().contains(&house) && is_open(other, digit))
                    .count()
            };
            match technique {
                "naked single" => {
                    assert_eq!((1..=9).filter(|&digit| is_open(cell, digit)).count(), 1)
                }
                "hidden single" => {
                    assert!(cell.houses().into_iter().any(|house| places(house) == 1))
                }
                _ => {}
            }
            match effect.contains('=') {
                true => grid.set(cell, digit).unwrap(),
                false => struck.push((cell, digit)),
            }
        }
    }
    grid
}

#[test]
fn a_trace_replays_to_the_solution() {
    for (puzzle, strategy) in puzzles(19, 100).zip(Strategy::ALL.iter().cycle()) {
        let trace = render::trace(&strategy.steps(puzzle, &Options::default()).unwrap(), None);
        assert_eq!(Ok(replay(&puzzle, &trace)), solve::unique(&puzzle));
        assert!(trace.len() < 4000, "{trace}");
    }
}
