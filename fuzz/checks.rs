//! The checks of `tests/fuzzed/`, built once for all the fuzz targets.

#[path = "../tests/shapes/variants/checker.rs"]
mod checker;
#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/shapes/variants/samples.rs"]
mod samples;

#[path = "../tests/fuzzed/calls/mod.rs"]
pub mod calls;
#[path = "../tests/fuzzed/language.rs"]
pub mod language;
#[path = "../tests/fuzzed/link.rs"]
pub mod link;
#[path = "../tests/fuzzed/markup.rs"]
pub mod markup;
#[path = "../tests/fuzzed/puzzle.rs"]
mod puzzle;
#[path = "../tests/fuzzed/reader.rs"]
pub mod reader;
