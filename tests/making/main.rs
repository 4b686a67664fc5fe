//! Generating, minimising, isomorphs and the canonical form.

#[path = "../common/mod.rs"]
mod common;

mod automorphisms;
mod canonical;
mod collections;
mod full_grids;
mod golden;
mod minimize;
mod neighbors;
mod orders;
mod patterns;
mod practice;
mod running;
mod together;

use sudoku::generate::{self, Order};
use sudoku::{Grid, Options};

/// The default order, as `change` leaves it.
fn order(change: impl FnOnce(&mut Order)) -> Order {
    let mut order = Order::default();
    change(&mut order);
    order
}

fn make(order: &Order, seed: u64, index: u64) -> Grid {
    generate::puzzle(order, seed, index, &Options::default()).unwrap()
}

/// `grid` with only the cells that `keep` accepts.
fn keeping(grid: &Grid, mut keep: impl FnMut(usize) -> bool) -> Grid {
    Grid::new(std::array::from_fn(|cell| if keep(cell) { grid.cells()[cell] } else { 0 })).unwrap()
}

/// Asserts that `counts` are as even as chance leaves them: chi-squared within five deviations.
fn assert_even(what: &str, counts: &[u32]) {
    let mean = counts.iter().sum::<u32>() as f64 / counts.len() as f64;
    let spread: f64 = counts.iter().map(|&count| (count as f64 - mean).powi(2) / mean).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(spread < freedom + 5.0 * (2.0 * freedom).sqrt(), "{what}: {spread} for {freedom}");
}
