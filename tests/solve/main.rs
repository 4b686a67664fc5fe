//! The solver against the case files and the plain oracle, on every back end that the CPU has.

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod cases;
mod many;
mod properties;

use sudoku::solve::Backend;

/// The back end is chosen once in a process, so each of the others gets a run of its own.
#[test]
#[cfg(target_arch = "x86_64")] // elsewhere the tests may be emulated, and unable to start themselves
fn every_other_back_end_passes_too() {
    if std::env::var_os("SUDOKU_BACKEND").is_some() {
        return;
    }
    for backend in Backend::available().skip(1) {
        let mut tests = std::process::Command::new(std::env::current_exe().unwrap());
        tests.args(std::env::var_os("SUDOKU_PUZZLES").map(|_| "--include-ignored"));
        let output = tests.env("SUDOKU_BACKEND", backend.name()).output().unwrap();
        assert!(
            output.status.success(),
            "{backend:?}: {}",
            String::from_utf8_lossy(&output.stdout)
        );
    }
}

#[test]
fn the_back_end_is_the_one_named_or_else_the_best() {
    let name = std::env::var("SUDOKU_BACKEND").unwrap_or_default();
    let named = Backend::available().find(|backend| backend.name() == name);
    assert_eq!(Some(Backend::current()), named.or(Backend::available().next()));
    assert_eq!(Backend::available().last(), Some(Backend::Portable));
}
