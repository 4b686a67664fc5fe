//! The checks of the fuzz targets, on seeded input.

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod reader;

use common::Rng;

#[test]
fn the_reader_takes_any_bytes() {
    let samples_of = |folder: &str| {
        let path = |name| format!("{}/tests/cases/{folder}/{name}", env!("CARGO_MANIFEST_DIR"));
        let cases = common::cases(&format!("{folder}.tsv"));
        Vec::from_iter(cases.iter().map(|case| std::fs::read(path(&case[0])).unwrap()))
    };
    let dictionary = include_str!("../../fuzz/reader.dict").lines().filter_map(|line| {
        Some(line.strip_prefix('"')?.strip_suffix('"')?.replace("\\\"", "\"").into_bytes())
    });
    let words: Vec<_> = dictionary.collect();
    let samples = [samples_of("text"), samples_of("variants")].concat();
    let mut rng = Rng::new(1);
    for _ in 0..8000 {
        let mut input = vec![rng.below(256) as u8];
        input.extend(&samples[rng.below(samples.len())]);
        // Each edit puts a piece of some sample in place of a few bytes.
        for _ in 0..rng.below(6) {
            let (other, at) = (&samples[rng.below(samples.len())], 1 + rng.below(input.len()));
            let length = rng.below(9);
            let piece = other[rng.below(other.len())..].iter().take(length * length * length);
            input.splice(at..input.len().min(at + rng.below(4)), piece.copied());
        }
        if rng.below(3) == 0 {
            let at = 1 + rng.below(input.len());
            input.splice(at..at, words[rng.below(words.len())].iter().copied());
        }
        reader::check(&input);
    }
}

#[test]
fn the_c_calls_take_any_arguments() {
    let mut rng = Rng::new(2);
    for _ in 0..1500 {
        calls::check(&(0..600).map(|_| rng.below(256) as u8).collect::<Vec<_>>());
    }
}
