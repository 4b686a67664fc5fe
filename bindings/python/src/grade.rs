//! Grading answers.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArrayDyn};
use pyo3::prelude::*;
use sudoku::Error;
use sudoku::shape::{self, Board, Shape};

use crate::blocks::{self, Report};
use crate::error::Result;
use crate::job::Keywords;
use crate::rules::Rules;

/// Each answer's place among the grades, counted from 1. The arrays hold the cells of one board
/// after another, whose `rules` are the same for all, or are given for each.
#[pyfunction]
pub fn grade_batch<'py>(
    rules: Vec<PyRef<Rules>>,
    count: usize,
    puzzles: PyReadonlyArrayDyn<'py, u8>,
    answers: PyReadonlyArrayDyn<'py, u8>,
    options: Keywords,
) -> Result<(Bound<'py, PyArray1<u8>>, Report<'py>)> {
    let py = puzzles.py();
    let shapes: Vec<&Shape> = rules.iter().map(|rules| &rules.0).collect();
    let mut puzzles = puzzles.as_slice().map_err(PyErr::from)?;
    let mut answers = answers.as_slice().map_err(PyErr::from)?;
    let (grades, report) = blocks::run(py, count, &options, |block, options| {
        let mut boards = Vec::new();
        let mut cells = Vec::new();
        let mut refusals = Vec::new();
        for shape in block.map(|index| shapes[index % shapes.len()]) {
            let next = puzzles
                .split_off(..shape.cell_count())
                .zip(answers.split_off(..shape.cell_count()));
            let (givens, answer) = next.ok_or(Error::BadArgument("the arrays are too short"))?;
            let board = Board::new(shape, givens);
            refusals.push(board.as_ref().err().cloned());
            boards.push(board.unwrap_or_else(|_| Board::empty(shape)));
            cells.push(answer);
        }
        let grades = shape::grade_batch(&boards, &cells, options)?.into_iter().zip(refusals);
        Ok(grades
            .map(|(grade, refusal)| refusal.map_or(grade, Err).map(|grade| grade as u8 + 1))
            .collect())
    })?;
    Ok((grades.into_pyarray(py), report))
}
