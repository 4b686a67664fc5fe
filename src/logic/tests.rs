//! Checks that reach past the order of the techniques, which hides most instances of most techniques.

use std::ops::ControlFlow::Continue;

use super::chains::{Chains, Method};
use super::deduction::{self, Context, Justified};
use super::engine::{Engine, run};
use super::finder::Finder;
use super::layout::{Classic, General};
use super::pencil_grid::PencilGrid;
use super::rate::{Rater, rate};
use super::scale::Difficulty;
use super::scope::Scope;
use super::strategy::Strategy;
use super::technique::Technique::{self, *};
use super::techniques::Techniques;
use crate::model::{Grid, Shape};
use crate::run::{Options, Watch};
use crate::solve;

type Deduction = deduction::Deduction<Classic>;

fn own_cases() -> impl Iterator<Item = (Grid, Vec<&'static str>)> {
    let lines = include_str!("../../tests/cases/techniques.tsv").lines();
    lines.map(|line| (line[..81].parse().unwrap(), line.split('\t').skip(1).collect()))
}

/// Every instance on `board` that the finder of `technique` has.
fn instances(board: &PencilGrid<Classic>, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    let keep: deduction::Sink<Classic> = &mut |deduction, _| {
        found.push(deduction.clone());
        Continue(())
    };
    let finder = Finder::untried(technique, false, &mut Techniques::default()).unwrap();
    let scope = Scope::whole(&Classic);
    let context =
        &mut Context { watch: &mut Watch::never(), scope, solution: None, is_enough: &|| false };
    _ = run(finder, board, &mut Chains::default(), context, keep).unwrap();
    found
}

fn assert_sound(board: &PencilGrid<Classic>, deduction: &Deduction, solution: &Grid) {
    for (cell, digit) in deduction.removed(board).iter() {
        assert_ne!(usize::from(solution.0[cell]), digit + 1, "{}", deduction.technique);
    }
}

/// The board before the first step that uses `technique` in our puzzle for it, and the solution.
fn case_of(technique: Technique) -> (PencilGrid<Classic>, Grid) {
    let (puzzle, _) = own_cases().find(|(_, fields)| fields[0] == technique.name()).unwrap();
    let mut engine = Engine::new(Strategy::EXPLAINER);
    let mut board = PencilGrid::new(&Classic, puzzle.cells());
    loop {
        let next = engine.next_justified(&board, &mut Watch::never()).unwrap().unwrap().deduction;
        if next.technique == technique {
            return (board, solve::unique(&puzzle).unwrap());
        }
        next.apply(&mut board);
    }
}

#[test]
fn tables_built_from_the_classic_shape_give_the_steps_of_the_constant_ones() {
    let general = General::new(&Shape::CLASSIC);
    let watch = &mut Watch::never();
    for (puzzle, _) in own_cases() {
        let constant = Strategy::EXPLAINER.all_steps(&Classic, &puzzle.into(), watch).unwrap();
        assert_eq!(Strategy::EXPLAINER.all_steps(&general, &puzzle.into(), watch), Ok(constant));
    }
}

/// Here a sweep takes fewer candidates than it does in the library.
#[test]
fn ratings_do_not_depend_on_the_size_of_a_sweep() {
    for (puzzle, fields) in own_cases() {
        assert_eq!(rate(puzzle, &Options::default()).unwrap().er.to_string(), fields[1]);
    }
}

#[test]
fn one_rater_serves_many_puzzles_and_stops_past_its_cap() {
    let (mut rater, watch) = (Rater::default(), &mut Watch::never());
    for (puzzle, fields) in own_cases().filter(|(_, fields)| fields[0] != NestedChains.name()) {
        let er: Difficulty = fields[1].parse().unwrap();
        let below = Difficulty::from_tenths(er.tenths() - 1);
        assert_eq!(rater.rate_proper(&puzzle.into(), below, watch), Ok(None));
        assert_eq!(
            rater.rate_proper(&puzzle.into(), er, watch),
            rate(puzzle, &Options::default()).map(Some)
        );
    }
}

#[test]
fn direct_claiming_places_a_single_but_never_comes_first() {
    let mut seen = 0;
    for (puzzle, _) in own_cases() {
        let (board, solution) =
            (PencilGrid::new(&Classic, puzzle.cells()), solve::unique(&puzzle).unwrap());
        let direct = instances(&board, DirectClaiming);
        for claiming in direct.iter().filter(|found| found.technique == DirectClaiming) {
            assert!(claiming.is_placement());
            assert_sound(&board, claiming, &solution);
            let is_outdone = |easier: &Deduction| {
                easier.technique != DirectClaiming
                    && easier.removed(&board) == claiming.removed(&board)
            };
            assert!(instances(&board, HiddenSingle).iter().chain(&direct).any(is_outdone));
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn every_nested_level_is_sound_and_can_be_explained() {
    let (board, solution) = case_of(DynamicChainsPlus);
    for level in 1..=5 {
        let (mut chains, watch) = (Chains::default(), &mut Watch::never());
        let (found, proof) =
            chains.easiest(&board, &[Method::Dynamic { level }], watch).unwrap().unwrap();
        assert_sound(&board, &found, &solution);
        assert!(found.difficulty.tenths() > 85 + 5 * level);
        let text =
            Justified::new(&found, &proof).step(&board, watch).unwrap().explanation.to_string();
        assert!(text.contains("which allows a step"), "{text}");
    }
}

#[test]
fn every_inner_chain_is_sound() {
    let (board, solution) = case_of(Nishio);
    for method in [Method::Branching, Method::Dynamic { level: 0 }, Method::Dynamic { level: 2 }] {
        let mut count = 0;
        let check: deduction::Sink<Classic> = &mut |deduction, _| {
            assert_sound(&board, deduction, &solution);
            count += 1;
            Continue(())
        };
        _ = Chains::default().find(&board, &[method], &mut Watch::never(), check).unwrap();
        assert!(count > 1);
    }
}
