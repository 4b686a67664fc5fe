//! The batch calls, on contiguous arrays of 81 bytes a puzzle. New grids replace the puzzles.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use sudoku::symmetry::{self, Symmetry};
use sudoku::{Error, Grid, Options, generate, logic, shape, solve};

use crate::blocks::{self, Report, Results, on_grids};
use crate::error::Result;
use crate::job::Keywords;
use crate::logic::numbers_of;
use crate::make::{Made, Order, plain_made};
use crate::values::Board;

type Puzzles<'py> = PyReadonlyArrayDyn<'py, u8>;
type Grids<'py> = PyReadwriteArrayDyn<'py, u8>;
type Answers<'py, T> = Result<(Bound<'py, PyArray1<T>>, Report<'py>)>;

/// Asks `work` about each block of `puzzles`.
fn ask<'py, T: Default + Copy + Send>(
    puzzles: &Puzzles<'py>,
    options: &Keywords,
    work: impl Fn(&[[u8; 81]], &Options) -> Results<T> + Sync,
) -> Result<(Vec<T>, Report<'py>)> {
    let (rows, _) = puzzles.as_slice().map_err(PyErr::from)?.as_chunks();
    blocks::run(puzzles.py(), rows.len(), options, |block, options| work(&rows[block], options))
}

/// Replaces each block of `grids` with what `work` makes of it, given the index that it starts at.
fn replace<'py>(
    mut grids: Grids<'py>,
    first: u64,
    options: &Keywords,
    work: impl Fn(&[Grid], u64, &Options) -> Results<Grid> + Sync,
) -> Result<Report<'py>> {
    let py = grids.py();
    let (rows, _) = grids.as_slice_mut().map_err(PyErr::from)?.as_chunks_mut();
    let (_, report) = blocks::run(py, rows.len(), options, |block, options| {
        let first = first.wrapping_add(block.start as u64);
        let rows = &mut rows[block];
        let made = on_grids(rows, |grids| work(grids, first, options))?.into_iter().zip(rows);
        Ok(made.map(|(grid, row)| grid.map(|grid| *row = *grid.cells())).collect())
    })?;
    Ok(report)
}

/// The results that `fill` stores. They show a cancel, so that is no failure of the whole block.
fn stored<T>(
    count: usize,
    fill: impl FnOnce(&mut [sudoku::Result<T>]) -> sudoku::Result<()>,
) -> Results<T> {
    let mut results = Vec::from_iter((0..count).map(|_| Err(Error::Cancelled)));
    match fill(&mut results) {
        Ok(()) | Err(Error::Cancelled) => Ok(results),
        Err(error) => Err(error),
    }
}

#[pyfunction]
pub fn solve_batch(mut grids: Grids<'_>, options: Keywords) -> Answers<'_, bool> {
    let py = grids.py();
    let (rows, _) = grids.as_slice_mut().map_err(PyErr::from)?.as_chunks_mut();
    let (unique, report) = blocks::run(py, rows.len(), &options, |block, options| {
        stored(block.len(), |unique| solve::smallest_batch(&mut rows[block], unique, options))
    })?;
    Ok((unique.into_pyarray(py), report))
}

#[pyfunction]
pub fn count_batch(puzzles: Puzzles<'_>, limit: u64, options: Keywords) -> Answers<'_, u64> {
    let (counts, report) = ask(&puzzles, &options, |rows, options| {
        stored(rows.len(), |counts| solve::count_batch(rows, limit, counts, options))
    })?;
    Ok((counts.into_pyarray(puzzles.py()), report))
}

/// Each board's solution, or no cells if it failed, and whether that is its only one.
type Solutions<'py> = (Vec<Vec<u8>>, Bound<'py, PyArray1<bool>>, Report<'py>);

#[pyfunction]
pub fn solve_boards(
    py: Python<'_>,
    boards: Vec<Board>,
    options: Keywords,
) -> Result<Solutions<'_>> {
    let boards: Vec<_> = boards.into_iter().map(|board| board.0).collect();
    let mut solutions = vec![Vec::new(); boards.len()];
    let (unique, report) = blocks::run(py, boards.len(), &options, |block, options| {
        let results = shape::solve_batch(&boards[block.clone()], options)?;
        let unique = results.into_iter().zip(&mut solutions[block]).map(|(result, cells)| {
            let solved = result?;
            *cells = solved.solution.cells().to_vec();
            Ok(solved.is_unique)
        });
        Ok(unique.collect())
    })?;
    Ok((solutions, unique.into_pyarray(py), report))
}

#[pyfunction]
pub fn count_boards(
    py: Python<'_>,
    boards: Vec<Board>,
    limit: u64,
    options: Keywords,
) -> Answers<'_, u64> {
    let boards: Vec<_> = boards.into_iter().map(|board| board.0).collect();
    let (counts, report) = blocks::run(py, boards.len(), &options, |block, options| {
        shape::count_batch(&boards[block], limit, options)
    })?;
    Ok((counts.into_pyarray(py), report))
}

#[pyfunction]
pub fn is_minimal_batch(
    puzzles: Puzzles<'_>,
    symmetry: usize,
    options: Keywords,
) -> Answers<'_, bool> {
    let (minimal, report) = ask(&puzzles, &options, |rows, options| {
        on_grids(rows, |grids| generate::is_minimal_batch(grids, Symmetry::ALL[symmetry], options))
    })?;
    Ok((minimal.into_pyarray(puzzles.py()), report))
}

#[pyfunction]
pub fn rate_batch(puzzles: Puzzles<'_>, options: Keywords) -> Answers<'_, u64> {
    let (ratings, report) = ask(&puzzles, &options, |rows, options| {
        let ratings = on_grids(rows, |grids| logic::rate_batch(grids, options))?;
        Ok(ratings.into_iter().map(|rating| rating.map(|rating| numbers_of(&rating))).collect())
    })?;
    Ok((ratings.into_flattened().into_pyarray(puzzles.py()), report))
}

#[pyfunction]
pub fn effort_batch(puzzles: Puzzles<'_>, options: Keywords) -> Answers<'_, u32> {
    let (efforts, report) = ask(&puzzles, &options, |rows, options| {
        on_grids(rows, |grids| logic::effort_batch(grids, options))
    })?;
    Ok((efforts.into_pyarray(puzzles.py()), report))
}

#[pyfunction]
pub fn generate_boards<'py>(
    py: Python<'py>,
    count: usize,
    order: &Order,
    seed: u64,
    first: u64,
    options: Keywords,
) -> Result<(Vec<Option<Made>>, Report<'py>)> {
    let Order { order, shape } = order;
    let mut boards = Vec::new();
    boards.try_reserve_exact(count).map_err(Error::from)?;
    let (_, report) = blocks::run(py, count, &options, |block, options| {
        let first = first.wrapping_add(block.start as u64);
        let results = generate::board_batch(shape, order, seed, first, block.len(), options)?;
        boards.extend(results.iter().map(|made| made.as_ref().ok().map(plain_made)));
        Ok(results.into_iter().map(|made| made.map(drop)).collect())
    })?;
    boards.resize_with(count, || None);
    Ok((boards, report))
}

#[pyfunction]
pub fn generate_batch<'py>(
    grids: Grids<'py>,
    order: &Order,
    seed: u64,
    first: u64,
    options: Keywords,
) -> Result<Report<'py>> {
    replace(grids, first, &options, |grids, first, options| {
        generate::puzzle_batch(&order.order, seed, first, grids.len(), options)
    })
}

#[pyfunction]
pub fn minimize_batch(
    grids: Grids<'_>,
    symmetry: usize,
    seed: u64,
    first: u64,
    options: Keywords,
) -> Result<Report<'_>> {
    replace(grids, first, &options, |grids, first, options| {
        generate::minimize_batch(grids, Symmetry::ALL[symmetry], seed, first, options)
    })
}

#[pyfunction]
pub fn shuffle_batch(
    grids: Grids<'_>,
    seed: u64,
    first: u64,
    options: Keywords,
) -> Result<Report<'_>> {
    replace(grids, first, &options, |grids, first, options| {
        symmetry::shuffle_batch(grids, seed, first, options)
    })
}

#[pyfunction]
pub fn canonical_batch(grids: Grids<'_>, options: Keywords) -> Result<Report<'_>> {
    replace(grids, 0, &options, |grids, _, options| symmetry::canonical_batch(grids, options))
}
