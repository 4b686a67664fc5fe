//! Other sizes and shapes.

use crate::*;

const JIGSAW: &str =
    "111222333111222333114225336144255366444555666447558669477588699777888999777888999";

const SHAPES: [&[&str]; 7] = [
    &["--box", "2x2"],
    &["--box", "3x2", "--diagonal"],
    &["--box", "2x3"],
    &["--diagonal"],
    &["--regions", JIGSAW],
    &["--symbols", "A-I"],
    &["--symbols", "0-F"],
];

#[test]
fn each_shape_is_generated_solved_and_read_back() {
    for shape in SHAPES {
        let with = |args: &[&str], input: &str| output(&[args, shape].concat(), input);
        let puzzle = with(&["generate", "--seed", "1"], "");
        assert_eq!(with(&["check"], &puzzle), "proper\n", "{shape:?}");
        let solution = with(&["solve"], &puzzle);
        assert!(
            puzzle.chars().zip(solution.chars()).all(|(p, s)| s != '.' && (p == '.' || p == s))
        );
        assert_eq!(with(&["enumerate"], &puzzle), solution);
        for format in ["grid", "wide", "json"] {
            let written = with(&["convert", "--format", format], &puzzle);
            assert_eq!(with(&["convert"], &written), puzzle, "{shape:?} {format}");
        }
        // JSON states its own rules.
        let stated = with(&["convert", "--format", "json"], &puzzle);
        assert_eq!(output(&["check"], stated), "proper\n", "{shape:?}");
    }
}

#[test]
fn the_usual_sizes_need_no_flag() {
    assert_eq!(output(&["count"], &EMPTY[..16]), "288\n");
    let puzzle = output(&["generate", "--seed", "1", "--box", "4x4"], "");
    assert_eq!(object(&["solve"], puzzle)["box"], "4x4");
}

#[test]
fn a_clash_is_named_in_the_puzzles_symbols() {
    let ran = run(&["solve", "--symbols", "WORD", "--diagonal"], "R..............R");
    assert_eq!(ran.out, "error: r1c1 and r4c4 both hold R in the diagonal from the top left\n");
}

#[test]
fn commands_for_9x9_only_say_so() {
    for name in ["hint", "steps", "rate", "minimize", "shuffle", "canonical"] {
        let cause = format!("{name} is only for ordinary 9x9 puzzles");
        assert_wrong_call(&[name, "--diagonal"], &cause);
        assert_eq!(run(&[name], "1...............").out, format!("error: {cause}\n"));
    }
    assert_wrong_call(&["generate", "--box", "2x2", "--difficulty", "easy"], "9x9");
    assert_wrong_call(&["solve", "--retries", "--box", "3x2"], "9x9");
}

#[test]
fn a_shape_that_is_not_valid_is_a_wrong_call() {
    assert_wrong_call(&["solve", "--box", "6x6"], "cannot be 6x6");
    assert_wrong_call(&["solve", "--box", "6"], "3x2");
    assert_wrong_call(&["solve", "--regions", "1111122233334444"], "has 5 cells");
    assert_wrong_call(&["solve", "--symbols", "ABCDEF"], "needs --box");
    assert_wrong_call(&["solve", "--symbols", "AABC"], "different");
}

#[test]
fn rules_in_the_text_are_not_overruled_in_silence() {
    let stated = output(&["generate", "--seed", "1", "--box", "3x2", "--format", "json"], "");
    assert!(run(&["solve", "--box", "2x3"], stated).out.contains("own regions differ"));
}
