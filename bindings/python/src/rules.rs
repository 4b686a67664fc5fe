//! The library's shape, which a Python `Shape` holds.

use pyo3::prelude::*;
use sudoku::document;
use sudoku::shape::{Constraint, Shape};

use crate::error::Result;
use crate::json::json;

#[pyclass(frozen, eq, hash, module = "libsudoku._native")]
#[derive(PartialEq, Hash)]
pub struct Rules(pub Shape);

#[derive(FromPyObject)]
enum Layout {
    Boxes(usize, usize),
    Labels(Vec<u8>),
}

#[pymethods]
impl Rules {
    #[new]
    fn new(layout: Layout, diagonals: bool, constraints: Vec<String>) -> Result<Self> {
        let shape = match layout {
            Layout::Boxes(width, height) => Shape::boxes(width, height)?,
            Layout::Labels(labels) => Shape::from_regions(&labels)?,
        };
        let stated = constraints.iter().map(|text| text.parse());
        let all = stated.chain(diagonals.then_some(Ok(Constraint::Diagonals)));
        Ok(Self(shape.with(all.collect::<sudoku::Result<Vec<_>>>()?)?))
    }

    fn __getnewargs__(&self) -> (&[u8], bool, Vec<String>) {
        let constraints = self.0.constraints().iter().map(json);
        (self.0.regions(), false, constraints.collect())
    }

    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    #[getter]
    fn box_size(&self) -> Option<(usize, usize)> {
        self.0.box_size()
    }

    #[getter]
    fn diagonals(&self) -> bool {
        self.0.has_diagonals()
    }

    #[getter]
    fn regions(&self) -> &[u8] {
        self.0.regions()
    }

    #[getter]
    fn json(&self) -> String {
        json(&document::Rules::new(&self.0, None))
    }
}
