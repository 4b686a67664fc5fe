//! A puzzle with all its rules, for other programs.

use pyo3::prelude::*;
use sudoku::export::Export;

use crate::error::Result;
use crate::values::Board;

#[pyfunction]
pub fn export(
    py: Python,
    board: Board,
    format: &str,
    title: Option<&str>,
    solution: Option<Board>,
) -> Result<String> {
    let export = Export { board: &board.0, title, solution: solution.as_ref().map(|one| &one.0) };
    Ok(py.detach(|| export.write(format.parse()?))?)
}
