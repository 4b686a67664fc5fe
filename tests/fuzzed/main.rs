//! The checks of the fuzz targets, on seeded input.

#[path = "../shapes/variants/checker.rs"]
mod checker;
#[path = "../common/mod.rs"]
mod common;
#[path = "../shapes/variants/samples.rs"]
mod samples;

mod calls;
mod language;
mod link;
mod markup;
mod puzzle;
mod reader;

use std::path::Path;

use common::Rng;
use sudoku::words::Language;

/// The files of these folders of the checkout, in a fixed order.
fn files_in(folders: &[&str]) -> Vec<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = folders.iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

/// The words of a libFuzzer dictionary, but for those that spell a byte in hexadecimal.
fn words_of(dictionary: &str) -> Vec<String> {
    let words = dictionary.lines().filter_map(|line| line.strip_prefix('"')?.strip_suffix('"'));
    let words = words.filter(|word| !word.contains("\\x"));
    words.map(|word| word.replace("\\\"", "\"").replace("\\\\", "\\")).collect()
}

/// Checks `count` of the `seeds`, each after a few edits and with a random byte at its end.
fn check_mutants(check: fn(&[u8]), count: usize, seeds: &[Vec<u8>], dictionary: &str) {
    let (words, mut rng) = (words_of(dictionary), Rng::new(1));
    for _ in 0..count {
        let mut input = seeds[rng.below(seeds.len())].clone();
        // Each edit puts a piece of some seed in place of a few bytes.
        for _ in 0..rng.below(4) {
            let (other, at) = (&seeds[rng.below(seeds.len())], rng.below(input.len() + 1));
            let piece = other[rng.below(other.len())..].iter().take(rng.below(9).pow(3));
            input.splice(at..input.len().min(at + rng.below(4)), piece.copied());
        }
        if rng.below(3) == 0 {
            let at = rng.below(input.len() + 1);
            input.splice(at..at, words[rng.below(words.len())].bytes());
        }
        input.push(rng.below(128) as u8);
        check(&input);
    }
}

const READER_WORDS: &str = include_str!("../../fuzz/dictionaries/reader.dict");

#[test]
fn the_reader_takes_any_bytes() {
    let cases = files_in(&["tests/cases/text", "tests/cases/variants"]);
    let seeds = files_in(&["fuzz/seeds/json", "fuzz/seeds/killer", "fuzz/seeds/table"]);
    check_mutants(reader::check, 8000, &[cases, seeds].concat(), READER_WORDS);
}

#[test]
fn a_link_may_hold_any_text() {
    check_mutants(link::check, 4000, &files_in(&["fuzz/seeds/json"]), READER_WORDS);
}

#[test]
fn a_language_file_may_hold_any_bytes() {
    let paragraphs = Vec::from_iter(Language::TEMPLATE.split("\n\n").map(Vec::from));
    let words = include_str!("../../fuzz/dictionaries/language.dict");
    check_mutants(language::check, 8000, &paragraphs, words);
}

#[test]
fn the_c_calls_take_any_arguments() {
    let mut rng = Rng::new(2);
    for _ in 0..3000 {
        calls::check(&(0..600).map(|_| rng.below(256) as u8).collect::<Vec<_>>());
    }
}
