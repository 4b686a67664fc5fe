//! What must hold of any puzzle that was read: it is written, solved, explained and drawn.

use std::cell::Cell;
use std::time::Duration;

use sudoku::export::{Export, Format};
use sudoku::logic::{self, Step};
use sudoku::read::{Expect, Reader};
use sudoku::render::{self, Lesson, Reveal, Style};
use sudoku::shape::{self, Board, Constraint, MAX_MARKED_SIZE, NO_REGION};
use sudoku::{Error, Options};

use crate::{checker, markup};

/// Options that allow a fixed amount of work on any machine: their clock ticks when it is read.
fn bounded() -> Options<'static> {
    thread_local!(static TICKS: Cell<u64> = const { Cell::new(0) });
    let clock = || Duration::from_millis(TICKS.replace(TICKS.get() + 1));
    let timeout = Some(Duration::from_millis(100));
    Options { threads: 1, timeout, clock: Some(clock), ..Options::default() }
}

pub fn check(board: &Board, title: Option<&str>) {
    let view = render::Board::of(board);
    let view = title.map_or(view, |title| view.titled(title));
    markup::check(&view.display(Style::Svg).to_string());

    let solution = checked_solution(board);
    if board.marks().is_none() || board.shape().size() == 9 {
        assert_eq!(read_back(board, title, Format::Json).as_ref(), Some(board));
    }
    // The format may spell a rule in another way, so the boards are compared by their solutions.
    if let Some(copy) = read_back(board, title, Format::Fpuzzles) {
        assert_eq!(copy.shape().regions(), board.shape().regions());
        assert!(solution.iter().all(|solution| solves(solution, &copy)));
        assert!(checked_solution(&copy).iter().all(|solution| solves(solution, board)));
    }
    if let Some(solution) = solution.filter(|_| board.shape().size() <= MAX_MARKED_SIZE) {
        // Few damaged puzzles are proper, but many are once half of a solution is given.
        let cells = board.cells().iter().zip(solution.cells()).enumerate();
        let cells =
            cells.map(|(at, (&given, &digit))| if at * at % 11 < 4 { digit } else { given });
        let easier = Board::new(board.shape(), &Vec::from_iter(cells)).unwrap();
        let puzzle = if board.marks().is_some() { board } else { &easier };
        for step in expect_no_fault(logic::steps(puzzle, &bounded())).unwrap_or_default() {
            check_step(&step, &solution);
        }
    }
}

/// The result, unless the puzzle is not proper or the work ran out.
fn expect_no_fault<T>(result: sudoku::Result<T>) -> Option<T> {
    use Error::{Cancelled, Conflict, Multiple, NoSolution, UnreadRules};
    match result {
        Err(Cancelled | Conflict(_) | Multiple | NoSolution | UnreadRules) => None,
        result => Some(result.unwrap()),
    }
}

fn checked_solution(board: &Board) -> Option<Board> {
    let solution = expect_no_fault(shape::solve(board, &bounded()))?;
    assert!(solves(&solution, board), "{solution} does not solve {board:?}");
    Some(solution)
}

/// Judged by the plain statement of each rule, and not by the library.
fn solves(solution: &Board, puzzle: &Board) -> bool {
    let (shape, digits) = (puzzle.shape(), solution.cells());
    let (size, regions) = (shape.size(), shape.regions());
    let share_a_house = |a: usize, b: usize| {
        a / size == b / size
            || a % size == b % size
            || (regions[a] == regions[b] && regions[a] != NO_REGION)
    };
    let fits = |cell: usize| {
        digits[cell] != 0
            && [0, digits[cell]].contains(&puzzle.cells()[cell])
            && puzzle.marks().is_none_or(|marks| marks[cell] >> (digits[cell] - 1) & 1 == 1)
            && !(0..cell).any(|other| digits[other] == digits[cell] && share_a_house(cell, other))
    };
    let mut rules = shape.constraints().iter().filter(|&rule| *rule != Constraint::UnreadRules);
    (0..digits.len()).all(fits) && rules.all(|rule| checker::obeys(shape, digits, rule))
}

/// The board as it is read from `format`, unless that format cannot hold it.
fn read_back(board: &Board, title: Option<&str>, format: Format) -> Option<Board> {
    let text = match (Export { title, ..Export::new(board) }).write(format) {
        Err(Error::BadShape(_)) => return None,
        text => text.unwrap(),
    };
    let copy = Reader::with(Expect::default()).unwrap().one(&text);
    Some(copy.unwrap_or_else(|error| panic!("{error}: {text}")).board)
}

fn check_step(step: &Step, solution: &Board) {
    let digit_in = |cell| solution.cells()[solution.shape().index(cell)];
    assert!(step.placements.iter().all(|placed| placed.digit == digit_in(placed.cell)));
    assert!(step.eliminations.iter().all(|removed| removed.digit != digit_in(removed.cell)));
    if step.placements.is_empty() {
        assert!(!step.eliminations.is_empty(), "a step makes progress");
        let line = Lesson::new(step, None, Reveal::Answer).display(Style::Line).to_string();
        assert!(!line.contains('{'), "an argument is missing: {line}");
    }
}
