//! Boards and steps as SVG.

use serde::Serialize;
use sudoku::Cell;
use sudoku::logic::Step;
use sudoku::render::{CELL, Drawing, Lesson, Rectangle, Reveal, Theme};
use sudoku::words::Language;
use wasm_bindgen::prelude::*;

use super::game::{Game, Input};
use super::json::json;
use crate::error::Result;

#[wasm_bindgen]
extern "C" {
    /// The options of any call that has words or pictures.
    pub type Appearance;
    #[wasm_bindgen(method, getter)]
    fn theme(this: &Appearance) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Appearance) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn captions(this: &Appearance) -> bool;
}

#[derive(Serialize)]
pub struct Picture {
    svg: String,
    width: i32,
    height: i32,
    grid: Square,
}

#[derive(Serialize)]
struct Square {
    left: i32,
    top: i32,
    side: i32,
}

/// Draws one game, in one theme and language.
pub struct Painter<'a> {
    pub game: &'a Game,
    pub language: Language,
    theme: Theme,
    has_captions: bool,
}

impl<'a> Painter<'a> {
    pub fn new(game: &'a Game, appearance: &Appearance) -> Result<Self> {
        let theme = appearance.theme().map_or(Ok(Theme::LIGHT), |text| text.parse())?;
        let language = match appearance.language() {
            // Each line of a language file has this sign, and no code does.
            Some(file) if file.contains('=') => Language::parse(file)?,
            code => Language::built_in(code.as_deref().unwrap_or("en"))?.clone(),
        };
        Ok(Self { game, language, theme, has_captions: appearance.captions() })
    }

    /// The position, with these cells shown as wrong.
    pub fn position(&self, wrong: &[Cell]) -> Result<Picture> {
        let wrong = Vec::from_iter(wrong.iter().map(|&cell| self.game.board().shape().index(cell)));
        let view = self.game.view()?.in_language(&self.language).flagging(&wrong);
        let view = self.game.puzzle.title.as_deref().map_or(view, |title| view.titled(title));
        Ok(self.picture(&view.drawing()?))
    }

    pub fn step(&self, step: &Step, reveal: Reveal) -> Result<Picture> {
        let view = self.game.view()?.in_language(&self.language);
        let lesson = Lesson::new(step, Some(view), reveal);
        let lesson = if self.has_captions { lesson } else { lesson.without_caption() };
        Ok(self.picture(&lesson.drawing()?))
    }

    fn picture(&self, drawing: &Drawing) -> Picture {
        let Rectangle { corner, width, height } = drawing.bounds;
        let side = CELL * self.game.board().shape().size() as i32;
        let grid = Square { left: -corner.x, top: -corner.y, side };
        Picture { svg: drawing.svg(&self.theme).to_string(), width, height, grid }
    }
}

#[wasm_bindgen]
pub fn draw(input: &Input, shows_conflicts: bool, appearance: &Appearance) -> Result<String> {
    let game = Game::read(input)?;
    let conflicts = if shows_conflicts { game.position.conflicts()? } else { Vec::new() };
    let wrong = Vec::from_iter(conflicts.iter().flat_map(|conflict| conflict.cells()));
    Ok(json(&Painter::new(&game, appearance)?.position(&wrong)?))
}
