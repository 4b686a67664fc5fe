//! Positions for practice, and puzzles that need one of the coach's techniques.

use sudoku::generate::{self, Order};
use sudoku::logic::{self, Hint, Level, Strategy, Technique};
use sudoku::{Error, Options, read, render};

use crate::{make, order};

fn practice(technique: Technique, index: u64, threads: usize) -> sudoku::Result<logic::Position> {
    let options = Options { threads, ..Options::default() };
    generate::practice(technique, 1, index, Order::DEFAULT_ATTEMPTS, &options)
}

#[test]
fn the_next_hint_has_the_technique_that_is_practised() {
    let never = [Technique::DirectClaiming, Technique::BruteForce];
    for &technique in Technique::ALL {
        let made = practice(technique, 0, 0);
        if never.contains(&technique) || Strategy::COACH.cost(technique).is_none() {
            assert!(matches!(made, Err(Error::BadArgument(_))), "{technique}");
            continue;
        }
        let hint = logic::hint(&made.unwrap(), &Options::default()).unwrap();
        let Hint::Steps(steps) = hint else { panic!("{technique}: {hint:?}") };
        assert_eq!(Vec::from_iter(steps.iter().map(|step| step.technique)), [technique]);
    }
}

#[test]
fn a_position_depends_on_its_seed_alone_and_reads_back_from_its_line() {
    for technique in [Technique::Pointing, Technique::AvoidableRectangle] {
        let position = practice(technique, 1, 1).unwrap();
        assert_eq!(practice(technique, 1, 4).as_ref(), Ok(&position));
        assert_ne!(practice(technique, 2, 1).as_ref(), Ok(&position));
        let read = read::one(render::library_line(&position).unwrap()).unwrap().position.unwrap();
        let hint = |position| logic::hint(position, &Options::default()).unwrap();
        assert_eq!(hint(&read), hint(&position));
    }
}

#[test]
fn a_technique_of_the_coach_is_the_hardest_in_its_puzzle() {
    let cost = |technique| Strategy::COACH.cost(technique);
    for technique in [Technique::Skyscraper, Technique::WWing, Technique::XyChain, Technique::AlsXz]
    {
        let puzzle = make(&order(|order| order.technique = Some(technique)), 1, 0);
        let steps = logic::steps(puzzle, &Options::default()).unwrap();
        assert!(steps.iter().any(|step| step.technique == technique), "{technique}");
        assert!(steps.iter().all(|step| cost(step.technique) <= cost(technique)), "{technique}");
    }
}

#[test]
fn an_order_for_a_technique_that_cannot_come_is_refused() {
    for (technique, level, is_possible) in [
        (Technique::RuleOf45, None, false),
        (Technique::Skyscraper, Some(Level::Medium), false),
        (Technique::AlsXz, Some(Level::Hard), false),
        (Technique::Skyscraper, Some(Level::Hard), true),
    ] {
        let order = order(|order| (order.technique, order.level) = (Some(technique), level));
        assert_eq!(order.check().is_ok(), is_possible, "{technique}, {level:?}");
    }
}
