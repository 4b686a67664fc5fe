//! Without a hook, a panic is a trap that names no cause. `libsudoku/solve` has no room for one.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = throwPanic)]
    fn throw_panic(message: &str);
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| throw_panic(&panic.to_string())));
}
