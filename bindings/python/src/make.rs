//! New puzzles, and new forms of old ones.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku::logic::{Difficulty, Technique};
use sudoku::symmetry::{self, Symmetry};
use sudoku::{Options, generate, shape};

use crate::error::Result;
use crate::job::Keywords;
use crate::logic::{named, numbers_of};
use crate::rules::Rules;
use crate::values::Givens;

/// What a new puzzle must be, and its shape. A technique or a symmetry is given by its place in the
/// library's list of them.
#[pyclass(frozen, module = "libsudoku._native")]
pub struct Order {
    pub order: generate::Order,
    pub shape: shape::Shape,
}

/// A new puzzle's rules, the cells of its givens and of its solution, and the numbers of its rating.
pub type Made = (Rules, Vec<u8>, Vec<u8>, Option<[u64; 6]>);

pub fn plain_made(made: &generate::Made) -> Made {
    let generate::Made { puzzle, solution, rating, .. } = made;
    let rules = Rules(puzzle.shape().clone());
    (rules, puzzle.cells().to_vec(), solution.cells().to_vec(), rating.as_ref().map(numbers_of))
}

#[pymethods]
impl Order {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are the fields of an order")]
    fn new(
        rules: &Rules,
        level: Option<&str>,
        tenths: (Option<u8>, Option<u8>),
        technique: Option<usize>,
        symmetry: usize,
        givens: (Option<u16>, Option<u16>),
        solution: Option<Givens>,
        attempts: Option<u64>,
        pattern: Option<&[u8]>,
        variants: Vec<String>,
        cage_sizes: (Option<u8>, Option<u8>),
    ) -> Result<Self> {
        let mut order = generate::Order::default();
        let rating = |tenths: Option<u8>, &default| tenths.map_or(default, Difficulty::from_tenths);
        if let Some(name) = level {
            let unknown =
                |error| PyValueError::new_err(format!("the level is '{name}', but {error}"));
            order.set_difficulty(name).map_err(unknown)?;
        }
        order.rating =
            rating(tenths.0, order.rating.start())..=rating(tenths.1, order.rating.end());
        order.technique = technique.map(|technique| Technique::ALL[technique]);
        order.symmetry = Symmetry::ALL[symmetry];
        order.givens =
            givens.0.unwrap_or(*order.givens.start())..=givens.1.unwrap_or(*order.givens.end());
        order.solution = solution.map(|grid| grid.0.check().map(|()| grid.0)).transpose()?;
        order.attempts = attempts.unwrap_or(order.attempts);
        order.pattern = pattern.map(generate::Pattern::new).transpose()?;
        order.variants = variants.iter().map(|name| named(name)).collect::<PyResult<_>>()?;
        let (smallest, largest) = generate::Order::ANY_CAGE_SIZES.into_inner();
        order.cage_sizes = (cage_sizes != (None, None))
            .then(|| cage_sizes.0.unwrap_or(smallest)..=cage_sizes.1.unwrap_or(largest));
        order.check_on(&rules.0)?;
        Ok(Self { order, shape: rules.0.clone() })
    }
}

#[pyfunction]
pub fn generate_grid(
    py: Python,
    order: Option<&Order>,
    seed: u64,
    index: u64,
    options: Keywords,
) -> Result<Givens> {
    let any = generate::Order::default();
    let make = |options: &Options| {
        generate::puzzle(order.map_or(&any, |order| &order.order), seed, index, options).map(Givens)
    };
    // With no order it takes microseconds, so it need not listen for Ctrl-C.
    if order.is_none() && options.never_stop() {
        return Ok(py.detach(|| make(&Options { threads: 1, ..Options::default() }))?);
    }
    options.run(py, make)
}

/// The cells of a new puzzle and of its solution.
#[pyfunction]
pub fn generate_board(
    py: Python,
    rules: &Rules,
    seed: u64,
    index: u64,
    options: Keywords,
) -> Result<(Vec<u8>, Vec<u8>)> {
    let made = options.run(py, |options| shape::generate(&rules.0, seed, index, options))?;
    Ok((made.puzzle.cells().to_vec(), made.solution.cells().to_vec()))
}

#[pyfunction]
pub fn generate_made(
    py: Python,
    order: &Order,
    seed: u64,
    index: u64,
    options: Keywords,
) -> Result<Made> {
    let Order { order, shape } = order;
    Ok(plain_made(&options.run(py, |options| generate::board(shape, order, seed, index, options))?))
}

#[pyfunction]
pub fn full_grid(py: Python, seed: u64, index: u64) -> Givens {
    Givens(py.detach(|| generate::full_grid(seed, index)))
}

#[pyfunction]
pub fn minimize(
    py: Python,
    grid: Givens,
    symmetry: usize,
    seed: u64,
    index: u64,
) -> Result<Givens> {
    Ok(Givens(py.detach(|| generate::minimize(&grid.0, Symmetry::ALL[symmetry], seed, index))?))
}

#[pyfunction]
pub fn is_minimal(py: Python, grid: Givens, symmetry: usize) -> Result<bool> {
    Ok(py.detach(|| generate::is_minimal(&grid.0, Symmetry::ALL[symmetry]))?)
}

#[pyfunction]
pub fn shuffle(py: Python, grid: Givens, seed: u64, index: u64) -> Result<Givens> {
    Ok(Givens(py.detach(|| symmetry::shuffle(&grid.0, seed, index))?))
}

#[pyfunction]
pub fn canonical(py: Python, grid: Givens) -> Result<Givens> {
    Ok(Givens(py.detach(|| symmetry::canonical(&grid.0))?))
}

#[pyfunction]
pub fn automorphisms(py: Python, grid: Givens) -> Result<u64> {
    Ok(py.detach(|| symmetry::automorphisms(&grid.0))?)
}

#[pyfunction]
pub fn neighbors(
    py: Python,
    grid: Givens,
    remove: usize,
    add: usize,
    is_minimal: bool,
    options: Keywords,
) -> Result<Vec<Givens>> {
    let mut near = generate::Neighborhood::new(remove, add);
    near.is_minimal = is_minimal;
    let found = options.run(py, |options| generate::neighbors(&grid.0, near, options))?;
    Ok(found.into_iter().map(Givens).collect())
}
