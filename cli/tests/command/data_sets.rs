//! Columns and keys beside the puzzle, through the commands.

use serde_json::json;

use crate::*;

/// Another puzzle's solution.
pub const OTHER: &str =
    "921834765835672914746519823594287631167395248283461597658123479372948156419756382";

/// The rows of a CSV, as a plain parser reads them.
pub fn table(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[track_caller]
pub fn csv(args: &[&str], input: impl AsRef<[u8]>) -> String {
    output(&[args, &["--format", "csv"]].concat(), input)
}

fn zeros(cells: &str) -> String {
    cells.replace('.', "0")
}

#[test]
fn the_public_layouts_keep_their_columns() {
    let puzzle = zeros(PUZZLE);
    for (header, before, after) in [
        ("quizzes,solutions", "", ""),
        ("id,puzzle,answer,clues,difficulty", "007,", ",24,-3.5"),
        ("source,question,answer,rating", "forum/hardest #1,", ",123456789012345678901234567890"),
        (",quizzes,solutions", "0,", ""),
    ] {
        let row = format!("{before}{puzzle},{SOLUTION}{after}\n");
        let counted = format!("{before}{PUZZLE},'{SOLUTION}{after},1,true,\n");
        let expected = format!("{header},count,complete,error\n{}", counted.repeat(3));
        let saved = format!("{header}\n{}", row.repeat(3));
        let quoted = saved.replace(',', "\",\"").replace('\n', "\"\n\"");
        for input in [
            saved.replace(',', "\t"),
            saved.replace(',', ";"),
            format!("\u{feff}{}", saved.replace('\n', "\r\n")),
            format!("\"{}", quoted.trim_end_matches('"')),
            saved,
        ] {
            assert_eq!(csv(&["count"], &input), expected, "{input}");
        }
    }
}

#[test]
fn every_command_carries_any_text_in_both_formats() {
    let notes = [
        "a, \"b\"",
        "two\r\nlines\n\n# three",
        "数独、「なし」",
        " padded ",
        "",
        "#1",
        "\\",
        "\u{200b}x",
    ];
    let row = |note: &&str| format!("\"{}\",{PUZZLE},9\n", note.replace('"', "\"\""));
    let input = format!("note,puzzle,n\n{}", notes.iter().map(row).collect::<String>());
    let names = "solve count enumerate candidates check convert hint steps rate minimize shuffle \
                 canonical automorphisms";
    for name in names.split(' ') {
        let written = run(&[name, "-f", "csv"], &input);
        let rows = table(&written.out);
        assert_eq!((written.code, rows.len()), (0, 1 + notes.len()), "{name}: {}", written.err);
        let objects = run(&[name, "-f", "json"], &input).objects();
        let again = run(&["convert", "-f", "json"], &written.out).objects();
        for (index, note) in notes.iter().enumerate() {
            assert_eq!(rows[index + 1].len(), rows[0].len());
            assert_eq!([&rows[index + 1][0], &rows[index + 1][2]], [note, &"9"], "{name}");
            assert_eq!([&objects[index]["note"], &again[index]["note"]], [note; 2], "{name}");
        }
    }
    let neighbors = run(&["neighbors", "-f", "json"], &input).objects();
    assert!(neighbors.len() > notes.len() && neighbors[0]["note"] == notes[0]);
}

#[test]
fn json_keeps_its_keys_as_they_are_written() {
    let others = r#""id":123456789012345678901234567890,"z":1.10,"a":{"b":[null,"}\""]},"é":"é\n""#;
    let expected = format!("{{\"puzzle\":\"{PUZZLE}\",{others},\"count\":1,\"complete\":true}}\n");
    for line in [
        format!("{{{others},\"question\":\"{PUZZLE}\"}}\n"),
        format!("{{ \"puzzle\" : \"{}\", {others} }}\n", zeros(PUZZLE)),
        format!("{{\"board\":{{\"grid\":\"{PUZZLE}\"}},{others}}}\n"),
    ] {
        assert_eq!(output(&["count", "-f", "json"], line.repeat(3)), expected.repeat(3));
    }
}

#[test]
fn a_result_has_its_name_and_the_input_gives_way() {
    let input = format!("puzzle,solution,input_solution,unique\n{PUZZLE},{OTHER},a,b\n");
    let header = "puzzle,input_input_solution,input_solution,input_unique,solution,unique,error";
    let row = format!("{PUZZLE},'{OTHER},a,b,'{SOLUTION},true,");
    assert_eq!(csv(&["solve"], &input), lines(&[header, &row]));
    let solved =
        object(&["solve"], format!(r#"{{"puzzle":"{PUZZLE}","solution":1,"error":"mine"}}"#));
    assert_eq!([&solved["solution"], &solved["input_error"]], [SOLUTION, "mine"]);
    assert_eq!(solved["input_solution"], 1);
    let repeated = csv(&["convert"], format!("n,puzzle,n\n1,{PUZZLE},2\n"));
    assert_eq!(repeated, format!("n,puzzle,n_3,error\n1,{PUZZLE},2,\n"));
}

#[test]
fn a_row_that_fails_keeps_its_place_and_its_columns() {
    let puzzles = ["", PUZZLE, &PUZZLE[1..], "unknown", CLASHING, UNSOLVABLE];
    let rows = puzzles.map(|puzzle| format!("name,{puzzle},{SOLUTION},x\n"));
    let input = format!("source,puzzle,answer,line\n{}", rows.concat());
    let once = run(&["solve", "-f", "csv"], &input);
    let twice = run(&["solve", "-f", "csv"], &once.out);
    let objects = run(&["solve", "-f", "json"], &input);
    let passed_on = run(&["count", "-f", "json"], &objects.out).objects();
    assert_eq!([once.code, twice.code, objects.code], [1; 3]);
    for (index, puzzle) in puzzles.into_iter().enumerate() {
        let [once, twice] = [&once, &twice].map(|ran| table(&ran.out).remove(index + 1));
        assert_eq!(once[..4], ["name", puzzle, &format!("'{SOLUTION}"), "x"]);
        assert_eq!((&once[..4], once.last()), (&twice[..4], twice.last()));
        assert_eq!(once[6].is_empty(), puzzle == PUZZLE);
        for object in [&objects.objects()[index], &passed_on[index]] {
            let line = if puzzle == PUZZLE { "line" } else { "input_line" };
            assert_eq!(
                [&object["puzzle"], &object["answer"], &object[line]],
                [puzzle, SOLUTION, "x"]
            );
            assert_eq!(object["error"].as_str().unwrap_or_default(), once[6]);
        }
    }
}

#[test]
fn a_first_row_without_its_puzzle_is_not_lost() {
    let ran = run(&["convert", "-f", "csv"], format!("id,puzzle\n1,\n2,{PUZZLE}\n"));
    assert_eq!(
        ran.lines()[1..],
        ["1,,no puzzle where the puzzle belongs", &format!("2,{PUZZLE},")]
    );
}

#[test]
fn line_breaks_and_look_alikes_cut_no_row_short() {
    for (header, row) in [
        ("puzzle,a,b", format!("{PUZZLE},\"x\ny\",z")),
        ("a,b,puzzle", format!("\"x\ny\",数、独,{PUZZLE}")),
        ("a,b,puzzle", format!(" #1,数、独,{PUZZLE}")),
        ("a,puzzle,b", format!("\"#1\",{PUZZLE},\"x\ny\"")),
    ] {
        let input = lines(&[header, &row.replace("\"#1\"", "#1")]);
        assert_eq!(csv(&["convert"], input), format!("{header},error\n{row},\n"));
    }
}

#[test]
fn rows_without_a_header_are_named_by_their_places() {
    let input = lines(&[
        &format!("7,{PUZZLE},{SOLUTION}"),
        &format!("8,{PUZZLE}"),
        &format!("9,{PUZZLE},,x"),
    ]);
    let expected = format!(
        "column1,puzzle,solution,column4,error\n7,{PUZZLE},'{SOLUTION},,\n8,{PUZZLE},,,\n9,{PUZZLE},,x,\n"
    );
    assert_eq!(csv(&["convert"], input), expected);
    assert_eq!(
        csv(&["convert"], format!("n;cells\n7;{PUZZLE}")),
        format!("n,puzzle,error\n7,{PUZZLE},\n")
    );
    let prose = object(&["convert"], format!("No. 4: {PUZZLE} {SOLUTION} by me, 2024"));
    let expected =
        json!({"puzzle": PUZZLE, "label": "No. 4", "solution": SOLUTION, "comment": "by me, 2024"});
    assert_eq!(prose, expected);
}

#[test]
fn inputs_with_different_columns_share_one_header() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("first.tsv");
    std::fs::write(&path, format!("a\tquiz\tb\n1\t{PUZZLE}\t2\n")).unwrap();
    // The new key comes long after the part of a table that is read ahead.
    let early = format!("{{\"b\":3,\"puzzle\":\"{PUZZLE}\"}}\n").repeat(30_000);
    let input = format!("{early}{{\"c\":[4, 5],\"puzzle\":\"{PUZZLE}\",\"a\":null}}");
    let rows = table(&csv(&["convert", path.to_str().unwrap(), "-"], input));
    assert_eq!(rows[0], ["a", "puzzle", "b", "c", "error"]);
    assert_eq!(rows[1..3], [["1", PUZZLE, "2", "", ""], ["", PUZZLE, "3", "", ""]]);
    assert_eq!(rows[30_002..], [["", PUZZLE, "", "[4, 5]", ""]]);
}

#[test]
fn a_field_that_comes_too_late_for_the_header_is_kept_and_reported() {
    let input = format!("id,puzzle\n{}2,{PUZZLE},late\n", format!("1,{PUZZLE}\n").repeat(30_000));
    let ran = run(&["convert", "-f", "csv"], input);
    assert_eq!(table(&ran.out)[30_001], ["2", PUZZLE, "", r#"{"column3":"late"}"#]);
    assert!(ran.code == 1 && ran.err.contains("in 1 of the rows"), "{}", ran.err);
}

#[test]
fn formulas_stay_text_and_read_back() {
    let texts = [
        "=1+1",
        "+cmd",
        "-",
        "@SUM(A1)",
        "\t=1",
        " =1",
        "'=1",
        "''-x",
        "-1+2",
        SOLUTION,
        &format!(" {SOLUTION}"),
    ];
    let kept = ["-3.5", "+7", "-1e-9", "'tis", "a=b", "0012", "9007199254740993123"];
    for text in texts.iter().chain(&kept) {
        let input = json!({ "puzzle": PUZZLE, "=key": text });
        let written = csv(&["convert"], input.to_string());
        let guard = if kept.contains(text) { "" } else { "'" };
        assert_eq!(table(&written)[0][0], "'=key");
        assert_eq!(table(&written)[1][0], format!("{guard}{text}"));
        assert_eq!(csv(&["convert"], &written), written);
        assert_eq!(object(&["convert"], &written), input);
    }
}

#[test]
fn a_title_or_an_error_is_no_formula() {
    for key in ["title", "error"] {
        let puzzle =
            if key == "title" { format!(r#""puzzle":"{PUZZLE}","#) } else { String::new() };
        let rows =
            table(&run(&["convert", "-f", "csv"], format!(r#"{{{puzzle}"{key}":"=1+1"}}"#)).out);
        let column = rows[0].iter().position(|name| name == key).unwrap();
        assert_eq!(rows[1][column], "'=1+1");
    }
}

#[test]
fn no_board_is_written_as_a_number() {
    let one_blank = SOLUTION.replacen('9', ".", 1);
    for puzzle in [SOLUTION, &one_blank, "1234341221434321"] {
        let written = csv(&["convert"], puzzle);
        assert_eq!(table(&written)[1][0], format!("'{puzzle}"));
        assert_eq!(output(&["convert"], written), lines(&[puzzle]));
    }
}

#[test]
fn rules_and_symbols_survive_csv() {
    for order in [
        &["--size", "6", "--variant", "killer,diagonal"][..],
        &["--size", "5", "--variant", "jigsaw"],
        &["--size", "4", "--symbols", "WORD"],
    ] {
        let args = [&["generate", "--seed", "1", "--count", "2"], order].concat();
        let made = run(&[&args[..], &["-f", "json"]].concat(), "").objects();
        let read = run(&["solve", "-f", "json"], csv(&["convert"], csv(&args, ""))).objects();
        assert_eq!(read.len(), 2);
        for (made, read) in made.iter().zip(&read) {
            assert_eq!([&read["solution"], &read["input_solution"]], [&made["solution"]; 2]);
            assert_eq!(read["unique"], true);
        }
    }
}

#[test]
fn a_table_in_another_encoding_is_named_once_and_fails() {
    let rows = |author: &[u8]| {
        let row = [PUZZLE.as_bytes(), b",", author, b"\n"].concat();
        [b"puzzle,author\n".to_vec(), row.repeat(5000)].concat()
    };
    let latin = run(&["count", "--format", "json"], rows(b"M\xfcller"));
    assert_eq!(latin.err.matches("not UTF-8").count(), 1);
    assert_eq!((latin.code, latin.lines().len()), (1, 5000));
    // These rows are long, so that the ends of chunks cut through characters.
    assert_eq!(run(&["count", "--format", "json"], rows("数独".repeat(40).as_bytes())).err, "");
}
