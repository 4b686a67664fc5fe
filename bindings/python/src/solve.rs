//! Solving, counting and checking one board.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use sudoku::logic::Position;
use sudoku::{Cell, Error, Options, shape, solve};

use crate::error::Result;
use crate::job::{Keywords, natural};
use crate::json::json;
use crate::places::{HouseName, Place, places_of};
use crate::values::{Board, Givens, bytes_of};

/// A count of a 9×9 grid up to here ends so soon that it need not listen for Ctrl-C.
const QUICK_LIMIT: u64 = 1000;

#[pyfunction]
pub fn smallest(py: Python, grid: Givens) -> Result<Givens> {
    Ok(Givens(py.detach(|| solve::smallest(&grid.0))?))
}

#[pyfunction]
pub fn solve_any(py: Python, grid: Givens) -> Result<Givens> {
    Ok(Givens(py.detach(|| solve::any(&grid.0))?))
}

#[pyfunction]
pub fn solve_board(py: Python, board: Board, options: Keywords) -> Result<Vec<u8>> {
    Ok(options.run(py, |options| shape::solve(&board.0, options))?.cells().to_vec())
}

#[pyfunction]
pub fn retries(py: Python, grid: Givens, limit: u64, options: Keywords) -> Result<u64> {
    Ok(options.run(py, |options| solve::plain_walk(&grid.0, limit, options))?.retries)
}

#[pyfunction]
pub fn count(py: Python, board: Board, limit: &Bound<PyAny>, options: Keywords) -> Result<u64> {
    let limit = natural("limit", limit, 1)?;
    match board.0.as_grid() {
        Some(grid) if limit <= QUICK_LIMIT && options.never_stop() => {
            Ok(py.detach(|| {
                solve::count(grid, limit, &Options { threads: 1, ..Options::default() })
            })?)
        }
        _ => options.run(py, |options| shape::count(&board.0, limit, options)),
    }
}

#[pyfunction]
pub fn solutions(
    py: Python<'_>,
    grid: Givens,
    limit: u64,
    options: Keywords,
) -> Result<Bound<'_, PyArray1<u8>>> {
    let mut found = Vec::new();
    options.run(py, |options| {
        let mut room = Ok(());
        solve::enumerate(&grid.0, options, |solution| {
            room = found.try_reserve(1).map(|()| found.push(*solution.cells()));
            room.is_ok() && (found.len() as u64) < limit
        })?;
        Ok(room?)
    })?;
    found.shrink_to_fit();
    Ok(found.into_flattened().into_pyarray(py))
}

#[pyfunction]
pub fn each_solution(py: Python, board: Board, visit: Py<PyAny>, options: Keywords) -> Result<()> {
    options.run_with_callbacks(py, |options, callbacks| {
        let visit = |solution: &shape::Board| callbacks.goes_on(&visit, (solution.cells(),));
        shape::enumerate(&board.0, options, visit).map(drop)
    })
}

#[pyfunction]
pub fn check(py: Python, board: Board) -> Result<()> {
    Ok(py.detach(|| board.0.check())?)
}

/// A conflict's cells, its sentence, and its house or the JSON of its constraint.
type Clash = (Vec<Place>, String, Option<HouseName>, Option<String>);

#[pyfunction]
pub fn conflicts(py: Python, board: Board, entries: Option<Vec<u8>>) -> Result<Vec<Clash>> {
    let mut position = Position::new(board.0);
    position.entries = entries.unwrap_or(position.entries);
    let constraints = position.givens.shape().constraints();
    let found = py.detach(|| position.conflicts())?.into_iter().map(|conflict| {
        let (cells, house) = places_of(&conflict);
        let constraint = conflict.constraint().map(|index| json(&constraints[index]));
        (cells, conflict.to_string(), house, constraint)
    });
    Ok(found.collect())
}

#[pyfunction]
pub fn can_place(py: Python, grid: Givens, index: usize, digit: u8) -> Result<bool> {
    let cell = Cell::new(index).ok_or(Error::BadArgument("a grid has 81 cells"))?;
    match py.detach(|| grid.0.check_move(cell, digit)) {
        Err(Error::Conflict(_)) => Ok(false),
        checked => Ok(checked.map(|()| true)?),
    }
}

#[pyfunction]
pub fn candidates(py: Python, grid: Givens) -> Result<Vec<u8>> {
    Ok(bytes_of(py.detach(|| grid.0.candidates())?.cells()))
}

#[pyfunction]
pub fn true_candidates(py: Python, board: Board, options: Keywords) -> Result<Vec<u8>> {
    Ok(bytes_of(&options.run(py, |options| shape::candidates(&board.0, options))?))
}
