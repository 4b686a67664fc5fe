//! Other programs' formats, in and out, and never the wrong puzzle.

use crate::*;

const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R1C1~R2C1~R2C2.Thermo~R3C1~R4C1.~R1C3_3~R3C2_1~R2C3_1~R4C4_1";
const SOLVED: &str = "1234341221434321";

/// An empty 4×4 in f-puzzles JSON.
fn fpuzzles(keys: &str) -> String {
    format!(r#"{{"size":4,"grid":[{}],{keys}}}"#, ["[{},{},{},{}]"; 4].join(","))
}

#[test]
fn a_variant_goes_through_each_format_that_holds_rules() {
    let json = output(&["convert", KILLER], "");
    assert!(json.contains(r#"{"type":"cage","cells":["r1c1","r1c2"],"sum":3}"#), "{json}");
    for format in ["json", "fpuzzles", "link", "grid"] {
        let written = output(&["convert", "--format", format], KILLER);
        assert_eq!(output(&["convert"], &written), json, "{format}");
        assert_eq!(output(&["solve"], &written), lines(&[SOLVED]), "{format}");
    }
    let link = output(&["solve", "--format", "link"], KILLER);
    assert!(link.starts_with("https://sudokupad.app/fpuzzlesN4Ig"));
    assert_eq!(output(&["solve", link.trim()], ""), lines(&[SOLVED]));
    let solved: Value = output(&["solve", "--format", "fpuzzles"], KILLER).parse().unwrap();
    assert_eq!(solved["solution"][4], 3);
    let generated = output(&["generate", "--seed", "1", "--format", "link"], "");
    assert_eq!(output(&["convert"], generated), output(&["generate", "--seed", "1"], ""));
}

#[test]
fn a_puzzle_is_a_line_only_if_the_call_states_its_rules_or_its_format() {
    let line = lines(&["1..............."]);
    assert_eq!(output(&["convert"], "2x2:1o"), line);
    assert_eq!(output(&["convert", "--diagonal"], "2x2x:1o"), line);
    assert_eq!(output(&["convert", "--format", "line"], "2x2x:1o"), line);
    for text in ["2x2x:1o", "2x3:1zi", ".Shape~4x4.NoBoxes"] {
        assert!(output(&["convert"], text).starts_with(r#"{"puzzle":"#), "{text}");
    }
}

#[test]
fn no_command_prints_a_grid_if_rules_may_be_missing() {
    for (keys, cause) in [
        (r#""ruleset":"Lines are alike.""#, "may state others in prose or drawings"),
        (r#""circle":[{"cells":["R1C1"]}]"#, "may state others in prose or drawings"),
        (r#""antiking":true,"solution":"1234341221434321""#, "own solution breaks the rules"),
    ] {
        for command in ["solve", "count", "enumerate", "check", "convert", "hint", "steps", "rate"]
        {
            let ran = run(&[command], fpuzzles(keys));
            assert_eq!((ran.code, ran.lines().len()), (1, 1), "{command}: {}", ran.out);
            assert!(
                ran.out.starts_with("error: ") && ran.err.contains(cause),
                "{command}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    for command in ["convert", "solve", "enumerate"] {
        let ran = run(&[command, "--format", "link"], ".Shape~4x4.Sum~4~R1C1~R2C3");
        let error = r#"error: f-puzzles cannot hold the rule "sum" at r1c1"#;
        assert_eq!((ran.code, ran.lines()), (1, vec![error]), "{command}");
    }
}

#[test]
fn every_command_writes_a_link_or_refuses_that_format() {
    for name in ["solve", "enumerate", "convert", "minimize", "canonical", "neighbors"] {
        assert!(output(&[name, "--format", "link"], PUZZLE).starts_with("https://"), "{name}");
    }
    for name in ["count", "candidates", "check", "hint", "steps", "rate", "automorphisms"] {
        for format in ["link", "fpuzzles"] {
            assert_wrong_call(&[name, "--format", format], "hold just a puzzle");
        }
    }
}
