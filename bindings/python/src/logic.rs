//! Hints, mistakes, steps and ratings.

use pyo3::prelude::*;
use sudoku::Cell;
use sudoku::document::{Outcome, StepRecord};
use sudoku::logic::{self, Candidate, Hint, Level, Mistake, Position, Rating, Strategy, Technique};
use sudoku::render::Reveal;

use crate::error::Result;
use crate::job::Keywords;
use crate::json::json;
use crate::places::{Place, house_of, place_of};
use crate::rules::Rules;
use crate::values::{Board, bytes_of, masks_from};

/// A digit in a cell.
type Mark = (Place, u8);

/// Whether a mistake is a wrong entry, and its digit.
type Slip = (bool, Mark);

/// A puzzle, and the bytes of a player's entries and marks.
type Game<'a> = (Board, Option<&'a [u8]>, Option<&'a [u8]>);

fn mark_of(candidate: &Candidate) -> Mark {
    (place_of(candidate.cell), candidate.digit)
}

fn slip_of(mistake: &Mistake) -> Slip {
    (matches!(mistake, Mistake::WrongEntry(_)), mark_of(&mistake.candidate()))
}

fn position_of((givens, entries, marks): Game) -> Position {
    let mut position = Position::new(givens.0);
    position.entries = entries.map_or(position.entries, <[u8]>::to_vec);
    position.marks = marks.map(masks_from);
    position
}

/// A step. Its attributes are plain data, and together they are what a Python `Step` pickles.
#[pyclass(frozen, module = "libsudoku._native")]
pub struct Step(pub logic::Step);

#[pymethods]
impl Step {
    #[getter]
    fn technique(&self) -> &str {
        self.0.technique.name()
    }

    #[getter]
    fn tenths(&self) -> u8 {
        self.0.rating.tenths()
    }

    #[getter]
    fn nudge(&self) -> String {
        self.0.nudge.to_string()
    }

    #[getter]
    fn explanation(&self) -> String {
        self.0.explanation.to_string()
    }

    /// Nothing for the classic shape.
    #[getter]
    fn rules(&self) -> Option<Rules> {
        Some(self.0.grid.shape()).filter(|shape| !shape.is_classic()).cloned().map(Rules)
    }

    #[getter]
    fn grid(&self) -> &[u8] {
        self.0.grid.cells()
    }

    #[getter]
    fn marks(&self) -> Vec<u8> {
        bytes_of(&self.0.marks)
    }

    #[getter]
    fn placements(&self) -> Vec<Mark> {
        self.0.placements.iter().map(mark_of).collect()
    }

    #[getter]
    fn eliminations(&self) -> Vec<Mark> {
        self.0.eliminations.iter().map(mark_of).collect()
    }

    #[getter]
    fn candidates(&self) -> Vec<Mark> {
        self.0.candidates().iter().map(mark_of).collect()
    }

    #[getter]
    fn cells(&self) -> Vec<Place> {
        self.0.cells().into_iter().map(place_of).collect()
    }

    #[getter]
    fn houses(&self) -> Vec<(&'static str, u8)> {
        self.0.houses().into_iter().map(house_of).collect()
    }

    #[getter]
    fn links(&self) -> Vec<(Mark, bool, Mark, bool, u8)> {
        let plain = |&logic::Link { from, to, branch, .. }| {
            (mark_of(&from.candidate), from.on, mark_of(&to.candidate), to.on, branch)
        };
        self.0.links.iter().map(plain).collect()
    }

    #[getter]
    fn json(&self) -> String {
        json(&StepRecord::new(&self.0, Reveal::Answer, None))
    }
}

#[pyfunction]
pub fn hint(
    py: Python,
    game: Game,
    strategy: usize,
    options: Keywords,
) -> Result<(Vec<Slip>, Vec<Step>)> {
    let position = position_of(game);
    Ok(match options.run(py, |options| Strategy::ALL[strategy].hint(&position, options))? {
        Hint::Steps(steps) => (Vec::new(), steps.into_iter().map(Step).collect()),
        Hint::Mistakes(mistakes) => (mistakes.iter().map(slip_of).collect(), Vec::new()),
        Hint::Solved => Default::default(),
    })
}

/// The JSON of a hint with these mistakes, or else with a list of steps that is left empty.
#[pyfunction]
pub fn hint_json(mistakes: Vec<Slip>, has_steps: bool) -> String {
    let mistake_of = |&(is_entry, ((row, column), digit)): &Slip| {
        let candidate = Candidate { cell: Cell::at(row, column), digit };
        if is_entry { Mistake::WrongEntry(candidate) } else { Mistake::StruckOut(candidate) }
    };
    let hint = match (has_steps, mistakes.is_empty()) {
        (true, _) => Hint::Steps(Vec::new()),
        (false, false) => Hint::Mistakes(mistakes.iter().map(mistake_of).collect()),
        (false, true) => Hint::Solved,
    };
    json(&Outcome::of_hint(&hint, Reveal::Answer, None))
}

#[pyfunction]
pub fn mistakes(py: Python, game: Game) -> Result<Vec<Slip>> {
    let position = position_of(game);
    Ok(py.detach(|| position.mistakes())?.iter().map(slip_of).collect())
}

#[pyfunction]
pub fn steps(py: Python, board: Board, strategy: usize, options: Keywords) -> Result<Vec<Step>> {
    let steps = options.run(py, |options| Strategy::ALL[strategy].steps(board.0, options))?;
    Ok(steps.into_iter().map(Step).collect())
}

#[pyfunction]
pub fn rate(py: Python, board: Board, options: Keywords) -> Result<[u64; 6]> {
    Ok(numbers_of(&options.run(py, |options| logic::rate(board.0, options))?))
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
