//! A puzzle from its text, and a player's moves in it.

use sudoku::document::Document;
use sudoku::logic::Position;
use sudoku::read::{Expect, Puzzle, Reader};
use sudoku::shape::{Board, SYMBOLS};
use sudoku::{Digits, Grid, render};
use wasm_bindgen::prelude::*;

use crate::error::Result;

#[wasm_bindgen]
extern "C" {
    /// What `input.js` makes of a puzzle or a game.
    pub type Input;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Input) -> String;
    #[wasm_bindgen(method, getter)]
    fn entries(this: &Input) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn marks(this: &Input) -> Option<Vec<Digits>>;
    #[wasm_bindgen(method, getter)]
    fn notes(this: &Input) -> Option<String>;
}

pub fn reader() -> Result<Reader> {
    Ok(Reader::with(Expect::default())?)
}

pub fn read(text: &str) -> Result<Puzzle> {
    // To set up a reader takes longer than to solve most puzzles.
    match text.parse::<Grid>() {
        Ok(grid) => Ok(Puzzle::new(1, grid.into())),
        Err(_) => Ok(reader()?.one(text)?),
    }
}

pub fn document(puzzle: &Puzzle) -> Document {
    let mut document = Document::new(&puzzle.board, puzzle.symbols.as_deref());
    document.title = puzzle.title.as_deref().map(String::from);
    document
}

pub struct Game {
    pub puzzle: Puzzle,
    pub position: Position,
}

impl Game {
    /// The game that the text of `input` holds, with any moves that it has beside that text.
    pub fn read(input: &Input) -> Result<Self> {
        let Self { puzzle, mut position } = read(&input.text())?.into();
        position.entries = input.entries().unwrap_or(position.entries);
        position.marks = input.marks().or(position.marks);
        if let Some(notes) = input.notes() {
            position.notes = notes.parse()?;
        }
        position.check_fit()?;
        Ok(Self { puzzle, position })
    }

    pub fn symbols(&self) -> &str {
        self.puzzle.symbols.as_deref().unwrap_or(&SYMBOLS[..self.board().shape().size()])
    }

    pub fn board(&self) -> &Board {
        &self.puzzle.board
    }

    /// Its givens, entries and marks, to be written or drawn.
    pub fn view(&self) -> Result<render::Board<'_>> {
        Ok(render::Board::of_position(&self.position)?.with_symbols(self.symbols())?)
    }
}

impl From<Puzzle> for Game {
    fn from(mut puzzle: Puzzle) -> Self {
        let saved = puzzle.position.take();
        let position =
            saved.map_or_else(|| Position::new(&puzzle.board), |saved| as_played(*saved));
        Self { puzzle, position }
    }
}

/// The reader repeats the givens among the entries, and marks every cell. A player does neither.
fn as_played(mut position: Position) -> Position {
    let size = position.givens.shape().size();
    for (marks, &entry) in position.marks.iter_mut().flatten().zip(&position.entries) {
        if entry != 0 || marks.count_ones() as usize == size {
            *marks = 0;
        }
    }
    for (entry, &given) in position.entries.iter_mut().zip(position.givens.cells()) {
        if given != 0 {
            *entry = 0;
        }
    }
    position
}
