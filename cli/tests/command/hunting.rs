//! `generate --pattern`, `neighbors` and `automorphisms`.

use sudoku::generate::{Neighborhood, neighbors};

use crate::*;

const HEART: &str =
    ".XX...XX.XXXX.XXXXX..XXX..XX...X...XX.......X.X.....X...X...X.....X.X.......X....";

#[test]
fn givens_are_on_the_pattern() {
    let generate =
        |mask: &str| output(&["generate", "-s", "1", "-d", "hard", "--pattern", mask], "");
    let puzzle = generate(HEART);
    assert_eq!(puzzle.trim().replace(|c: char| c.is_ascii_digit(), "X"), HEART);
    assert!(output(&["rate"], &puzzle).contains("hard"));
    assert_eq!(generate(&HEART.replace('.', "-")), puzzle);
    assert_eq!(generate(&puzzle), puzzle);
    assert_wrong_call(&["generate", "--pattern", &HEART[1..]], "80 cells, not 81");
    assert_wrong_call(&["generate", "--pattern", "no-such-heart.txt"], "no-such-heart.txt");
    assert_wrong_call(&["generate", "--pattern", HEART, "--symmetry", "flip"], "the symmetry");
}

#[test]
fn neighbors_are_the_librarys_and_can_be_read_back() {
    let expected = |near| {
        let found = neighbors(&PUZZLE.parse().unwrap(), near, &Default::default()).unwrap();
        found.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>()
    };
    let mut near = Neighborhood::default();
    assert_eq!(output(&["neighbors"], lines(&[PUZZLE; 2])), expected(near).repeat(2));
    (near.remove, near.is_minimal) = (2, true);
    let json = output(&["neighbors", "--remove", "2", "--minimal", "-f", "json"], PUZZLE);
    assert_eq!(output(&["convert"], json), expected(near));
    assert_wrong_call(&["neighbors", "--remove", "3"], "at most 2");
    assert_wrong_call(&["neighbors", "--add", "4"], "at most 3");
    let ran = run(&["neighbors", "--remove", "2", "--add", "3", "--timeout", "1ms"], PUZZLE);
    assert_eq!((ran.code, ran.out.as_str()), (1, "error: timed out\n"));
}

#[test]
fn automorphisms_are_counted() {
    let empty = ".".repeat(81);
    assert_eq!(output(&["automorphisms"], lines(&[PUZZLE, &empty])), "1\n1218998108160\n");
    assert_eq!(object(&["automorphisms"], PUZZLE)["automorphisms"], 1);
}
