//! The solver against the case files and the plain oracle, on every back end that the CPU has.

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod cases;
mod many;
mod properties;

use sudoku::solve::Backend;

#[test]
#[cfg(target_arch = "x86_64")]
fn every_other_back_end_passes_too() {
    common::pass_on_other_back_ends(&[]);
}

#[test]
fn the_back_end_is_the_one_named_or_else_the_best() {
    let name = std::env::var("SUDOKU_BACKEND").unwrap_or_default();
    let named = Backend::available().find(|backend| backend.name() == name);
    assert_eq!(Some(Backend::current()), named.or(Backend::available().next()));
    let last = if cfg!(target_feature = "simd128") { Backend::Simd128 } else { Backend::Portable };
    assert_eq!(Backend::available().last(), Some(last));
}
