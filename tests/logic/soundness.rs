//! The explainer's steps are never wrong, and its fast searches choose what the plain ones do.

use sudoku::logic::{self, Step, Technique};
use sudoku::{Options, solve};

use crate::checks::play;
use crate::oracle::{self, outcome_of};
use crate::{common, puzzles, steps_of};

#[test]
fn no_step_removes_a_digit_of_the_solution_or_places_another() {
    let own = common::cases("techniques.tsv").into_iter().map(|row| common::grid(&row[0]));
    for puzzle in puzzles(1, 2000).chain(own) {
        let (steps, solution) = (steps_of(&puzzle), solve::unique(&puzzle).unwrap());
        assert_eq!(play(puzzle.into(), &steps, &solution.into()), solution.into());

        assert!(steps.iter().all(|step| step.rating.is_on_scale()));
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
