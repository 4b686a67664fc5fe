//! The ways out for results: JSON, and arrays of strings.

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An array of the caller's. A long result goes there item by item, since a module's memory
    /// never shrinks.
    #[wasm_bindgen(js_name = Array, typescript_type = "string[]")]
    pub type List;
    #[wasm_bindgen(method)]
    pub fn push(this: &List, item: &str);
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings")
}
