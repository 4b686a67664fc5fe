//! Reading and writing puzzles.

use serde::Serialize;
use sudoku::Error;
use sudoku::document::SavedGame;
use sudoku::export::{Export, Format};
use sudoku::render::{self, Style};
use wasm_bindgen::prelude::*;

use super::game::{self, Game, Input};
use super::json::{List, json};
use crate::error::Result;

fn saved(Game { puzzle, position }: Game) -> String {
    SavedGame::new(&position, puzzle.symbols.as_deref(), puzzle.title.as_deref()).to_string()
}

#[wasm_bindgen]
pub fn read(input: &Input) -> Result<String> {
    Ok(saved(Game::read(input)?))
}

#[wasm_bindgen(js_name = readAll)]
pub fn read_all(text: &str, games: &List) -> Result<()> {
    let mut reader = game::reader()?;
    reader.feed(text.as_bytes())?;
    reader.finish();
    for puzzle in reader {
        games.push(&saved(puzzle?.into()));
    }
    Ok(())
}

#[wasm_bindgen]
pub fn layout(input: &Input) -> Result<String> {
    #[derive(Serialize)]
    struct Layout<'a> {
        size: usize,
        symbols: &'a str,
        givens: &'a [u8],
    }

    let game = Game::read(input)?;
    let board = game.board();
    Ok(json(&Layout { size: board.shape().size(), symbols: game.symbols(), givens: board.cells() }))
}

#[wasm_bindgen]
pub fn format(input: &Input, style: &str) -> Result<String> {
    let game = Game::read(input)?;
    let Game { puzzle, .. } = &game;
    let export = Export { title: puzzle.title.as_deref(), ..Export::new(&puzzle.board) };
    let view = render::Board::of(&puzzle.board).with_symbols(game.symbols())?;
    Ok(match style {
        "line" => render::line_of(&puzzle.board, Some(game.symbols())),
        "grid" => view.display(Style::Grid).to_string(),
        "wide" => view.display(Style::Wide).to_string(),
        "json" => json(&game::document(puzzle)),
        "fpuzzles" => export.write(Format::Fpuzzles)?,
        "link" => export.write(Format::Link)?,
        _ => Err(Error::BadArgument("a style is line, grid, wide, json, fpuzzles or link"))?,
    })
}
