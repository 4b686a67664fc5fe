//! Calling Python code, in a way that survives the interpreter's exit.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

#[cfg(not(unix))]
use pyo3::ffi::PyObject_CallObject;

#[cfg(unix)]
unsafe extern "C-unwind" {
    fn PyObject_CallObject(
        callable: *mut pyo3::ffi::PyObject,
        arguments: *mut pyo3::ffi::PyObject,
    ) -> *mut pyo3::ffi::PyObject;
}

struct ParkOnUnwind;

impl Drop for ParkOnUnwind {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

/// Calls `callable`. All Python code that this module runs must go through here.
///
/// At exit, CPython before 3.14 ends a daemon thread with `pthread_exit` when it next asks for the
/// GIL, and unwinding through Rust aborts the process. So the thread is parked, as later versions
/// do. PyO3 does that only where it asks for the GIL itself.
pub fn call<'py>(
    callable: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    let arguments = arguments.into_pyobject(callable.py())?;
    let guard = ParkOnUnwind;
    // SAFETY: the thread is attached, and both objects are alive. The second is a tuple.
    let result = unsafe { PyObject_CallObject(callable.as_ptr(), arguments.as_ptr()) };
    std::mem::forget(guard);
    // SAFETY: the call gives a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(callable.py(), result) }
}
