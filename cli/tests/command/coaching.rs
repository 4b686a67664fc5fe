//! What can be asked of `hint` and `steps`, their languages, `techniques` and `practice`.

use serde_json::json;
use sudoku::logic::Technique;

use crate::*;

/// The solution with its first and last cells empty.
fn two_left() -> String {
    format!(".{}.", &SOLUTION[1..80])
}

fn field(lines: &str, index: usize) -> Vec<&str> {
    lines.lines().map(|line| line.split('\t').nth(index).unwrap()).collect()
}

#[test]
fn techniques_can_be_left_out() {
    let without = ["--without", "full-house", "--without", "hidden single"];
    for name in ["hint", "steps"] {
        assert_eq!(field(&output(&[name], two_left()), 1)[0], "last cell");
        assert_eq!(
            field(&output(&[&[name], &without[..]].concat(), two_left()), 1)[0],
            "naked single"
        );
        assert_wrong_call(&[name, "--without", "luck"], "no technique or family");
    }
    let hard = output(&["generate", "--seed", "1", "--rating", "8.3.."], "");
    let stuck = output(&["steps", "--without", "chains,last resort,als"], hard);
    assert_eq!(stuck.lines().last(), Some("no step"));
}

#[test]
fn a_hint_answers_a_question() {
    let ask = |args: &[&str]| output(&[&["hint"], args].concat(), two_left());
    assert_eq!(field(&ask(&["--all", "--technique", "naked-single"]), 2), ["r1c1=5", "r9c9=4"]);
    assert_eq!(field(&ask(&["--cell", "R9C9"]), 2), ["r9c9=4"]);
    assert_eq!(ask(&["--technique", "fish", "--technique", "wings"]), "no step\n");
    assert_eq!(
        ask(&["--all", "--reveal", "where"]).lines().count(),
        ask(&["--all"]).lines().count()
    );
    assert_eq!(object(&["hint", "--cell", "r5c5"], two_left())["steps"], json!([]));
    assert_wrong_call(&["hint", "--cell", "9"], "r4c7");
    assert!(run(&["hint", "--cell", "r10c1"], PUZZLE).err.contains("off the board"));
}

#[test]
fn partial_notes_omit_digits_without_a_mistake() {
    let marks = format!("1234.6789{}", "123456789".repeat(80));
    assert_eq!(
        output(&["hint", "--marks", &marks, "--notes", "partial"], PUZZLE),
        output(&["hint"], PUZZLE)
    );
}

#[test]
fn a_position_for_practice_reads_back_in_every_text_format() {
    for format in ["line", "json", "grid"] {
        let made = output(&["practice", "y-wing", "--seed", "1", "-n", "3", "-f", format], "");
        assert_eq!(field(&output(&["hint"], &made), 1), ["XY-wing"; 3], "{made}");
    }
    let third = object(&["practice", "y-wing", "--seed", "1", "--first", "2"], "");
    assert_eq!([&third["technique"], &third["index"]], [&json!("XY-wing"), &json!(2)]);
    assert_wrong_call(&["practice", "brute-force"], "no known puzzle");
    let failed = run(&["practice", "jellyfish", "--seed", "1", "--attempts", "1"], "");
    assert!(failed.code == 1 && failed.err.contains("--attempts"), "{}", failed.err);
}

#[test]
fn a_grid_of_candidates_has_steps_and_a_rating() {
    let posted = output(&["practice", "y-wing", "--seed", "1", "--format", "grid"], "");
    assert_eq!(field(&output(&["steps"], &posted), 1)[0], "XY-wing");
    assert_eq!(object(&["rate"], &posted)["ed"], 4.2);
}

#[test]
fn json_has_messages_and_reads_back_as_its_puzzle() {
    let step = &object(&["hint"], two_left())["steps"][0];
    let conclusion = &step["explanation_message"]["arguments"]["conclusion"]["message"];
    assert_eq!(conclusion["key"], "place");
    assert_eq!(
        conclusion["arguments"],
        json!({ "cell": { "cell": "r1c1" }, "digit": { "digit": 5 } })
    );
    assert_eq!([&step["family"], &step["focus"]["role"]], ["singles", "focus"]);

    let hard = output(&["generate", "--seed", "1", "--rating", "9.0.."], "");
    assert_eq!(output(&["convert"], output(&["steps", "--format", "json"], &hard)), hard);
}

#[test]
fn a_language_file_is_read_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("de.txt");
    let name = path.to_str().unwrap();
    let text = output(&["sentences"], "").replace("= solved", "= gelöst").replace('\n', "\r\n");
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf_16] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(output(&["hint", "--lang", name], SOLUTION), "gelöst\n");
    }
    std::fs::write(&path, "tag = de\nsolved = gelöst").unwrap();
    assert_wrong_call(&["hint", "--lang", name], "line 2");
    assert_wrong_call(&["hint", "--lang", "de"], "not en or ja");
}

#[test]
fn techniques_are_listed_with_their_lessons() {
    assert_eq!(output(&["techniques"], "").lines().count(), Technique::ALL.len());
    let wing = object(&["techniques", "y-wing"], "");
    assert_eq!(
        [&wing["technique"], &wing["family"], &wing["aliases"][0]],
        ["XY-wing", "wings", "Y-wing"]
    );
    for format in ["line", "text"] {
        let text = output(&["techniques", "y-wing", "--format", format], "");
        assert!(text.starts_with("XY-wing") && text.contains(wing["lesson"].as_str().unwrap()));
    }
    let singles = output(&["techniques", "singles", "--lang", "ja"], "");
    assert!(field(&singles, 0).contains(&"裸のシングル") && singles.contains("\tnaked single"));
}

#[test]
fn a_saved_game_says_what_its_marks_mean() {
    let mut marks = vec![vec![]; 81];
    marks[0] = vec![2];
    let game =
        serde_json::json!({ "puzzle": PUZZLE, "marks": marks, "notes": "partial" }).to_string();
    assert!(!output(&["hint"], &game).starts_with("mistake"));
    assert!(output(&["hint", "--notes", "full"], &game).starts_with("mistake"));
}
