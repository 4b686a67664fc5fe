//! The screen and the memo serve the classic layout alone, so the general one is the plain search.

use std::ops::ControlFlow;

use super::proof::Method;
use super::search::Chains;
use crate::logic::deduction::{Deduction, Justified, Sink};
use crate::logic::engine::Engine;
use crate::logic::layout::{CellSet, Classic, General, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::scale::Difficulty;
use crate::logic::step::Step;
use crate::logic::strategy::Strategy;
use crate::model::{Grid, Shape};
use crate::run::Watch;
use crate::symmetry::shuffle;

/// An isomorph of our puzzle that needs nested chains.
fn puzzle(seed: u64) -> Grid {
    let mut lines = include_str!("../../../tests/cases/techniques.tsv").lines();
    let line = lines.find(|line| line[82..].starts_with("nested chains")).unwrap();
    shuffle(&line[..81].parse().unwrap(), seed, 0).unwrap()
}

/// Calls `visit` with each grid of a solution on which no step rates `cap` tenths or less.
fn for_each_stuck<L: Layout>(
    layout: &L,
    seed: u64,
    cap: u8,
    mut visit: impl FnMut(&PencilGrid<L>),
) {
    let mut grid = PencilGrid::new(layout, puzzle(seed).cells());
    let mut engine = Engine::new(Strategy::EXPLAINER);
    while let Some(next) = engine.next(&grid, Difficulty::MAX, &mut Watch::never()).unwrap() {
        if next.difficulty.tenths() > cap {
            visit(&grid);
        }
        next.apply(&mut grid);
    }
}

fn summary<L: Layout>(grid: &PencilGrid<L>, found: &Deduction<L>) -> (Difficulty, Vec<Vec<usize>>) {
    let removed = found.removed(grid);
    (found.difficulty, (0..9).map(|digit| removed[digit].iter().collect()).collect())
}

#[test]
fn each_nested_level_finds_the_proof_of_the_plain_search() {
    fn proofs<L: Layout>(layout: &L, level: u8) -> Vec<Step> {
        let (mut chains, mut steps) = (Chains::default(), Vec::new());
        let (methods, watch) = ([Method::Dynamic { level }], &mut Watch::never());
        for_each_stuck(layout, level.into(), 95, |grid| {
            if steps.len() < 2
                && let Some((found, proof)) = chains.easiest(grid, &methods, watch).unwrap()
            {
                steps.push(Justified::new(&found, &proof).step(grid, watch).unwrap());
            }
        });
        steps
    }
    let general = General::new(&Shape::CLASSIC);
    for level in 2..=4 {
        let steps = proofs(&Classic, level);
        assert_eq!(steps.len(), 2);
        assert_eq!(steps, proofs(&general, level), "level {level}");
    }
}

#[test]
fn inner_searches_reach_the_conclusions_of_the_plain_search() {
    fn conclusions<L: Layout>(layout: &L, level: u8) -> Vec<(Difficulty, Vec<Vec<usize>>)> {
        let (mut chains, mut all) = (Chains::default(), Vec::new());
        for_each_stuck(layout, level.into(), 84 + 5 * level, |grid| {
            let keep: Sink<L> = &mut |found, _| {
                all.push(summary(grid, found));
                ControlFlow::Continue(())
            };
            _ = chains.find(grid, &[Method::Dynamic { level }], &mut Watch::never(), keep).unwrap();
        });
        all
    }
    let general = General::new(&Shape::CLASSIC);
    for level in 0..=2 {
        let found = conclusions(&Classic, level);
        assert!(found.len() > 10);
        assert_eq!(found, conclusions(&general, level), "level {level}");
    }
}
