//! No step is ever wrong, and the fast searches choose the steps that the plain ones do.

use sudoku::logic::{self, Argument, Candidate, Message, Reason, Step, Technique};
use sudoku::shape::{Board, Constraint, Shape};
use sudoku::words::ENGLISH;
use sudoku::{Cell, Options, Rule, solve};

use crate::oracle::{self, outcome_of};
use crate::{common, puzzles, steps_of};

fn bit(digit: u8) -> u16 {
    1 << (digit - 1)
}

fn breaks(shape: &Shape, rule: Rule, a: Cell, b: Cell) -> bool {
    match rule {
        Rule::House(house) => {
            [a, b].iter().all(|&cell| shape.houses(shape.index(cell)).any(|own| own == house))
        }
        Rule::Constraint(name) => name == "anti-knight" && is_knights_move(a, b),
    }
}

fn is_knights_move(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) * a.column().abs_diff(b.column()) == 2
}

/// The cells that must differ from `cell`.
fn peers(shape: &Shape, cell: usize) -> impl Iterator<Item = usize> {
    let has_knights = shape.constraints().contains(&Constraint::AntiKnight);
    let has_diagonals = shape.has_diagonals();
    let (a, regions, last) = (shape.cell(cell), shape.regions(), shape.size() - 1);
    (0..shape.cell_count()).filter(move |&other| {
        let b = shape.cell(other);
        let in_line = a.row() == b.row() || a.column() == b.column();
        let on_diagonal = [a, b].iter().all(|cell| cell.row() == cell.column())
            || [a, b].iter().all(|cell| cell.row() + cell.column() == last);
        other != cell
            && (in_line
                || regions[cell] == regions[other]
                || has_diagonals && on_diagonal
                || has_knights && is_knights_move(a, b))
    })
}

/// Plays `steps` on `start`, checking each against the board so far and the solution.
pub fn play(start: Board, steps: &[Step], solution: &Board) -> Board {
    let (shape, solution) = (start.shape(), solution.cells());
    let place = |marks: &mut [u16], cell: usize, digit| {
        marks[cell] = bit(digit);
        peers(shape, cell).for_each(|peer| marks[peer] &= !bit(digit));
    };
    let mut cells = start.cells().to_vec();
    let mut marks = vec![u16::MAX >> (16 - shape.size()); cells.len()];
    for (cell, &digit) in cells.iter().enumerate().filter(|given| *given.1 != 0) {
        place(&mut marks, cell, digit);
    }
    for step in steps {
        assert_eq!(
            (step.grid.shape(), step.grid.cells(), &step.marks),
            (shape, &cells[..], &marks)
        );
        assert_ne!(step.placements.is_empty(), step.eliminations.is_empty(), "{step:?}");
        check_drawing(step);
        for &Candidate { cell, digit } in &step.eliminations {
            let cell = shape.index(cell);
            assert_ne!(solution[cell], digit, "{step:?}");
            assert_ne!(marks[cell] & bit(digit), 0, "{step:?}");
            marks[cell] &= !bit(digit);
        }
        for &Candidate { cell, digit } in &step.placements {
            let cell = shape.index(cell);
            assert_eq!((cells[cell], solution[cell]), (0, digit), "{step:?}");
            cells[cell] = digit;
            place(&mut marks, cell, digit);
        }
    }
    Board::new(shape, &cells).unwrap()
}

fn check_drawing(step: &Step) {
    let shape = step.grid.shape();
    check_wording(&step.nudge);
    check_wording(&step.explanation);
    assert!(!step.cells().is_empty(), "{step:?}");
    assert!(step.rating.is_on_scale() || !shape.is_classic(), "{step:?}");
    for part in &step.parts {
        for &Candidate { cell, digit } in &part.candidates {
            assert!(part.cells.contains(&cell), "{step:?}");
            assert_ne!(step.marks[shape.index(cell)] & bit(digit), 0, "{step:?}");
        }
    }
    for link in &step.links {
        let (from, to) = (link.from.candidate, link.to.candidate);
        let alternates = link.from.on != link.to.on;
        let holds = match link.reason {
            Reason::Cell => alternates && from.cell == to.cell,
            Reason::Rule(rule) => {
                alternates && from.digit == to.digit && breaks(shape, rule, from.cell, to.cell)
            }
            _ => !link.from.on && !link.to.on && step.technique >= Technique::DynamicChainsPlus,
        };
        assert!(holds, "{link:?} of {step:?}");
    }
}

/// English has a sentence for the message and those within it, and each has its arguments.
fn check_wording(message: &Message) {
    fn check_within(argument: &Argument) {
        match argument {
            Argument::Message(message) => check_wording(message),
            Argument::List(_, items) => items.iter().for_each(check_within),
            _ => {}
        }
    }
    let sentence = ENGLISH.sentence(message.key);
    let sentence = sentence.unwrap_or_else(|| panic!("no sentence for {}", message.key));
    for (name, _) in sentence.split('{').filter_map(|text| text.split_once('}')) {
        assert!(message.arguments.iter().any(|argument| argument.0 == name), "{message:?}");
    }
    message.arguments.iter().for_each(|argument| check_within(&argument.1));
}

#[test]
fn no_step_removes_a_digit_of_the_solution_or_places_another() {
    let own = common::cases("techniques.tsv").into_iter().map(|row| common::grid(&row[0]));
    for puzzle in puzzles(1, 2000).chain(own) {
        let (steps, solution) = (steps_of(&puzzle), solve::unique(&puzzle).unwrap());
        assert_eq!(play(puzzle.into(), &steps, &solution.into()), solution.into());

        let rating = logic::rate(puzzle, &Options::default()).unwrap();
        let hardest = steps.iter().rev().max_by_key(|step| step.rating).unwrap();
        let opening = steps.split_inclusive(|step| !step.placements.is_empty()).next().unwrap();
        assert_eq!((rating.er, rating.hardest), (hardest.rating, Some(hardest.technique)));
        assert_eq!(Some(rating.ep), opening.iter().map(|step| step.rating).max());
        assert_eq!(rating.ed, steps[0].rating);
        for &technique in Technique::ALL {
            let is_used = steps.iter().any(|step| step.technique == technique);
            assert_eq!(rating.techniques.contains(technique), is_used);
        }
    }
}

fn check_against_the_plain_searches(step: &Step) {
    let board = oracle::Board::before(step);
    let plain = (board.aligned(2))
        .or_else(|| board.linear())
        .or_else(|| board.aligned(3))
        .or_else(|| [75, 80, 85].into_iter().find_map(|base| board.forcing(base)));
    let expected = (step.technique <= Technique::DynamicChains).then(|| outcome_of(step));
    assert_eq!(plain, expected, "{step:?}");
}

#[test]
fn chains_and_aligned_exclusion_match_the_plain_searches() {
    let seeded = puzzles(2, 25).flat_map(|puzzle| steps_of(&puzzle));
    let own = common::cases("techniques.tsv").into_iter().filter_map(|row| {
        steps_of(&common::grid(&row[0])).into_iter().find(|step| step.technique.name() == row[1])
    });
    let steps = seeded.chain(own).filter(|step| step.technique >= Technique::AlignedPair);
    assert!(steps.inspect(check_against_the_plain_searches).count() > 50);
}
