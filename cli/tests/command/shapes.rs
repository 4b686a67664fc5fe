//! Other sizes and shapes.

use crate::*;

const JIGSAW: &str =
    "111222333111222333114225336144255366444555666447558669477588699777888999777888999";

const SHAPES: [&[&str]; 9] = [
    &["--constraint", "anti-knight"],
    &["--box", "3x2", "--constraint", "thermometer r1c1 r2c2 r3c3"],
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
        let puzzle = with(&["generate", "--seed", "1", "--format", "line"], "");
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
    for name in ["minimize", "shuffle", "canonical", "automorphisms", "neighbors"] {
        let cause = format!("{name} is only for ordinary 9x9 puzzles");
        assert_wrong_call(&[name, "--diagonal"], &cause);
        assert_eq!(run(&[name], "1...............").out, format!("error: {cause}\n"));
    }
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

#[test]
fn constraints_are_counted_and_checked() {
    let count = |rule| output(&["count", "--constraint", rule], &EMPTY[..16]);
    assert_eq!([count("anti-knight"), count("thermometer r1c1 r1c2 r1c3")], ["24\n", "48\n"]);
    let ran = run(&["check", "--constraint", "anti-knight"], "1.....1.........");
    assert_eq!(ran.out, "clash: r1c1 and r2c3 break the anti-knight rule\n");
    assert_wrong_call(&["solve", "--constraint", "killer"], "`killer`");
    assert_wrong_call(&["solve", "--box", "2x2", "--constraint", "thermometer r5c1"], "r5c1");
}

#[test]
fn a_constraint_of_the_input_is_kept_unless_a_line_is_asked_for() {
    let stated = output(&["generate", "-s", "1", "--constraint", "anti-knight"], "");
    let both = output(&["convert"], format!("{PUZZLE}\n{stated}{PUZZLE}\n"));
    assert_eq!(output(&["check"], both), "proper\n".repeat(3));
    assert_eq!(output(&["convert", "--format", "line"], stated).len(), 82);
}

#[test]
fn each_shape_is_explained_and_rated() {
    for shape in &SHAPES[..SHAPES.len() - 1] {
        let with = |args: &[&str], input: &str| object(&[args, shape].concat(), input);
        let made = with(&["generate", "--seed", "1"], "");
        let (puzzle, solution) =
            (made["puzzle"].as_str().unwrap(), made["solution"].as_str().unwrap());
        let steps = with(&["steps", "--strategy", "explainer"], puzzle)["steps"]
            .as_array()
            .unwrap()
            .clone();
        assert_eq!(steps[0]["grid"], puzzle, "{shape:?}");
        assert_eq!(with(&["hint"], puzzle)["status"], "steps");
        assert_eq!(with(&["hint", "--entries", solution], puzzle)["status"], "solved");
        let hardest = steps.iter().map(|step| step["rating"].as_f64().unwrap()).fold(0.0, f64::max);
        assert_eq!(with(&["rate"], puzzle)["er"], hardest, "{shape:?}");
    }
}

#[test]
fn a_hint_speaks_in_the_puzzles_symbols() {
    let puzzle = r#"{"puzzle":".ORDRDWOOWDRDROW","symbols":"WORD"}"#;
    assert!(output(&["hint"], puzzle).contains("\tr1c1=W\t"));
    assert!(object(&["hint"], puzzle)["steps"][0]["explanation"].to_string().contains("r1c1 is W"));
    let wrong = output(&["hint", "--symbols", "WORD", "--entries", "O..............."], puzzle);
    assert_eq!(wrong, "mistake\tThe O in r1c1 is wrong.\n");
}

#[test]
fn symbols_of_the_input_are_kept_unless_the_call_states_them() {
    let from_zero = PUZZLE.replace('9', "0");
    let input = format!(r#"{{"puzzle":"{from_zero}","symbols":"123456780"}}"#);
    assert_eq!(output(&["check"], output(&["convert"], &input)), "proper\n");
    assert_eq!(output(&["convert", "--symbols", "123456780"], &input), lines(&[&from_zero]));
}
