//! A step, as plain data.

use pyo3::prelude::*;
use sudoku::document::StepRecord;
use sudoku::logic::{self, Candidate, Message};
use sudoku::render::Reveal;
use sudoku::shape::{SYMBOLS, Shape};
use sudoku::words;

use crate::json::json;
use crate::language::Language;
use crate::places::{Place, house_of, place_of};
use crate::rules::Rules;
use crate::values::bytes_of;

/// A digit in a cell.
pub type Mark = (Place, u8);

/// A role with its houses, cells and candidates.
type Part = (&'static str, Vec<(&'static str, u8)>, Vec<Place>, Vec<Mark>);

pub fn mark_of(candidate: &Candidate) -> Mark {
    (place_of(candidate.cell), candidate.digit)
}

fn part_of(part: &logic::Part) -> Part {
    let houses = part.houses.iter().copied().map(house_of).collect();
    let cells = part.cells.iter().copied().map(place_of).collect();
    (part.role.name(), houses, cells, part.candidates.iter().map(mark_of).collect())
}

/// Nothing for the classic shape.
pub fn rules_of(shape: &Shape) -> Option<Rules> {
    (!shape.is_classic()).then(|| Rules(shape.clone()))
}

/// A step. Its attributes are plain data, and together they are what a Python `Step` pickles.
#[pyclass(frozen, module = "libsudoku._native")]
pub struct Step(pub logic::Step, pub words::Language);

impl Step {
    pub fn list(steps: Vec<logic::Step>, language: &Language) -> Vec<Self> {
        steps.into_iter().map(|step| Self(step, language.0.clone())).collect()
    }

    fn words(&self, message: &Message) -> String {
        self.1.display(message, SYMBOLS).to_string()
    }
}

#[pymethods]
impl Step {
    #[getter]
    fn technique(&self) -> &str {
        self.0.technique.name()
    }

    #[getter]
    fn name(&self) -> &str {
        self.1.technique(self.0.technique)
    }

    #[getter]
    fn family(&self) -> &str {
        self.0.technique.family().name()
    }

    #[getter]
    fn subtype(&self) -> Option<&str> {
        self.0.subtype
    }

    #[getter]
    fn tenths(&self) -> u8 {
        self.0.rating.tenths()
    }

    #[getter]
    fn nudge(&self) -> String {
        self.words(&self.0.nudge)
    }

    #[getter]
    fn explanation(&self) -> String {
        self.words(&self.0.explanation)
    }

    #[getter]
    fn eureka(&self) -> Option<String> {
        self.0.eureka.as_ref().map(|chain| self.words(chain))
    }

    #[getter]
    fn rules(&self) -> Option<Rules> {
        rules_of(self.0.grid.shape())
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
    fn reasons(&self) -> Vec<String> {
        self.0.links.iter().map(|link| link.reason.to_string()).collect()
    }

    #[getter]
    fn groups(&self) -> Vec<[Option<usize>; 2]> {
        self.0.links.iter().map(|link| link.groups).collect()
    }

    #[getter]
    fn focus(&self) -> Part {
        part_of(&self.0.focus)
    }

    #[getter]
    fn parts(&self) -> Vec<Part> {
        self.0.parts.iter().map(part_of).collect()
    }

    #[getter]
    fn json(&self) -> String {
        json(&StepRecord::new(&self.0, Reveal::Answer, None, &self.1))
    }
}
