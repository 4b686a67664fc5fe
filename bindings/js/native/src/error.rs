//! The library's errors, as the exceptions of `errors.js`.

use sudoku::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorNamed)]
    fn error_named(name: &str, message: &str) -> JsValue;
    #[wasm_bindgen(js_name = textError)]
    fn text_error(message: &str, line: u32, column: usize) -> JsValue;
    #[wasm_bindgen(js_name = conflictError)]
    fn conflict_error(message: &str, cells: &str) -> JsValue;
}

pub type Result<T> = std::result::Result<T, Exception>;

/// What `?` makes of an error, and the glue throws.
pub struct Exception(JsValue);

impl Exception {
    /// One of the class with this name.
    pub fn named(class: &str, message: &str) -> Self {
        Self(error_named(class, message))
    }
}

impl From<Exception> for JsValue {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}

impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        let message = &error.to_string();
        let class = match error {
            Error::BadText(text) => {
                return Self(text_error(message, text.line as u32, text.column));
            }
            Error::Conflict(conflict) => {
                let cells: String =
                    conflict.cells().iter().map(|cell| format!("{cell} ")).collect();
                return Self(conflict_error(message, &cells));
            }
            Error::NoSolution => "NoSolutionError",
            Error::Multiple | Error::UnreadRules => "MultipleSolutionsError",
            Error::Cancelled => "CancelledError",
            Error::Limit | Error::NoMemory => "LimitError",
            _ => "ArgumentError",
        };
        Self::named(class, message)
    }
}
