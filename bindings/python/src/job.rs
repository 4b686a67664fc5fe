//! Running a long job without the GIL: its keywords, its callbacks and Ctrl-C.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use sudoku::Options;

use crate::error::Result;
use crate::interpreter::call;

/// Python sees Ctrl-C only with the GIL, and taking that from a busy thread costs milliseconds.
const REPORTS_PER_SIGNAL_CHECK: u64 = 16;

/// An argument that must fit an unsigned 64-bit integer.
#[pyfunction]
pub fn natural(name: &str, value: &Bound<PyAny>, least: u64) -> PyResult<u64> {
    match value.extract() {
        Ok(number) if number >= least => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => Err(error),
        _ => Err(PyValueError::new_err(format!(
            "{name} is {value}, but must be at least {least} and below 2**64"
        ))),
    }
}

/// The keywords of `Options` in `_options.py`.
#[derive(Default)]
pub struct Keywords {
    threads: usize,
    timeout: Option<Duration>,
    progress: Option<Py<PyAny>>,
}

impl FromPyObject<'_, '_> for Keywords {
    type Error = PyErr;

    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        let mut keywords = Self::default();
        let given = given.cast::<PyDict>()?;
        if given.is_empty() {
            return Ok(keywords);
        }
        for (name, value) in given.iter() {
            match name.extract()? {
                "threads" => keywords.threads = natural("threads", &value, 0)?.try_into()?,
                "timeout" | "progress" if value.is_none() => {}
                "timeout" => keywords.timeout = timeout(value.extract()?)?,
                "progress" => keywords.progress = Some(value.unbind()),
                _ => return Err(PyTypeError::new_err(format!("unexpected keyword '{name}'"))),
            }
        }
        Ok(keywords)
    }
}

fn timeout(seconds: f64) -> PyResult<Option<Duration>> {
    if seconds >= 0.0 {
        // One that is too long for a `Duration` is none.
        return Ok(Duration::try_from_secs_f64(seconds.max(0.001)).ok());
    }
    let message = format!("timeout is {seconds}, but must be None or seconds from 0 up");
    Err(PyValueError::new_err(message))
}

impl Keywords {
    /// Whether the caller gave none that could stop the job.
    pub fn never_stop(&self) -> bool {
        self.timeout.is_none() && self.progress.is_none()
    }

    /// Runs `work` without the GIL, until it ends or a keyword or Ctrl-C stops it.
    pub fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Options) -> sudoku::Result<T> + Send,
    ) -> Result<T> {
        self.run_with_callbacks(py, |options, _| work(options))
    }

    /// As [`Self::run`], for work that calls Python too.
    pub fn run_with_callbacks<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Options, &Callbacks) -> sudoku::Result<T> + Send,
    ) -> Result<T> {
        let (result, raised) = py.detach(|| {
            let callbacks = Callbacks::default();
            let progress = |done, total| match &self.progress {
                Some(progress) => callbacks.goes_on(progress, (done, total)),
                None => callbacks.check_signals(),
            };
            let options = Options {
                threads: self.threads,
                timeout: self.timeout,
                progress: Some(&progress),
                clock: None,
            };
            (work(&options, &callbacks), callbacks.raised.into_inner())
        });
        match raised {
            Some(error) => Err(error.into()),
            None => Ok(result?),
        }
    }
}

/// The way back into Python from a running job.
#[derive(Default)]
pub struct Callbacks {
    /// An exception cannot pass through the library, so it waits here for the job to end.
    raised: OnceCell<PyErr>,
    reports: Cell<u64>,
}

impl Callbacks {
    /// Calls `callback`, and says whether the job goes on: it does after `None` or a true value.
    pub fn goes_on<A>(&self, callback: &Py<PyAny>, arguments: A) -> bool
    where
        A: for<'py> IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
    {
        let answer = self.attach(|py| {
            // A callback that is written in C never looks for signals itself.
            py.check_signals()?;
            let answer = call(callback.bind(py), arguments)?;
            Ok(answer.is_none() || answer.is_truthy()?)
        });
        answer.unwrap_or(false)
    }

    fn check_signals(&self) -> bool {
        self.reports.set(self.reports.get() + 1);
        !self.reports.get().is_multiple_of(REPORTS_PER_SIGNAL_CHECK)
            || self.attach(|py| py.check_signals().map(|()| true)).unwrap_or(true)
    }

    /// What `ask` says, or `false` once anything has raised, or nothing if Python is exiting.
    fn attach(&self, ask: impl FnOnce(Python) -> PyResult<bool>) -> Option<bool> {
        if self.raised.get().is_some() {
            return Some(false);
        }
        let answer = Python::try_attach(ask)?;
        Some(answer.map_err(|error| self.raised.set(error)).unwrap_or(false))
    }
}
