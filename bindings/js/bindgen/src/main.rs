//! `bindgen MODULE FOLDER NAME` does what `wasm-bindgen --target web` does. Unlike that command it
//! needs no installing, and the lock file keeps it at the version of the module's own crate.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder, name] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).reset_state_function(true).generate(folder)?)
}
