//! Generates the tables of the built-in languages and the C header into `OUT_DIR`. `make header`
//! copies the header to `include/`. It also sets how the shared library is linked.

#[cfg(feature = "header")]
#[path = "src/logic/catalogue.rs"]
mod catalogue;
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
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let out_path = std::path::Path::new(&out_dir).join(format!("{code}.rs"));
    std::fs::write(out_path, format!("&{table:?}")).expect("OUT_DIR is writable");
}

#[cfg(feature = "header")]
fn write_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let mut config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    config.after_includes.get_or_insert_default().push_str(&technique_constants());
    // `with_src` keeps cbindgen from calling cargo inside this build.
    let builder = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    let header = builder.generate().expect("cbindgen can parse src/ffi");
    header.write_to_file(std::path::Path::new(&out_dir).join("sudoku.h"));
}

/// A `#define` for each technique of the catalogue, such as `SUDOKU_TECHNIQUE_XY_WING` for `XyWing`.
#[cfg(feature = "header")]
fn technique_constants() -> String {
    macro_rules! rows {
        (
            $($(#[doc = $doc:literal])* $id:literal $case:ident $name:literal $aliases:tt
                $family:ident $rating:literal $cost:literal $($finder:expr),+;)*
        ) => {
            [$((concat!($($doc),*), $id, stringify!($case), $rating)),*]
        };
    }
    let define = |(doc, id, case, tenths): (&str, u8, &str, u8)| {
        let mut name = String::from("SUDOKU_TECHNIQUE");
        for letter in case.chars() {
            name.extend(letter.is_ascii_uppercase().then_some('_'));
            name.push(letter.to_ascii_uppercase());
        }
        let rating = match tenths {
            0 => "Coach only".into(),
            _ => format!("{}.{}", tenths / 10, tenths % 10),
        };
        format!("\n\n/** {rating}:{doc} */\n#define {name} {id}")
    };
    catalogue::with_catalogue!(rows).map(define).concat()
}
