//! Generates the C header into `OUT_DIR`. `make header` copies it to `include/`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    write_header();
}

#[cfg(feature = "header")]
fn write_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    // `with_src` keeps cbindgen from calling cargo inside this build.
    let builder = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    let header = builder.generate().expect("cbindgen can parse src/ffi");
    header.write_to_file(std::path::Path::new(&out_dir).join("sudoku.h"));
}
