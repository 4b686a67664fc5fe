//! The committed header cannot drift from the code.
#![cfg(feature = "header")]

#[test]
fn committed_header_is_the_generated_one() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/sudoku.h"));
    assert!(generated == include_str!("../include/sudoku.h"), "run `make header`");
}
