#![no_main]

#[path = "../../tests/fuzzed/reader.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|input: &[u8]| reader::check(input));
