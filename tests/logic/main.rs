//! Hints, steps and ratings.

#[path = "../common/mod.rs"]
mod common;
#[path = "../shapes/variants/samples.rs"]
mod samples;

mod alternating;
mod checks;
mod coach;
mod effort;
mod games;
mod hints;
mod oracle;
mod public;
mod questions;
mod ratings;
mod shapes;
mod soundness;
mod stopping;
mod techniques;
mod traces;
mod variants;

use sudoku::logic::{self, Step};
use sudoku::{Grid, Options, solve};

/// Seeded minimal puzzles. The plain solver would take too long to make thousands.
fn puzzles(seed: u64, count: usize) -> impl Iterator<Item = Grid> {
    let mut rng = common::Rng::new(seed);
    (0..count).map(move |_| {
        let mut cells = *rng.solution().cells();
        for cell in rng.order::<81>() {
            let digit = std::mem::take(&mut cells[cell]);
            if solve::unique(&Grid::new(cells).unwrap()).is_err() {
                cells[cell] = digit;
            }
        }
        Grid::new(cells).unwrap()
    })
}

fn steps_of(puzzle: &Grid) -> Vec<Step> {
    logic::Strategy::EXPLAINER.steps(puzzle, &Options::default()).unwrap()
}

/// Our own puzzle for a technique, from the first row of `techniques.tsv` that names it.
fn puzzle_with(technique: logic::Technique) -> Grid {
    let rows = common::cases("techniques.tsv");
    common::grid(&rows.iter().find(|row| row[1] == technique.name()).unwrap()[0])
}
