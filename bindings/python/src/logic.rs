//! Hints, mistakes, steps and ratings.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku::document::MistakeRecord;
use sudoku::logic::{self, Candidate, Hint, Level, Mistake, Position, Question, Rating};
use sudoku::logic::{Strategy, Technique, Techniques};
use sudoku::{Cell, Error, generate, render};

use crate::error::Result;
use crate::job::Keywords;
use crate::json::json;
use crate::language::Language;
use crate::rules::Rules;
use crate::step::{Mark, Step, mark_of, rules_of};
use crate::values::{Board, bytes_of, masks_from};

/// Whether a mistake is a wrong entry, and its digit.
type PlainMistake = (bool, Mark);

/// A puzzle, the bytes of a player's entries and marks, and the kind of their notes.
type Game<'a> = (Board, Option<&'a [u8]>, Option<&'a [u8]>, &'a str);

/// The name of a strategy, and those of the techniques and families to leave out.
type PlainStrategy<'a> = (Option<&'a str>, Vec<String>);

/// Whether all steps are asked for, and the names of a cell and of techniques and families.
type PlainQuestion<'a> = (bool, Option<&'a str>, Vec<String>);

/// The rules unless they are the classic ones, and the bytes of the givens, entries and marks.
type Exercise = (Option<Rules>, Vec<u8>, Vec<u8>, Vec<u8>);

fn plain_mistake(mistake: &Mistake) -> PlainMistake {
    (matches!(mistake, Mistake::WrongEntry(_)), mark_of(&mistake.candidate()))
}

/// What `name` stands for, or a `ValueError` that repeats it.
pub fn named<T: std::str::FromStr<Err = Error>>(name: &str) -> PyResult<T> {
    name.parse().map_err(|error| PyValueError::new_err(format!("'{name}': {error}")))
}

fn techniques_of(names: &[String]) -> PyResult<Techniques> {
    names.iter().try_fold(Techniques::NONE, |set, name| Ok(set | named(name)?))
}

fn strategy_of((name, without): PlainStrategy) -> PyResult<Strategy> {
    Ok(name.map_or(Ok(Strategy::default()), named)?.without(techniques_of(&without)?))
}

fn question_of((all, cell, techniques): PlainQuestion) -> PyResult<Question> {
    let on_board = |name| {
        Cell::named(name).ok_or_else(|| PyValueError::new_err(format!("'{name}' is not a cell")))
    };
    Ok(Question {
        all,
        cell: cell.map(on_board).transpose()?,
        techniques: (!techniques.is_empty()).then(|| techniques_of(&techniques)).transpose()?,
    })
}

fn position_of((givens, entries, marks, notes): Game) -> PyResult<Position> {
    let mut position = Position::new(givens.0);
    position.entries = entries.map_or(position.entries, <[u8]>::to_vec);
    position.marks = marks.map(masks_from);
    position.notes = named(notes)?;
    Ok(position)
}

/// The mistakes, the steps, and whether the board is solved.
#[pyfunction]
pub fn hint(
    py: Python,
    game: Game,
    strategy: PlainStrategy,
    question: PlainQuestion,
    language: &Language,
    options: Keywords,
) -> Result<(Vec<PlainMistake>, Vec<Step>, bool)> {
    let position = position_of(game)?;
    let strategy = strategy_of(strategy)?;
    let question = question_of(question)?;
    Ok(match options.run(py, |options| strategy.ask(&position, &question, options))? {
        Hint::Steps(steps) => (Vec::new(), Step::list(steps, language), false),
        Hint::Mistakes(mistakes) => {
            (mistakes.iter().map(plain_mistake).collect(), Vec::new(), false)
        }
        Hint::Solved => (Vec::new(), Vec::new(), true),
    })
}

/// The bytes of the entries and the marks after the step.
#[pyfunction]
pub fn apply(step: &Step, game: Game) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let mut position = position_of(game)?;
    position.apply(&step.0)?;
    Ok((position.entries, position.marks.as_deref().map(bytes_of)))
}

#[pyfunction]
pub fn mistake_json(plain: PlainMistake, language: &Language) -> String {
    let (is_entry, ((row, column), digit)) = plain;
    let kind = if is_entry { Mistake::WrongEntry } else { Mistake::StruckOut };
    let mistake = kind(Candidate { cell: Cell::at(row, column), digit });
    json(&MistakeRecord::new(mistake, None, &language.0))
}

#[pyfunction]
pub fn mistakes(py: Python, game: Game) -> Result<Vec<PlainMistake>> {
    let position = position_of(game)?;
    Ok(py.detach(|| position.mistakes())?.iter().map(plain_mistake).collect())
}

#[pyfunction]
pub fn steps(
    py: Python,
    board: Board,
    strategy: PlainStrategy,
    language: &Language,
    options: Keywords,
) -> Result<Vec<Step>> {
    let strategy = strategy_of(strategy)?;
    Ok(Step::list(options.run(py, |options| strategy.steps(board.0, options))?, language))
}

#[pyfunction]
pub fn trace(
    py: Python,
    board: Board,
    strategy: PlainStrategy,
    options: Keywords,
) -> Result<String> {
    let strategy = strategy_of(strategy)?;
    options.run(py, |options| Ok(render::trace(&strategy.steps(board.0, options)?, None)))
}

#[pyfunction]
pub fn practice(
    py: Python,
    technique: usize,
    seed: u64,
    index: u64,
    attempts: Option<u64>,
    options: Keywords,
) -> Result<Exercise> {
    let attempts = attempts.unwrap_or(generate::Order::DEFAULT_ATTEMPTS);
    let Position { givens, entries, marks, .. } = options.run(py, |options| {
        generate::practice(Technique::ALL[technique], seed, index, attempts, options)
    })?;
    let marks = bytes_of(&marks.unwrap_or_default());
    Ok((rules_of(givens.shape()), givens.cells().to_vec(), entries, marks))
}

#[pyfunction]
pub fn rate(py: Python, board: Board, options: Keywords) -> Result<[u64; 6]> {
    Ok(numbers_of(&options.run(py, |options| logic::rate(board.0, options))?))
}

#[pyfunction]
pub fn effort(py: Python, board: Board, options: Keywords) -> Result<u32> {
    options.run(py, |options| logic::effort(board.0, options))
}

/// ER, EP and ED in tenths; the level and the hardest technique by their places in the library's
/// lists, counted from 1; and the techniques, with a bit for each place from 0.
pub fn numbers_of(rating: &Rating) -> [u64; 6] {
    let [er, ep, ed] = [rating.er, rating.ep, rating.ed].map(|rating| rating.tenths().into());
    let level = Level::ALL.iter().position(|&level| level == rating.level());
    let hardest = Technique::ALL.iter().position(|&technique| Some(technique) == rating.hardest);
    let [level, hardest] = [level, hardest].map(|place| place.map_or(0, |place| place as u64 + 1));
    let used =
        Technique::ALL.iter().enumerate().filter(|&(_, &one)| rating.techniques.contains(one));
    [er, ep, ed, level, hardest, used.map(|(place, _)| 1 << place).sum()]
}
