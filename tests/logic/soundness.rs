//! No step is ever wrong, and the fast searches choose the steps that the plain ones do.

use sudoku::logic::{self, Candidate, Step, Technique};
use sudoku::{Cell, Grid, Options, solve};

use crate::oracle::{Board, outcome_of};
use crate::{common, puzzles, steps_of};

fn bit(candidate: Candidate) -> u16 {
    1 << (candidate.digit - 1)
}

fn sees(a: Cell, b: Cell) -> bool {
    a != b && a.houses().iter().any(|house| b.houses().contains(house))
}

/// Plays `steps` on `grid`, checking each against the board so far and the solution.
pub fn play(mut grid: Grid, steps: &[Step], solution: &Grid) -> Grid {
    let mut marks = *grid.candidates().unwrap().cells();
    for step in steps {
        assert_eq!((step.grid, *step.marks.cells()), (grid, marks));
        assert_ne!(step.placements.is_empty(), step.eliminations.is_empty(), "{step:?}");
        check_drawing(step);
        for &gone in &step.eliminations {
            assert_ne!(solution[gone.cell], gone.digit, "{step:?}");
            assert_ne!(marks[gone.cell.index()] & bit(gone), 0, "{step:?}");
            marks[gone.cell.index()] &= !bit(gone);
        }
        for &placed in &step.placements {
            assert_eq!((grid[placed.cell], solution[placed.cell]), (0, placed.digit), "{step:?}");
            grid.set(placed.cell, placed.digit).unwrap();
            marks[placed.cell.index()] = bit(placed);
            for peer in placed
                .cell
                .houses()
                .iter()
                .flat_map(|&house| sudoku::shape::Shape::CLASSIC.cells_of(house))
            {
                marks[peer.index()] &= if peer == placed.cell { !0 } else { !bit(placed) };
            }
        }
    }
    grid
}

fn check_drawing(step: &Step) {
    assert!(step.nudge.starts_with("Look at ") && step.explanation.ends_with('.'), "{step:?}");
    assert!(!step.cells.is_empty() && step.rating.is_on_scale(), "{step:?}");
    for &candidate in &step.candidates {
        assert!(step.cells.contains(&candidate.cell), "{step:?}");
        assert_ne!(step.marks[candidate.cell] & bit(candidate), 0, "{step:?}");
    }
    // Only the higher levels, whose patterns remove candidates, lead from off to off.
    for link in step.links.iter().filter(|_| step.technique < Technique::DynamicChainsPlus) {
        let (from, to) = (link.from.candidate, link.to.candidate);
        let is_linked =
            if from.digit == to.digit { sees(from.cell, to.cell) } else { from.cell == to.cell };
        assert!(is_linked && link.from.on != link.to.on, "{step:?}");
    }
}

#[test]
fn no_step_removes_a_digit_of_the_solution_or_places_another() {
    let own = common::cases("techniques.tsv").into_iter().map(|row| common::grid(&row[0]));
    for puzzle in puzzles(1, 2000).chain(own) {
        let (steps, solution) = (steps_of(&puzzle), solve::unique(&puzzle).unwrap());
        assert_eq!(play(puzzle, &steps, &solution), solution);

        let rating = logic::rate(&puzzle, &Options::default()).unwrap();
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
    let board = Board::before(step);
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
