//! `solve`, `count`, `enumerate`, `check` and `convert`.

use serde_json::json;

use crate::*;

#[test]
fn a_puzzle_comes_from_an_argument_a_file_or_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, PUZZLE).unwrap();
    let args = ["solve", PUZZLE, file.path().to_str().unwrap(), "-"];
    assert_eq!(output(&args, PUZZLE), lines(&[SOLUTION; 3]));
    assert_eq!(output(&["solve"], PUZZLE), lines(&[SOLUTION]));
}

#[test]
fn a_puzzle_that_starts_with_dashes_is_no_option() {
    let dashed = PUZZLE.replace('.', "-");
    assert_eq!(output(&["solve", &dashed, "--format", "line"], ""), lines(&[SOLUTION]));
    assert_wrong_call(&["solve", "--number-of-puzzles"], "unexpected argument");
}

#[test]
fn failures_keep_their_place_and_are_named() {
    let input = lines(&[PUZZLE, CLASHING, "# a comment", &PUZZLE[1..], UNSOLVABLE, PUZZLE]);
    let ran = run(&["solve"], &input);
    let causes = [
        "r1c1 and r1c3 both hold 1 in row 1",
        "a puzzle of 80 cells, not 81",
        "the puzzle has no solution",
    ];
    let errors = causes.map(|cause| format!("error: {cause}"));
    assert_eq!(ran.lines(), [SOLUTION, &errors[0], &errors[1], &errors[2], SOLUTION]);
    let places = ["2", "4:1", "5"].iter().zip(causes);
    let named: String =
        places.map(|(at, cause)| format!("sudoku: <stdin>:{at}: {cause}\n")).collect();
    assert_eq!((ran.code, &ran.err), (1, &named));

    let objects = run(&["solve", "--format", "json"], &input).objects();
    assert_eq!(objects[0], json!({ "puzzle": PUZZLE, "solution": SOLUTION, "unique": true }));
    assert_eq!(objects[1], json!({ "error": causes[0], "file": "<stdin>", "line": 2 }));
    assert_eq!(objects.len(), 5);
}

#[test]
fn what_is_written_reads_back_in_line() {
    let input = lines(&[PUZZLE, &PUZZLE[1..], SOLUTION, EMPTY]);
    let expected = run(&["convert"], &input).out;
    assert_eq!(expected.lines().count(), 4);
    for format in ["line", "grid", "wide", "json"] {
        let written = run(&["convert", "--format", format], &input).out;
        assert_eq!(run(&["convert"], written).out, expected, "{format}");
    }
}

#[test]
fn several_solutions_are_mentioned_once() {
    let ran = run(&["solve"], lines(&[EMPTY, PUZZLE, TWO_WAYS]));
    assert!(ran.out.starts_with("123456789456789123789123456214365897"));
    assert_eq!(ran.err, "sudoku: 2 puzzles have several solutions, of which one is shown\n");
    assert_eq!(ran.code, 0);
}

#[test]
fn retries_are_counted_on_request() {
    assert_eq!(output(&["solve", "--retries"], PUZZLE), format!("{SOLUTION}\t258\n"));
    assert_eq!(object(&["solve", "--retries"], PUZZLE)["retries"], 258);
    assert_eq!(
        output(&["solve", "--retries", "--format", "wide"], PUZZLE),
        include_str!("../../../tests/cases/reference-output.txt")
    );
}

#[test]
fn a_count_is_marked_where_it_stopped() {
    let input = lines(&[PUZZLE, UNSOLVABLE, TWO_WAYS, EMPTY, PUZZLE]);
    assert_eq!(output(&["count"], &input), "1\n0\n2\n100000+\n1\n");
    assert_eq!(output(&["count", "--limit", "2", "--timeout", "1m"], &input), "1\n0\n2+\n2+\n1\n");
    let counted = object(&["count", "--limit", "7"], EMPTY);
    assert_eq!((&counted["count"], &counted["complete"]), (&json!(7), &json!(false)));
    assert_wrong_call(&["count", "--limit", "0"], "from 1");
}

#[test]
fn a_timeout_fails_only_its_own_puzzle() {
    // One count never ends, and the other takes too few guesses to look at the clock.
    let ran = run(&["count", "--limit", "none", "--timeout", "1ms"], lines(&[EMPTY, PUZZLE]));
    assert_eq!((ran.code, ran.lines()), (1, vec!["error: timed out", "1"]));
}

#[test]
fn solutions_are_listed_in_groups() {
    let ran = run(&["enumerate", "--limit", "2"], lines(&[TWO_WAYS, UNSOLVABLE, PUZZLE]));
    let listed = ran.lines();
    assert!(listed[0] != listed[1] && listed[..2].contains(&SOLUTION));
    assert_eq!(listed[2..], ["", "error: the puzzle has no solution", "", SOLUTION]);
    assert!(!ran.err.contains("--limit"));
}

#[test]
fn a_long_list_is_still_one_object() {
    let ran = run(&["enumerate", "--limit", "9000", "-f", "json"], lines(&[EMPTY, EMPTY, PUZZLE]));
    let objects = ran.objects();
    let sizes: Vec<_> = objects.iter().map(|o| o["solutions"].as_array().unwrap().len()).collect();
    assert_eq!(sizes, [9000, 9000, 1]);
    assert_eq!([&objects[0]["complete"], &objects[2]["complete"]], [false, true]);
    assert_eq!(ran.err, "sudoku: 2 puzzles have more solutions; raise --limit to see them\n");
}

#[test]
fn check_says_what_is_wrong() {
    assert_eq!(output(&["check"], PUZZLE), "proper\n");
    let ran = run(&["check"], lines(&[PUZZLE, TWO_WAYS, UNSOLVABLE, CLASHING]));
    let clash = "clash: r1c1 and r1c3 both hold 1 in row 1";
    assert_eq!(ran.lines(), ["proper", "several solutions", "no solution", clash]);
    assert_eq!((ran.code, ran.err.lines().count()), (1, 3));
    let found = &run(&["check", "--format", "json"], CLASHING).objects()[0];
    assert_eq!((&found["status"], &found["cells"]), (&json!("clash"), &json!(["r1c1", "r1c3"])));
}

#[test]
fn pencil_marks_stay_pencil_marks() {
    let marks = object(&["hint"], PUZZLE)["steps"][0]["marks"].as_str().unwrap().to_owned();
    assert_eq!(output(&["solve"], &marks), lines(&[SOLUTION]));
    assert_eq!(output(&["count"], &marks), "1\n");
    for format in ["line", "grid", "wide", "json"] {
        let written = output(&["convert", "--format", format], &marks);
        assert_eq!(output(&["convert"], written), lines(&[&marks]), "{format}");
    }
    assert_eq!(run(&["minimize"], &marks).out, "error: minimize needs givens, not pencil marks\n");
}
