//! The checks of the fuzz targets, on seeded input.

#[path = "../common/mod.rs"]
mod common;

mod calls;
mod reader;

use common::Rng;

#[test]
fn the_reader_takes_any_bytes() {
    let path = |name: &str| format!("{}/tests/cases/text/{name}", env!("CARGO_MANIFEST_DIR"));
    let cases = common::cases("text.tsv");
    let samples: Vec<_> = cases.iter().map(|case| std::fs::read(path(&case[0])).unwrap()).collect();
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let mut input = vec![rng.below(256) as u8];
        input.extend(&samples[rng.below(samples.len())]);
        // Each edit puts a piece of some sample in place of a few bytes.
        for _ in 0..rng.below(6) {
            let (other, at) = (&samples[rng.below(samples.len())], 1 + rng.below(input.len()));
            let length = rng.below(9);
            let piece = other[rng.below(other.len())..].iter().take(length * length * length);
            input.splice(at..input.len().min(at + rng.below(4)), piece.copied());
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
