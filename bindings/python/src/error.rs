//! The library's errors, as the statuses and exceptions of `_errors.py`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use sudoku::Error;

use crate::interpreter::call;
use crate::places::places_of;

pub type Result<T> = std::result::Result<T, Failure>;

/// What `?` makes of an error of either side.
pub enum Failure {
    Library(Error),
    Python(PyErr),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Python(error) => error,
            Failure::Library(error) => {
                Python::attach(|py| exception(py, &error).map_or_else(|e| e, Self::from_value))
            }
        }
    }
}

/// Its value in `Status`, or 5 for a bad argument, which no item of a batch has.
pub fn status(error: &Error) -> i32 {
    match error {
        Error::NoSolution => 1,
        Error::Multiple => 2,
        Error::Conflict(_) => 3,
        Error::BadCell { .. } => 4,
        Error::BadArgument(_) | Error::BadShape(_) | Error::BadTheme(_) => 5,
        Error::BadText(_) => 6,
        Error::Cancelled => 8,
        Error::Limit => 9,
        Error::NoMemory => 11,
        Error::UnreadRules => 13,
        _ => 10,
    }
}

pub fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Bound<'py, PyAny>> {
    static ERRORS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let errors =
        ERRORS.get_or_try_init(py, || py.import("libsudoku._errors").map(Bound::unbind))?;
    let maker = |name| errors.bind(py).getattr(name);
    let message = error.to_string();
    match error {
        Error::BadText(text) => call(&maker("text_error")?, (message, text.line, text.column)),
        Error::Conflict(conflict) => {
            let (cells, house) = places_of(conflict);
            call(&maker("conflict_error")?, (message, cells, house, conflict.digit))
        }
        _ => call(&maker("error_for")?, (message, status(error))),
    }
}
