//! Choosing techniques, and asking about one of them or about one cell.

use std::collections::BTreeSet;

use sudoku::logic::{
    self, Family, Hint, Position, Question, Step, Strategy, Technique, Techniques,
};
use sudoku::shape::Board;
use sudoku::{Cell, Error, Options, solve};

use crate::checks::{check, play};
use crate::coach::{ALL, ask, marked_position_at};
use crate::{puzzle_with, puzzles};

/// Positions in which singles and subsets have run out.
fn stuck_positions(count: usize) -> impl Iterator<Item = Position> {
    let stuck = |puzzle| {
        let steps = logic::steps(puzzle, &Options::default()).unwrap();
        let step = steps.iter().find(|step| step.rating.tenths() > 35)?;
        Some(marked_position_at(&Board::from(puzzle), step))
    };
    puzzles(21, 1000).filter_map(stuck).take(count)
}

#[test]
fn all_steps_come_simplest_first_and_once_each() {
    for position in stuck_positions(10) {
        let all = ask(&position, ALL);
        assert_eq!(all[..1], ask(&position, Question::default()));
        assert!(all.is_sorted_by_key(|step| step.rating));
        let result =
            |step: &Step| (step.technique, step.placements.clone(), step.eliminations.clone());
        assert_eq!(BTreeSet::from_iter(all.iter().map(result)).len(), all.len());
    }
}

#[test]
fn a_question_about_a_cell_or_a_technique_picks_from_all_steps() {
    for position in stuck_positions(3) {
        let all = ask(&position, ALL);
        for cell in Cell::all().step_by(4) {
            let changes = |step: &&Step| {
                step.placements.iter().chain(&step.eliminations).any(|it| it.cell == cell)
            };
            let expected: Vec<_> = all.iter().filter(changes).cloned().collect();
            assert_eq!(ask(&position, Question { cell: Some(cell), ..ALL }), expected);
            let first = ask(&position, Question { cell: Some(cell), ..Question::default() });
            assert_eq!(first.first(), expected.first());
        }
        let last_resorts = Family::LastResort.techniques();
        for technique in Strategy::COACH.techniques().filter(|&own| !last_resorts.contains(own)) {
            let expected: Vec<_> =
                all.iter().filter(|step| step.technique == technique).cloned().collect();
            assert_eq!(
                ask(&position, Question { techniques: Some(technique.into()), ..ALL }),
                expected
            );
        }
    }
}

#[test]
fn a_technique_of_the_other_strategy_or_a_last_resort_can_be_asked_for() {
    let position = stuck_positions(1).next().unwrap();
    for technique in [Technique::MixedChain, Technique::RegionChains, Technique::BruteForce] {
        let steps =
            ask(&position, Question { techniques: Some(technique.into()), ..Question::default() });
        assert_eq!(Vec::from_iter(steps.iter().map(|step| step.technique)), [technique]);
    }
    let off_the_board = Question { cell: Some(Cell::at(9, 0)), ..ALL };
    let refused = Strategy::COACH.ask(&position, &off_the_board, &Options::default());
    assert!(matches!(refused, Err(Error::BadArgument(_))));
}

/// In a strategy's order, no chain is looked for until the singles have been placed.
#[test]
fn a_chain_is_sound_while_singles_are_on_the_board() {
    use Technique::*;
    let forcing = Family::ForcingChains.techniques().iter();
    let chains: Vec<_> = [YCycle, MixedCycle, MixedChain].into_iter().chain(forcing).collect();
    let mut seen = BTreeSet::new();
    for puzzle in puzzles(24, 12) {
        let solution = solve::unique(&puzzle).unwrap().into();
        for step in logic::steps(puzzle, &Options::default()).unwrap().iter().step_by(6) {
            let position = marked_position_at(&puzzle.into(), step);
            for &technique in &chains {
                for found in ask(&position, Question { techniques: Some(technique.into()), ..ALL })
                {
                    check(&found, &solution);
                    seen.insert(found.technique);
                }
            }
        }
    }
    assert_eq!(seen, BTreeSet::from_iter(chains));
}

#[test]
fn steps_are_sound_without_singles() {
    for strategy in Strategy::ALL {
        for names in ["naked single", "singles"] {
            for puzzle in puzzles(25, 8) {
                let solution = Board::from(solve::unique(&puzzle).unwrap());
                let strategy = strategy.without(names.parse().unwrap());
                let steps = strategy.steps(puzzle, &Options::default()).unwrap();
                assert_eq!(play(puzzle.into(), &steps, &solution), solution);
            }
        }
    }
}

#[test]
fn techniques_that_are_left_out_are_not_used() {
    let options = Options::default();
    for strategy in Strategy::ALL {
        for names in ["uniqueness", "pointing", "claiming, y-wing", "chains", "hidden single"] {
            let left_out: Techniques = names.parse().unwrap();
            let uses = |strategy: Strategy| {
                puzzles(22, 40)
                    .flat_map(|puzzle| strategy.steps(puzzle, &options).unwrap())
                    .any(|step| left_out.contains(step.technique))
            };
            assert!(uses(*strategy) && !uses(strategy.without(left_out)), "{strategy} {names}");
        }
    }
    assert!("uniqueness, swordfishes".parse::<Techniques>().is_err());
}

#[test]
fn without_a_last_resort_the_steps_stop_where_the_patterns_do() {
    let options = Options::default();
    let puzzle = puzzle_with(Technique::NestedChains);
    let patterns = Strategy::COACH.without(Family::LastResort.techniques());
    let mut position = Position { marks: Some(vec![0x1ff; 81]), ..Position::new(puzzle) };
    patterns.steps(puzzle, &options).unwrap().iter().for_each(|step| position.apply(step).unwrap());
    assert_eq!(patterns.hint(&position, &options), Ok(Hint::Steps(Vec::new())));
    assert_eq!(ask(&position, ALL)[0].technique.family(), Family::ForcingChains);
}

#[test]
fn a_nudge_does_not_name_the_cell_of_the_answer() {
    let hard = [Technique::Nishio, Technique::DynamicChains].map(puzzle_with);
    for puzzle in puzzles(23, 200).chain(hard) {
        for step in logic::steps(puzzle, &Options::default()).unwrap() {
            if let [answer] = [&step.placements[..], &step.eliminations].concat()[..] {
                assert_ne!(step.focus.cells, [answer.cell], "{}", step.explanation);
            }
        }
    }
}
