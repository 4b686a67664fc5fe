//! Hints, moves, steps and ratings.

use serde::Serialize;
use sudoku::document::{MistakeRecord, Moves, RatingRecord, Status, StepRecord};
use sudoku::logic::{self, Candidate, Hint, Mistake, Question, Step, Strategy, Techniques};
use sudoku::render::Reveal;
use sudoku::{Cell, Error};
use wasm_bindgen::prelude::*;

use super::game::{Game, Input, read};
use super::json::json;
use super::limits::Limits;
use super::names::{named, named_if_any};
use super::picture::{Appearance, Painter, Picture};
use crate::error::Result;

#[wasm_bindgen]
extern "C" {
    /// The options of `hint`, of which `steps` has some.
    #[wasm_bindgen(extends = Limits, extends = Appearance)]
    pub type Request;
    #[wasm_bindgen(method, getter)]
    fn strategy(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn without(this: &Request) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn pictures(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn messages(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn reveal(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn techniques(this: &Request) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn cell(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn all(this: &Request) -> bool;
}

fn techniques_of(names: Vec<String>) -> Result<Techniques> {
    names.iter().try_fold(Techniques::NONE, |set, name| Ok(set | named(name)?))
}

fn strategy_of(request: &Request) -> Result<Strategy> {
    let strategy: Strategy = named_if_any(request.strategy())?.unwrap_or_default();
    Ok(strategy.without(techniques_of(request.without().unwrap_or_default())?))
}

fn question_of(request: &Request) -> Result<Question> {
    const NO_CELL: Error = Error::BadArgument("a cell is written as in r4c7");
    Ok(Question {
        all: request.all(),
        cell: request.cell().map(|name| Cell::named(&name).ok_or(NO_CELL)).transpose()?,
        techniques: request.techniques().map(techniques_of).transpose()?,
    })
}

#[derive(Serialize)]
struct ShownStep {
    #[serde(flatten)]
    record: StepRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
}

fn show(
    steps: &[Step],
    reveal: Reveal,
    painter: &Painter,
    request: &Request,
) -> Result<Vec<ShownStep>> {
    let record_of = if request.messages() { StepRecord::new } else { StepRecord::without_messages };
    let draws = request.pictures();
    let show = |step| {
        let record = record_of(step, reveal, Some(painter.game.symbols()), &painter.language);
        Ok(ShownStep { record, picture: draws.then(|| painter.step(step, reveal)).transpose()? })
    };
    steps.iter().map(show).collect()
}

#[derive(Serialize)]
struct HintRecord {
    status: Status,
    text: String,
    steps: Vec<ShownStep>,
    mistakes: Vec<MistakeRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Moves>,
}

#[wasm_bindgen]
pub fn hint(input: &Input, request: &Request) -> Result<String> {
    let game = Game::read(input)?;
    let painter = Painter::new(&game, request.as_ref())?;
    let reveal = named_if_any(request.reveal())?.unwrap_or(Reveal::Answer);
    let strategy = strategy_of(request)?;
    let question = question_of(request)?;
    let (status, mut steps, mistakes) =
        match request.run(|options| strategy.ask(&game.position, &question, options))? {
            Hint::Steps(steps) => (Status::Steps, steps, Vec::new()),
            Hint::Mistakes(mistakes) => (Status::Mistakes, Vec::new(), mistakes),
            Hint::Solved => (Status::Solved, Vec::new(), Vec::new()),
        };
    // A later step would give away the answer to the first.
    if reveal != Reveal::Answer && !question.all {
        steps.truncate(1);
    }

    let wrong = Vec::from_iter(mistakes.iter().map(|mistake| mistake.candidate().cell));
    let draws_position = request.pictures() && steps.is_empty();
    let has_moves = reveal == Reveal::Answer && !steps.is_empty();
    let record = |&mistake| MistakeRecord::new(mistake, Some(game.symbols()), &painter.language);
    Ok(json(&HintRecord {
        status,
        text: text_of(status, &steps, &mistakes, reveal, &painter),
        steps: show(&steps, reveal, &painter, request)?,
        mistakes: mistakes.iter().map(record).collect(),
        picture: draws_position.then(|| painter.position(&wrong)).transpose()?,
        after: has_moves.then(|| moves_after(&steps, &game)).transpose()?,
    }))
}

/// All that a hint tells the player at this stage.
fn text_of(
    status: Status,
    steps: &[Step],
    mistakes: &[Mistake],
    reveal: Reveal,
    Painter { game, language, .. }: &Painter,
) -> String {
    let words = |message: &_| language.display(message, game.symbols()).to_string();
    let of_step =
        |step: &Step| words(if reveal == Reveal::Answer { &step.explanation } else { &step.nudge });
    let sentences: Vec<_> = match status {
        Status::Solved => vec![language.text("hint.solved").into()],
        Status::Mistakes => mistakes.iter().map(|mistake| words(&mistake.message())).collect(),
        _ if steps.is_empty() => vec![language.text("hint.no-step").into()],
        _ => steps.iter().map(of_step).collect(),
    };
    sentences.join(language.text("join.lines"))
}

#[wasm_bindgen]
pub fn enter(input: &Input, index: usize, digit: u8) -> Result<String> {
    let Game { mut position, .. } = Game::read(input)?;
    if index >= position.entries.len() {
        return Err(Error::BadArgument("the board has no such cell").into());
    }
    position.enter(Candidate { cell: position.givens.shape().cell(index), digit })?;
    Ok(json(&Moves::from(&position)))
}

fn moves_after(steps: &[Step], game: &Game) -> Result<Moves> {
    let mut position = game.position.clone();
    steps.iter().try_for_each(|step| position.apply(step))?;
    Ok(Moves::from(&position))
}

#[wasm_bindgen]
pub fn steps(text: &str, request: &Request) -> Result<String> {
    let game = Game::from(read(text)?);
    let painter = Painter::new(&game, request.as_ref())?;
    let strategy = strategy_of(request)?;
    let steps = request.run(|options| strategy.steps(game.board(), options))?;
    Ok(json(&show(&steps, Reveal::Answer, &painter, request)?))
}

#[wasm_bindgen]
pub fn rate(text: &str, limits: &Limits) -> Result<String> {
    let board = &read(text)?.board;
    let rating = limits.run(|options| logic::rate(board, options))?;
    Ok(json(&RatingRecord::new(&rating, None)))
}

#[wasm_bindgen]
pub fn effort(text: &str, limits: &Limits) -> Result<u32> {
    let board = &read(text)?.board;
    Ok(limits.run(|options| logic::effort(board, options))?)
}
