//! Gives the command's debug symbols a file of their own under MSVC, where the command and the DLL
//! would both write `sudoku.pdb`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        let folder = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
        println!("cargo::rustc-link-arg-bins=/PDB:{folder}/sudoku-cli.pdb");
    }
}
