//! Cages and other rules, boards without regions, and conflicts.

use serde_json::json;

use crate::run;

const CAGE: &str = "cage r1c1 r1c2 r2c1 sum=6";

#[test]
fn check_names_the_first_broken_rule_or_all() {
    let check = |more: &[&str]| {
        let ran = run(&[&["check", "--constraint", CAGE], more].concat(), "12..4..4........");
        assert_eq!(ran.code, 1);
        ran
    };
    let cage = "r1c1, r1c2 and r2c1 break the cage rule";
    let row = "r2c1 and r2c4 both hold 4 in row 2";
    assert_eq!(check(&[]).out, format!("clash: {cage}\n"));
    assert_eq!(check(&["--all"]).out, format!("clash: {cage}; {row}\n"));

    let listed = check(&["--all", "--format", "json"]);
    let found = &listed.objects()[0];
    assert_eq!(found["cells"], json!(["r1c1", "r1c2", "r2c1"]));
    assert_eq!(found["constraint"], found["constraints"][0]);
    assert_eq!(found["conflicts"][1], json!({"cells": ["r2c1", "r2c4"], "cause": row}));
    assert_eq!(run(&["check"], &listed.out).out, format!("clash: {cage}\n"));
}

#[test]
fn a_senseless_rule_is_refused() {
    let ran = run(&["solve", "--constraint", "cage r1c1 r1c1 sum=2"], crate::EMPTY);
    assert!(ran.code != 0 && ran.err.contains("the cage at r1c1 has r1c1 twice"), "{}", ran.err);
}

#[test]
fn json_and_grids_keep_cells_that_are_in_no_region() {
    let map = "11??11??????????";
    let written = run(&["convert", "--regions", map, "--format", "json"], "1.........1.....");
    assert_eq!(written.objects()[0]["regions"], map);
    assert_eq!(run(&["convert", "--format", "json"], &written.out).out, written.out);
    for map in [map, &"?".repeat(81), &format!("{:?<81}", "111??????".repeat(3))] {
        let json =
            run(&["convert", "--regions", map, "--format", "json"], ".".repeat(map.len())).out;
        assert_eq!(run(&["convert"], &json).out, json);
        let grid = run(&["convert", "--format", "grid"], &json).out;
        assert_eq!(run(&["convert", "--format", "json"], grid).out, json);
    }
}

#[test]
fn a_cage_is_solved_counted_and_listed() {
    let ask = |command| run(&[command, "--constraint", CAGE], ".".repeat(16)).out;
    assert_eq!(ask("count"), "72\n");
    let listed = ask("enumerate");
    assert_eq!(listed.lines().filter(|solution| &solution[5..6] == "4").count(), 72);
    assert!(listed.contains(&ask("solve")));
}

#[test]
fn candidates_are_pencil_marks_with_the_same_solutions() {
    let empty = ".".repeat(16);
    let line = run(&["candidates", "--constraint", CAGE], &empty).out;
    assert!(line.starts_with("123.123.12341234123....4"), "{line}");
    let json = run(&["candidates", "--constraint", CAGE, "--format", "json"], &empty);
    assert_eq!(json.objects()[0]["marks"], line.trim_end());

    let marks = run(&["candidates"], crate::TWO_WAYS).out;
    assert_eq!(run(&["count"], marks).out, "2\n");
    assert_eq!(run(&["candidates"], crate::UNSOLVABLE).code, 1);
}
