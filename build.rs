//! Generates the tables of the built-in languages and the C header into `OUT_DIR`. `make header`
//! copies the header to `include/`. It also sets how the shared library is linked.

#[cfg(feature = "header")]
#[path = "src/ffi/header/generate.rs"]
mod generate;
#[path = "src/words/syntax.rs"]
mod syntax;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    write_language("en");
    write_language("ja");
    #[cfg(feature = "header")]
    write_header();
    #[cfg(feature = "ffi")]
    bind_own_functions();
}

/// On ELF systems, one of our C functions would otherwise call the next in whichever copy of the
/// library a process loaded first, and then free what that copy made.
#[cfg(feature = "ffi")]
fn bind_own_functions() {
    let is_apple = std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple");
    if std::env::var_os("CARGO_CFG_UNIX").is_some() && !is_apple {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-Bsymbolic");
    }
}

/// Parsed here, a language costs nothing at start-up and leaves no memory behind at `dlclose`.
fn write_language(code: &str) {
    let path = format!("src/words/{code}.txt");
    println!("cargo::rerun-if-changed={path}");
    let text = std::fs::read(&path).expect("the language has a file");
    let entries = syntax::parse(&text)
        .unwrap_or_else(|error| panic!("{path}:{}: {}", error.line, error.reason));
    let table: Vec<_> =
        entries.iter().map(|entry| (entry.hash, &entry.key, &entry.sentence)).collect();
    write_output(&format!("{code}.rs"), &format!("&{table:?}"));
}

#[cfg(feature = "header")]
fn write_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    write_output("sudoku.h", &generate::header());
}

fn write_output(name: &str, contents: &str) {
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let path = std::path::Path::new(&out_dir).join(name);
    std::fs::write(path, contents).expect("OUT_DIR is writable");
}
