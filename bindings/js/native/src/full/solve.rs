//! Solving, counting, listing and checking.

use serde::Serialize;
use sudoku::document::ConflictRecord;
use sudoku::render::line_of;
use sudoku::shape;
use wasm_bindgen::prelude::*;

use super::game::{Game, Input, read};
use super::json::{List, json};
use super::limits::Limits;
use crate::error::Result;

#[wasm_bindgen]
pub fn solve(text: &str, unique: bool, limits: &Limits) -> Result<String> {
    let puzzle = read(text)?;
    let solution = match puzzle.board.as_grid() {
        _ if unique => limits.run(|options| shape::unique(&puzzle.board, options))?,
        // To rule out a smaller solution would take half as long again.
        Some(grid) => sudoku::solve::any(grid)?.into(),
        None => limits.run(|options| shape::solve(&puzzle.board, options))?,
    };
    Ok(line_of(&solution, puzzle.symbols.as_deref()))
}

#[wasm_bindgen]
pub fn count(text: &str, limit: f64, limits: &Limits) -> Result<f64> {
    let puzzle = read(text)?;
    Ok(limits.run(|options| shape::count(&puzzle.board, limit as u64, options))? as f64)
}

#[wasm_bindgen]
pub fn solutions(text: &str, limit: f64, limits: &Limits, found: &List) -> Result<()> {
    let puzzle = read(text)?;
    let mut wanted = limit as u64;
    let visit = |solution: &shape::Board| {
        found.push(&line_of(solution, puzzle.symbols.as_deref()));
        wanted -= 1;
        wanted > 0
    };
    limits.run(|options| shape::enumerate(&puzzle.board, options, visit))?;
    Ok(())
}

#[wasm_bindgen]
pub fn check(input: &Input) -> Result<String> {
    #[derive(Serialize)]
    struct Checked {
        solved: bool,
        conflicts: Vec<ConflictRecord>,
    }

    let game = Game::read(input)?;
    let record =
        |conflict| ConflictRecord::new(conflict, game.board().shape(), Some(game.symbols()));
    let conflicts = game.position.conflicts()?;
    let solved = conflicts.is_empty() && game.position.is_full();
    Ok(json(&Checked { solved, conflicts: conflicts.iter().map(record).collect() }))
}
