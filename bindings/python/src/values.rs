//! Boards, in the plain forms in which they cross to Python.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sudoku::{Digits, Grid, shape};

use crate::error::Failure;
use crate::rules::Rules;

/// A board, from the bytes of a 9×9 grid, or from `(rules, cells or masks, whether masks)`.
pub struct Board(pub shape::Board);

impl FromPyObject<'_, '_> for Board {
    type Error = PyErr;

    #[inline]
    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        if given.is_exact_instance_of::<PyBytes>() {
            return Ok(Self(given.extract::<Givens>()?.0.into()));
        }
        let (rules, bytes, are_masks): (Bound<Rules>, Bound<PyBytes>, bool) = given.extract()?;
        let (shape, bytes) = (&rules.get().0, bytes.as_bytes());
        let board = match are_masks {
            true => shape::Board::from_marks(shape, &masks_from(bytes)),
            false => shape::Board::new(shape, bytes),
        };
        Ok(Self(board.map_err(Failure::from)?))
    }
}

/// A 9×9 grid, as its 81 bytes.
pub struct Givens(pub Grid);

impl FromPyObject<'_, '_> for Givens {
    type Error = PyErr;

    #[inline]
    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        let cells = given.cast::<PyBytes>()?.as_bytes().try_into()?;
        Ok(Self(Grid::new(cells).map_err(Failure::from)?))
    }
}

impl<'py> IntoPyObject<'py> for Givens {
    type Target = PyBytes;
    type Output = Bound<'py, PyBytes>;
    type Error = std::convert::Infallible;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        Ok(PyBytes::new(py, self.0.cells()))
    }
}

/// Pencil marks from the bytes of an `array("H")`.
pub fn masks_from(bytes: &[u8]) -> Vec<Digits> {
    bytes.as_chunks().0.iter().map(|&mask| Digits::from_ne_bytes(mask)).collect()
}

/// The bytes of an `array("H")` of pencil marks.
pub fn bytes_of(masks: &[Digits]) -> Vec<u8> {
    masks.iter().map(|mask| mask.to_ne_bytes()).collect::<Vec<_>>().into_flattened()
}
