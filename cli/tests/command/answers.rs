//! Solutions and other results that come with a puzzle, and the files that hold them.

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::data_sets::{OTHER, csv, table};
use crate::*;

#[test]
fn check_says_what_is_wrong_with_a_solution() {
    let broken = SOLUTION.replacen('5', "2", 1);
    let answers = [
        (SOLUTION, "proper"),
        (OTHER, "wrong solution: changes a given"),
        (&broken, "wrong solution: breaks a rule"),
        (PUZZLE, "wrong solution: incomplete"),
        (&SOLUTION[1..], "wrong solution: unreadable"),
        ("no idea", "wrong solution: unreadable"),
        ("", "proper"),
        ("1", "proper"),
    ];
    for (answer, verdict) in answers {
        let row = format!("{PUZZLE},{answer}\n");
        let object = format!("{}\n", json!({ "question": PUZZLE, "answer": answer }));
        for input in [format!("quizzes,solutions\n{row}{row}"), object.repeat(2)] {
            let ran = run(&["check"], &input);
            assert_eq!((ran.lines(), ran.code), (vec![verdict; 2], i32::from(verdict != "proper")));
        }
    }
    let right = object(&["check"], format!("{PUZZLE} {SOLUTION}"));
    assert_eq!([&right["status"], &right["grade"]], ["proper", "right"]);
    let listed = json!({ "puzzle": PUZZLE, "solutions": [SOLUTION, OTHER] }).to_string();
    assert_eq!(run(&["check"], listed).out, "wrong solution: changes a given\n");
    let ran = run(&["check", "-f", "json"], format!("{PUZZLE} {OTHER}"));
    assert_eq!(
        [&ran.objects()[0]["status"], &ran.objects()[0]["grade"]],
        ["wrong solution", "changes a given"]
    );
    assert_eq!(ran.err, "sudoku: <stdin>:1: the solution in \"solution\" changes a given\n");
}

#[test]
fn check_passes_what_the_other_commands_write() {
    let input = format!("puzzle,solution,solution_time\n{PUZZLE},{OTHER},a moment\n");
    for format in ["csv", "json"] {
        let mut text = output(&["solve", "-f", format], &input);
        for name in ["enumerate", "rate", "shuffle", "canonical", "minimize", "check", "neighbors"]
        {
            let ran = run(&[name, "-f", format], &text);
            assert_eq!(ran.code, 0, "{name}: {}", ran.err);
            text = ran.out;
            assert!(output(&["check"], &text).lines().all(|line| line == "proper"), "{name}");
        }
    }
}

#[test]
fn an_isomorph_takes_its_solutions_along() {
    let partial = SOLUTION.replacen('5', "0", 3);
    let rows: Vec<Vec<u8>> =
        OTHER.as_bytes().chunks(9).map(|row| row.iter().map(|d| d - b'0').collect()).collect();
    let input = json!({
        "puzzle": PUZZLE, "solution": SOLUTION, "answer": OTHER, "model_answer": rows,
        "target": partial, "mask": "01".repeat(40) + "0", "steps": "r1c1=5", "er": 1.2,
    });
    for args in [&["canonical"][..], &["shuffle", "--seed", "3"]] {
        let changed = object(args, input.to_string());
        let text = |key: &str| changed[key].to_string().replace(['[', ']', ',', '"'], "");
        assert_eq!(lines(&[&text("puzzle")]), output(args, PUZZLE));
        assert_eq!(lines(&[&text("solution")]), output(&["solve"], text("puzzle")));
        assert!(changed["model_answer"][8].is_array() && text("model_answer") == text("answer"));
        let agreement = |a: &str, b: &str| a.chars().zip(b.chars()).filter(|(a, b)| a == b).count();
        assert_eq!(agreement(&text("answer"), &text("solution")), agreement(OTHER, SOLUTION));
        assert_eq!(agreement(&text("target"), &text("solution")), 78);
        assert_eq!([&changed["mask"], &changed["er"]], [&input["mask"], &input["er"]]);
        assert_eq!([&changed["steps"], &changed["input_steps"]], [&Value::Null, &input["steps"]]);
    }
    let shuffled = table(&csv(&["shuffle", "--seed", "3"], format!("{PUZZLE},{OTHER}")));
    assert_eq!(shuffled[1][1], format!("'{}", output(&["shuffle", "--seed", "3"], OTHER).trim()));
}

#[test]
fn a_trace_is_the_steps_in_short() {
    let steps = output(&["steps"], PUZZLE);
    let short = steps.lines().map(|line| Vec::from_iter(line.split('\t'))[1..3].join(": "));
    let trace = Vec::from_iter(short).join("; ");
    assert_eq!(output(&["steps", "--compact"], lines(&[PUZZLE; 2])), lines(&[&trace, &trace]));
    assert_eq!(
        object(&["steps", "--compact"], PUZZLE),
        json!({ "puzzle": PUZZLE, "trace": trace })
    );
    assert_eq!(table(&csv(&["steps", "--compact"], PUZZLE))[1], [PUZZLE, &trace, ""]);
    assert_wrong_call(&["steps", "--compact", "-f", "svg"], "line, json and csv");
}

#[test]
fn the_forums_line_keeps_what_followed_the_puzzle() {
    let rating = Vec::from_iter(output(&["rate"], PUZZLE).split('\t').take(3)).join("/");
    for rest in ["", " # by me, 2024 ", ";12;\"a;b\"", "\t数独", "#7", " ED=9.9/1.2/1.2"] {
        let rated = output(&["rate", "--forum"], format!("{PUZZLE}{rest}\r\n").repeat(2));
        assert_eq!(rated, format!("{PUZZLE} ED={rating}{rest}\n").repeat(2));
        assert_eq!(output(&["rate", "--forum"], &rated), rated);
    }
}

pub fn packed(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn run_on_file(args: &[&str], name: &str, bytes: &[u8]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    run(&[args, &[path.to_str().unwrap()]].concat(), "")
}

#[test]
fn gzip_is_read_whole_or_is_an_error() {
    let first = packed(&format!("id,puzzle\n1,{PUZZLE}\n"));
    let bytes = [&first[..], &packed(&format!("2,{PUZZLE}\n"))].concat();
    let ran = run_on_file(&["convert", "-f", "csv"], "set.csv.GZ", &bytes);
    assert_eq!((ran.code, ran.out), (0, format!("id,puzzle,error\n1,{PUZZLE},\n2,{PUZZLE},\n")));
    let mut flipped = bytes.clone();
    flipped[bytes.len() - 6] ^= 1;
    let cuts = (0..bytes.len()).filter(|&end| end != first.len()).map(|end| &bytes[..end]);
    for damaged in cuts.step_by(3).chain([&flipped[..], PUZZLE.as_bytes()]) {
        let ran = run_on_file(&["solve"], "set.gz", damaged);
        assert!(ran.code == 1 && ran.err.contains("set.gz: damaged gzip"), "{}", ran.err);
    }
}

#[test]
fn workbooks_and_parquet_are_refused_by_name() {
    let files: [(&str, &[u8], &str); 5] = [
        ("set.xlsx", PUZZLE.as_bytes(), "workbook"),
        ("set.parquet", PUZZLE.as_bytes(), "Parquet"),
        ("set.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "workbook"),
        ("set.csv", b"PK\x03\x04", "workbook"),
        ("set", b"PAR1\x15\x04", "Parquet"),
    ];
    for (name, bytes, kind) in files {
        let ran = run_on_file(&["solve"], name, bytes);
        assert!(ran.code == 1 && ran.err.contains(kind), "{name}: {}", ran.err);
    }
}
