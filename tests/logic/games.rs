//! Whole games that are played by following the coach's hints.

use sudoku::logic::{self, Family, Hint, Notes, Position, Step, Strategy, Technique};
use sudoku::shape::{self, Board, Shape};
use sudoku::{Grid, Options};

use crate::checks::{check, play};
use crate::common::{Rng, grid};
use crate::puzzles;
use crate::shapes::{JIGSAW_6, boxes, seeded};

/// The hints that take `position` to its solution.
pub fn follow(mut position: Position) -> Vec<Vec<Step>> {
    let options = Options::default();
    let solution = shape::unique(&position.givens, &options).unwrap();
    let mut hints = Vec::new();
    while let Hint::Steps(steps) = logic::hint(&position, &options).unwrap() {
        let before = position.clone();
        for step in &steps {
            check(step, &solution);
            position.apply(step).unwrap();
        }
        assert_ne!(position, before);
        hints.push(steps);
        assert!(hints.len() <= solution.cells().len() * solution.shape().size());
    }
    assert_eq!(logic::hint(&position, &options), Ok(Hint::Solved));
    hints
}

fn with_marks(puzzle: &Board, marks: Vec<u16>, notes: Notes) -> Position {
    Position { marks: Some(marks), notes, ..Position::new(puzzle) }
}

fn full_notes(puzzle: &Board) -> Position {
    let every_digit = u16::MAX >> (16 - puzzle.shape().size());
    with_marks(puzzle, vec![every_digit; puzzle.cells().len()], Notes::Full)
}

/// The latest place in the coach's order of any step's technique.
pub fn hardest(hints: &[Vec<Step>]) -> Option<usize> {
    let place = |step: &Step| Strategy::COACH.techniques().position(|own| own == step.technique);
    hints.iter().flatten().filter_map(place).max()
}

#[test]
fn a_game_ends_with_any_kind_of_notes() {
    let mut rng = Rng::new(1);
    let shapes =
        [boxes(4, 2), Shape::jigsaw(JIGSAW_6).unwrap(), Shape::CLASSIC.with_diagonals(true)];
    let others = shapes.iter().flat_map(|shape| seeded(shape, 3));
    for puzzle in puzzles(13, 40).map(Board::from).chain(others) {
        let full = follow(full_notes(&puzzle));
        assert!(full.iter().all(|hint| hint.len() == 1));
        assert_eq!(full.concat(), logic::steps(&puzzle, &Options::default()).unwrap());
        follow(Position::new(&puzzle));
        follow(with_marks(&puzzle, vec![0; puzzle.cells().len()], Notes::Full));
        // These notes lack most of the solution, which is no mistake.
        let size = puzzle.shape().size();
        let some = puzzle.cells().iter().map(|_| 1 << rng.below(size) | 1 << rng.below(size));
        follow(with_marks(&puzzle, some.collect(), Notes::Partial));
    }
}

#[test]
fn playing_without_notes_hardly_ever_needs_a_harder_technique() {
    let is_harder = |puzzle: &Board| {
        hardest(&follow(Position::new(puzzle))) > hardest(&follow(full_notes(puzzle)))
    };
    assert!(puzzles(14, 300).map(Board::from).filter(is_harder).count() <= 3);
}

/// Each step is checked on the marks that the steps before it leave, forcing chains included.
#[test]
fn without_notes_a_hint_holds_by_itself_and_leaves_out_what_it_does_not_need() {
    let hard = [Technique::CellChains, Technique::DynamicChains, Technique::NestedChains];
    let mut shortened = 0;
    for puzzle in puzzles(15, 200).chain(hard.map(crate::puzzle_with)) {
        let solution = sudoku::solve::unique(&puzzle).unwrap().into();
        let all = logic::steps(puzzle, &Options::default()).unwrap();
        let Some(stuck) = all.iter().position(|step| step.placements.is_empty()) else { continue };
        let met = all[stuck..].split_inclusive(|step| !step.placements.is_empty()).next().unwrap();
        let position = crate::hints::position_at(puzzle, &met[0]);
        let Ok(Hint::Steps(kept)) = logic::hint(&position, &Options::default()) else { panic!() };
        play(met[0].grid.clone(), &kept, &solution);
        assert_eq!(kept.last().unwrap().placements, met.last().unwrap().placements);
        shortened += usize::from(kept.len() < met.len());
    }
    assert!(shortened > 40, "{shortened}");
}

fn game(givens: &str, entries: &str) -> Position {
    Position { entries: grid(entries).cells().to_vec(), ..Position::new(grid(givens)) }
}

#[test]
fn a_rectangle_is_not_forgotten_without_notes() {
    let hints = follow(game(
        "7.84..1...4.68..3...61...2....3.268.....4....28..7.....5.....7.......3.6..4.....9",
        "738429165142685937596137.2.47.3.2681.6.8417.2281.76..365..1..7...7...3.6..476...9",
    ));
    let chains = Family::Chains.techniques();
    assert!(hints.concat().iter().all(|step| !chains.contains(step.technique)));
}

#[test]
fn a_single_comes_before_a_direct_step() {
    let hints = follow(game(
        ".9.3.6...27..89.3..........9..5..7...57...68...2..8..1..........2.93..56...2.5.4.",
        ".9.3.6...276189435...7...6.968513724157492683..2678591...8......2.93..56...2.5.4.",
    ));
    assert_eq!((hints[0].len(), hints[0][0].technique.family()), (1, Family::Singles));
}

#[test]
fn a_grid_of_candidates_has_the_hints_and_the_rating_of_its_position() {
    let options = Options::default();
    for puzzle in puzzles(16, 60) {
        let open = Board::from(sudoku::Marks::from(puzzle));
        assert_eq!(logic::rate(&open, &options), logic::rate(puzzle, &options));
        let steps = logic::steps(puzzle, &options).unwrap();
        // A rectangle may rest on what the givens were, which a grid of candidates does not say.
        let is_stuck = |step: &&Step| step.technique.family() != Family::Singles;
        for step in steps.iter().filter(is_stuck).take(2) {
            let posted = follow(Position::new(step.marks_board()));
            assert_eq!(posted.concat(), logic::steps(step.marks_board(), &options).unwrap());
            assert!(posted[0] == [step.clone()] || step.technique.family() == Family::Uniqueness);
        }
    }
}

#[test]
fn a_step_for_another_board_is_refused() {
    let step = logic::steps(seeded(&boxes(2, 2), 1).next().unwrap(), &Options::default())
        .unwrap()
        .remove(0);
    let mut position = Position::new(Grid::EMPTY);
    assert!(position.apply(&step).unwrap_err().to_string().contains("another shape"));
    assert_eq!(position, Position::new(Grid::EMPTY));
}
