//! The values that options take.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sudoku::Cell;
use sudoku::generate::{Order, Variant};
use sudoku::logic::{Difficulty, Level, Notes, Strategy, Technique, Techniques};
use sudoku::render::{Reveal, Theme};
use sudoku::shape::Shape;
use sudoku::symmetry::Symmetry;
use sudoku::words::Language;

pub fn limit(text: &str) -> Result<u64, &'static str> {
    match text.parse() {
        _ if text == "none" => Ok(u64::MAX),
        Ok(limit @ 1..) => Ok(limit),
        _ => Err("it is a whole number from 1, or \"none\""),
    }
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units.iter().find_map(|(unit, seconds)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds)
    });
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("it is above 0, such as 1.5, 500ms or 2m")
}

/// Spells out ranges: `0-F` runs through the digits and on into the letters.
pub fn symbols(text: &str) -> Result<String, &'static str> {
    let mut parts = text.split('-');
    let mut symbols = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (first, last) = symbols.pop().zip(part.chars().next()).ok_or("a range has two ends")?;
        let is_lower = first.is_ascii_lowercase() || last.is_ascii_lowercase();
        let ends = first.to_digit(36).zip(last.to_digit(36)).filter(|(first, last)| first < last);
        let (first, last) = ends.ok_or("a range rises through 0-9, then A-Z")?;
        let range = (first..=last).filter_map(|value| char::from_digit(value, 36));
        symbols.extend(range.map(|c| if is_lower { c } else { c.to_ascii_uppercase() }));
        symbols.extend(part.chars().skip(1));
    }
    Ok(symbols)
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Difficulty>, String> {
    range(text, Difficulty::from_tenths(0)..=Difficulty::MAX)
}

pub fn givens(text: &str) -> Result<RangeInclusive<u16>, String> {
    range(text, Order::ANY_GIVENS)
}

pub fn cage_sizes(text: &str) -> Result<RangeInclusive<u8>, String> {
    range(text, Order::ANY_CAGE_SIZES)
}

/// The shape with the usual boxes for a number of rows.
pub fn size(text: &str) -> Result<Shape, &'static str> {
    let shape = text.parse().ok().and_then(|size| Shape::usual(size).ok());
    shape.ok_or("it is the number of rows, from 1 to 25")
}

/// `A..B`, `A-B`, `A..`, `..B` or `A`. A missing end is that of `whole`.
fn range<T: FromStr<Err: Display> + Copy>(
    text: &str,
    whole: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, String> {
    let ends = ["..=", "..", "-"].iter().find_map(|dots| text.split_once(dots));
    let (start, end) = ends.unwrap_or((text, text));
    let parse = |part: &str, missing: &T| match part {
        "" if ends.is_some() => Ok(*missing),
        _ => part.parse().map_err(|error: T::Err| error.to_string()),
    };
    Ok(parse(start, whole.start())?..=parse(end, whole.end())?)
}

pub fn technique(text: &str) -> Result<Technique, String> {
    text.parse().map_err(|_| {
        let names: Vec<_> = Technique::ALL.iter().map(|technique| technique.name()).collect();
        format!("the techniques are {}", names.join(", "))
    })
}

pub fn techniques(text: &str) -> Result<Techniques, String> {
    text.parse().map_err(|error| format!("{error}; `sudoku techniques` lists them"))
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    Cell::named(text).ok_or("a cell is written with its row and column, as in r4c7")
}

pub fn notes() -> impl TypedValueParser<Value = Notes> {
    PossibleValuesParser::new(["full", "partial"]).try_map(|name| name.parse())
}

/// The code of a built-in language, or else the path of a language file.
pub fn language(text: &str) -> Result<Language, String> {
    if let Ok(language) = Language::built_in(text) {
        return Ok(language.clone());
    }
    let bytes = read_file(text, Language::MAX_BYTES)
        .map_err(|error| format!("it is not en or ja, and as a file: {error}"))?;
    Language::parse(bytes).map_err(|error| error.to_string())
}

/// The name of a built-in theme, its JSON, or else the path of a file with that JSON.
pub fn theme(text: &str) -> Result<Theme, String> {
    let mut theme = text.parse::<Theme>();
    if theme.is_err() && !text.trim_start().starts_with('{') {
        let bytes = read_file(text, Theme::MAX_TEXT_BYTES)
            .map_err(|error| format!("it is not light or dark, and as a file: {error}"))?;
        theme = String::from_utf8_lossy(&bytes).parse();
    }
    theme.map_err(|error| error.to_string())
}

/// The file in UTF-8, up to one byte past `max_bytes`, which is enough to be refused.
pub fn read_file(path: impl AsRef<Path>, max_bytes: usize) -> io::Result<Vec<u8>> {
    let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(File::open(path)?);
    let mut bytes = Vec::new();
    utf8.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn difficulty() -> PossibleValuesParser {
    PossibleValuesParser::new(["beginner"].into_iter().chain(Level::ALL.map(Level::name)))
}

pub fn variant() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::name)).try_map(|name| name.parse())
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let names = Strategy::ALL.iter().map(|strategy| strategy.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::name)).try_map(|name| name.parse())
}

pub fn per_page() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|number| number.parse())
}

pub fn reveal() -> impl TypedValueParser<Value = Reveal> {
    PossibleValuesParser::new(Reveal::ALL.map(Reveal::name)).try_map(|name| name.parse())
}
