//! Generates `sudoku.h`. This is a module of `build.rs`, and not of the library.
//!
//! cbindgen lists all constants, then all types, then all functions. A reader wants them by task,
//! so `sudoku.h.in` has the header's own text, and lines that start with `@` and name the
//! declarations that go there. A name that ends in `*` stands for all that start with it and are not
//! placed yet, in the order of their source.

#[path = "../../logic/catalogue.rs"]
mod catalogue;

const TEMPLATE: &str = include_str!("sudoku.h.in");
const MAX_LINE_LENGTH: usize = 100;

/// A constant, a type or a function in C, with its comment.
struct Declaration {
    name: String,
    text: String,
}

pub fn header() -> String {
    let mut unplaced = declarations_from_cbindgen();
    unplaced.extend(technique_constants());
    let mut header = String::new();
    for line in TEMPLATE.lines() {
        match line.strip_prefix('@') {
            Some(names) => {
                for found in names.split_whitespace().flat_map(|name| take(&mut unplaced, name)) {
                    header += &format!("{}\n\n", found.text);
                }
            }
            None if line.is_empty() && header.ends_with("\n\n") => {}
            None => header += &format!("{line}\n"),
        }
    }
    let missing: Vec<_> = unplaced.iter().map(|declaration| &declaration.name).collect();
    assert!(missing.is_empty(), "give these a place in src/ffi/header/sudoku.h.in: {missing:?}");
    header
}

fn take(unplaced: &mut Vec<Declaration>, pattern: &str) -> Vec<Declaration> {
    let matches = |name: &str| match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == pattern,
    };
    let taken: Vec<_> = unplaced.extract_if(.., |declaration| matches(&declaration.name)).collect();
    assert!(!taken.is_empty(), "sudoku.h.in names {pattern}, which is unknown or already placed");
    taken
}

fn declarations_from_cbindgen() -> Vec<Declaration> {
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    // `with_src` keeps cbindgen from calling cargo inside this build.
    let builder = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    let mut output = Vec::new();
    builder.generate().expect("cbindgen can parse src/ffi").write(&mut output);
    let output = String::from_utf8(output).expect("the source is UTF-8");
    // An empty line comes only between declarations.
    let declaration =
        |text: &str| Declaration { name: name_in(text), text: shorten_comments(text) };
    output.trim().split("\n\n").map(declaration).collect()
}

/// The name that `declaration` declares: the last of ours on its first line, before any parameters.
fn name_in(declaration: &str) -> String {
    let (_, code) = declaration.split_once("*/\n").expect("every declaration has a comment");
    let first_line = code.lines().next().unwrap_or_default().replace("(*", " ");
    let before_parameters = first_line.split('(').next().unwrap_or_default();
    let mut words = before_parameters.rsplit([' ', '*', ')', ';']);
    let name = words.find(|word| word.to_lowercase().starts_with("sudoku_"));
    name.expect("every name starts with sudoku_").into()
}

/// Puts each comment on one line if it fits, where cbindgen always takes three.
fn shorten_comments(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        lines.push(line.into());
        if let [.., open, only, close] = &lines[..]
            && (open.trim(), close.trim()) == ("/**", "*/")
        {
            let joined = format!("{open}{} */", only.trim_start().trim_start_matches('*'));
            if joined.len() <= MAX_LINE_LENGTH {
                lines.splice(lines.len() - 3.., [joined]);
            }
        }
    }
    lines.join("\n")
}

/// A `#define` for each technique of the catalogue, such as `SUDOKU_TECHNIQUE_XY_WING` for `XyWing`.
fn technique_constants() -> impl Iterator<Item = Declaration> {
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
            let starts_number = letter.is_ascii_digit() && !name.ends_with(char::is_numeric);
            name.extend((letter.is_ascii_uppercase() || starts_number).then_some('_'));
            name.push(letter.to_ascii_uppercase());
        }
        let rating = match tenths {
            0 => "Coach only".into(),
            _ => format!("{}.{}", tenths / 10, tenths % 10),
        };
        Declaration { text: format!("/** {rating}:{doc} */\n#define {name} {id}"), name }
    };
    catalogue::with_catalogue!(rows).into_iter().map(define)
}
