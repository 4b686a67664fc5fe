#![no_main]

#[path = "../../tests/fuzzed/calls.rs"]
mod calls;

libfuzzer_sys::fuzz_target!(|input: &[u8]| calls::check(input));
