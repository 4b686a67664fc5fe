//! Languages, and the techniques described in them.

use pyo3::prelude::*;
use sudoku::document::TechniqueRecord;
use sudoku::logic::Technique;
use sudoku::words;

use crate::error::Result;
use crate::json::json;

#[pyclass(frozen, module = "libsudoku._native")]
pub struct Language(pub words::Language);

#[pymethods]
impl Language {
    #[staticmethod]
    fn built_in(code: &str) -> Result<Self> {
        Ok(Self(words::Language::built_in(code)?.clone()))
    }

    #[staticmethod]
    fn parse(text: &[u8]) -> Result<Self> {
        Ok(Self(words::Language::parse(text)?))
    }

    #[getter]
    fn tag(&self) -> &str {
        self.0.tag()
    }

    /// The JSON list of all the techniques.
    fn techniques(&self) -> String {
        json(&Vec::from_iter(TechniqueRecord::all(&self.0)))
    }
}

/// The place in the library's list of the technique with this name or alias.
#[pyfunction]
pub fn technique_number(name: &str) -> Option<usize> {
    let named = name.parse().ok()?;
    Technique::ALL.iter().position(|&technique| technique == named)
}
