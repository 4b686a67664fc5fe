//! What may stop a long job: `timeout` and `onProgress`.

use std::time::Duration;

use sudoku::Options;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The options of any call that may take long.
    pub type Limits;
    #[wasm_bindgen(method, getter)]
    fn timeout(this: &Limits) -> Option<f64>;
    #[wasm_bindgen(method, getter = onProgress)]
    fn progress_callback(this: &Limits) -> JsValue;
    /// `options.js` has wrapped the user's callback, so this never throws.
    #[wasm_bindgen(method, js_name = onProgress)]
    fn goes_on(this: &Limits, done: f64, total: f64) -> bool;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn from_milliseconds(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

impl Limits {
    /// Does `work` within these limits.
    pub fn run<T>(&self, work: impl FnOnce(&Options) -> T) -> T {
        let progress = |done, total| self.goes_on(done as f64, total as f64);
        work(&Options {
            threads: 1,
            timeout: self.timeout().map(from_milliseconds),
            progress: (!self.progress_callback().is_undefined()).then_some(&progress),
            clock: Some(|| from_milliseconds(now())),
        })
    }
}
