//! The functions behind `libsudoku/solve`, which has no room for the reader.

use sudoku::{Grid, render, solve};
use wasm_bindgen::prelude::*;

use crate::error::Result;

#[wasm_bindgen]
pub fn solve(line: &str, unique: bool) -> Result<String> {
    let grid: Grid = line.parse()?;
    let solution = if unique { solve::unique(&grid) } else { solve::any(&grid) }?;
    Ok(render::line(&solution).into_iter().map(char::from).collect())
}
