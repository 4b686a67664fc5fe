//! Puzzles on one line, with the variations and the damage that people bring.

use crate::*;

#[test]
fn a_puzzle_among_fields() {
    let z = zeros(P);
    for text in [
        format!("17,{P},2.3"),
        format!("0000183b305c {z}  1.2"),
        format!("12345678901234567890123456789abc,{z}"),
        format!("12345678-1234-1234-1234-123456789a12;{z}"),
        format!("2027-01-02 12:30:45 123456789 {z}"),
        format!("\"{P}\",\"{P_SOLVED}\""),
        format!("{P_SOLVED},{P}"),
        format!("puzzle = '{P}'"),
        format!("- `{P}`"),
        format!("[code]{P}[/code]"),
        format!("[12] {P}"),
        format!("(1) {P} (24 givens)"),
        format!("| 1 | {P} | {P_SOLVED} |"),
        format!("https://example.org/play?{z}"),
        format!("https://example.org/?solution={P_SOLVED}&puzzle={z}#top"),
        format!("https://example.org/p/{z}/3"),
        format!("Puzzle: {P}\nSolution: {P_SOLVED}"),
        format!("- puzzle: {P}\n  solution: {P_SOLVED}"),
        format!("puzzle = \"{P}\"\nsolution = \"{P_SOLVED}\""),
        format!("<puzzle>{P}</puzzle>\n<solution>{P_SOLVED}</solution>"),
        format!("{}\n{P}\n{}", "-".repeat(81), "=".repeat(80)),
        format!("1\n{z}\n"),
        format!("// {Q}\n  # {Q}\n<!-- {Q} -->\n{P}\x1a"),
        format!("問題：{P}"),
        P.replace("...", "…"),
        P.replace('.', "·"),
        P.replace('.', "*"),
        P.replace('.', "?"),
    ] {
        check(text, &[P]);
    }
    check(format!("<all><game data=\"{P}\"/><game data=\"{Q}\"/></all>"), &[P, Q]);
    check(format!("{P}\r{Q}\r"), &[P, Q]);
    check(format!("{P}\n{P_SOLVED}\n"), &[P, P_SOLVED]);
    check(format!("Solution 1: {P_SOLVED}\nSolution 2: {Q_SOLVED}"), &[P_SOLVED, Q_SOLVED]);
    let empty = ".".repeat(81);
    check(format!("{empty}\n{}\n{}", zeros(&empty), "x".repeat(81)), &[&empty, &empty, &empty]);
    check(format!("{P}\n{empty}").replace('.', "-"), &[P, &empty]);
}

#[test]
fn a_puzzle_spelled_out_on_one_line() {
    for text in [
        joined(P, "0", " "),
        joined(P, "0", ","),
        joined(P, "", ","),
        joined(P, "", "\t"),
        joined(P, "-1", ", "),
        joined(P, "0", ",") + ",",
        format!("puzzle: {} # easy", joined(P, ".", " ")),
        joined(&format!("{P}{P_SOLVED}"), "0", ","),
        format!(
            "{}\n{}",
            (0..81).map(|cell| cell.to_string()).collect::<Vec<_>>().join(","),
            joined(P, "0", ",")
        ),
        format!(
            "{}\n{}",
            (0..81).map(|cell| format!("c{cell}")).collect::<Vec<_>>().join(","),
            joined(P, "0", ",")
        ),
        rows(P).join("/"),
        rows(P).join(" | "),
        format!("7: {} 2.3", rows(P).join(" ")),
        format!("{},{}", rows(P).join(" "), rows(P_SOLVED).join(" ")),
        rows(P)
            .iter()
            .map(|row| format!("{} {} {}", &row[..3], &row[3..6], &row[6..]))
            .collect::<Vec<_>>()
            .join("  "),
        rows(P).iter().map(|row| joined(row, "0", ",")).collect::<Vec<_>>().join(";"),
    ] {
        check(text, &[P]);
    }
    check(rows(P_SOLVED).join(" "), &[P_SOLVED]);
}

#[test]
fn a_damaged_line_fails_alone_and_never_yields_to_its_solution() {
    let z = zeros(P);
    for damaged in [
        P[1..].to_string(),
        format!("{P}."),
        format!("{P}{Q}"),
        P[..40].to_string(),
        P[..20].to_string(),
        z[..35].to_string(),
        z.trim_start_matches('0').to_string(),
        format!("{} {}", &P[..40], &P[40..]),
        format!("{} 1", &P[1..]),
        P.replace('.', "o"),
        P.replace('.', "~"),
        P.replacen('9', "g", 1),
        P.replacen('9', "é", 1),
        "1.00396E+78".to_string(),
        rows(P)[1..].join(" "),
        rows(P).join(" ").replacen("96.", "96", 1),
        rows(P).join(" ").replacen("97.", "97", 1),
        joined(&P[1..], "0", " "),
        joined(P, "0", " ").replacen('9', "19", 1),
    ] {
        check(format!("{Q}\n{damaged}\n{Q}\n"), &[Q, "error", Q]);
        for header in ["", "puzzle,solution\n"] {
            let good = format!("{Q},{Q_SOLVED}\n");
            check(format!("{header}{good}{damaged},{P_SOLVED}\n{good}"), &[Q, "error", Q]);
        }
    }
    for missing in ["", "N/A", "?"] {
        check(
            format!("1,{Q},{Q_SOLVED}\n2,{missing},{P_SOLVED}\n3,{Q},{Q_SOLVED}"),
            &[Q, "error", Q],
        );
    }
    check(format!("{Q}\n{}\n{Q}", P.replace('.', " ")), &[Q, "error", Q]);
    check(format!(",{P_SOLVED}\n{Q},{Q_SOLVED}"), &["error", Q]);
    check(format!("Puzzle: {}\nSolution: {P_SOLVED}\nPuzzle: {Q}", &P[1..]), &["error", Q]);
    check(format!("{Q}\n{}\n{}\n{Q}", &z[..15], &P[..20]), &[Q, "error", "error", Q]);
}

#[test]
fn a_header_names_the_column() {
    for (header, delimiter) in [
        ("solution,puzzle", ","),
        ("Answer;Question", ";"),
        ("solved_grid\tGrid", "\t"),
        ("\"solutions\",\"quizzes\"", ","),
        ("solution puzzle", " "),
        ("solution | puzzle", " | "),
    ] {
        check(format!("{header}\n{P_SOLVED}{delimiter}{P}\n{Q_SOLVED}{delimiter}{Q}\n"), &[P, Q]);
    }
    check(format!("\u{feff}Export\n\nsolution,puzzle\n{P_SOLVED},{P}\n,\nTotal,1\n"), &[P]);
    check(
        format!("by,solution,puzzle\n\"Lee, A\",{P_SOLVED},{P}\n\"Lee, A\",{Q_SOLVED},{Q}"),
        &[P, Q],
    );
    check(format!("solution\tpuzzle\ttime, s\n{P_SOLVED}\t{P}\t1\n{Q_SOLVED}\t{Q}\t2"), &[P, Q]);
    check(format!("puzzle_id,solution,grid\n1,{P_SOLVED},{P}"), &[P]);
    check(format!("puzzle,cells,solution\n1,{P},{P_SOLVED}"), &[P]);
    check(format!("id,puzzle\n1,{P}\n2,\n# 3,{P}\nid,puzzle\n4,{Q}"), &[P, "error", Q]);
    check(format!("puzzle,solution\n,{P_SOLVED}\n{Q},{Q_SOLVED}"), &["error", Q]);
    check(format!("Sudoku, easy\n{P}\n{P_SOLVED}"), &[P, P_SOLVED]);
    check(format!("Sudoku, easy\n{}", table(P, "", ",")), &[P]);
    check(format!("Sudoku, easy\n{}", joined(P, "0", ",")), &[P]);
    let quoted = |puzzle| format!("\"{}\"", nested(puzzle, "0", " "));
    check(format!("id,solution,puzzle\n1,{},{}", quoted(P_SOLVED), quoted(P)), &[P]);
    check(format!("1,{},{}", quoted(P), quoted(P_SOLVED)), &[P]);
}

#[test]
fn pencil_marks_alone_on_a_line_read_as_they_do_in_a_field() {
    let read = |text: &str| sudoku::read::one(text).map(|puzzle| puzzle.board);
    let line = "1.3...7.9.2.456.8..........".repeat(27);
    assert!(read(&line).is_ok());
    for at in (0..729).step_by(7) {
        for character in [".", "0", "5", "x"] {
            let mut changed = line.clone();
            changed.replace_range(at..=at, character);
            assert_eq!(read(&changed), read(&format!("{changed} # a field")), "{changed}");
        }
    }
}

#[test]
fn every_record_of_a_table_keeps_its_place() {
    for header in ["", "id,puzzle\n", "#,puzzle\n"] {
        check(format!("{header}#1,{P}\n#REF!,{Q}\n# {Q}\n#N/A,#N/A\n4,{P}"), &[P, Q, "error", P]);
    }
    let note = "\"Monday,\n\n# front \"\"page\"\"\"";
    check(format!("puzzle,note,solution\n{P},x,\n{Q},{note},{Q_SOLVED}\n{P},,"), &[P, Q, P]);
    check(format!("note,puzzle\n\"open,{P}\nx,{Q}\n\"open,{P}"), &["error", Q, "error"]);
    let quoted = format!("\"{}\"", bare(P));
    check(format!("solution,puzzle\n{P_SOLVED},{quoted}\n{Q_SOLVED},{Q}"), &[P, Q]);
}

#[test]
fn numbered_columns_hold_a_cell_each() {
    let table = |cells: Vec<usize>| {
        let names = Vec::from_iter(cells.iter().map(|cell| format!("c{cell}")));
        let values = Vec::from_iter(cells.iter().map(|&cell| P[cell..=cell].replace('.', "")));
        format!("id,{}\n1,{}", names.join(","), values.join(","))
    };
    check(table((0..81).collect()), &[P]);
    check(table((0..81).rev().collect()), &[P]);
    check(table((0..80).collect()), &["error"]);
    check(table((0..81).collect()).replacen("id", "Unnamed: 0", 1), &[P]);
    check(table((0..81).collect()).replace('c', ""), &[P]);
    check(format!("{}\nTotal{}", table((0..81).collect()), ",7".repeat(81)), &[P]);
}

#[test]
fn a_row_of_totals_is_no_puzzle() {
    let digits = "1203".repeat(21);
    let z = zeros(P);
    for sum in [&digits[..80], &digits[..81], &digits[..82], "1.2345E+80"] {
        for header in ["", "id,puzzle\n"] {
            for label in ["Total", "\"Grand total\"", "SUM"] {
                check(format!("{header}1,{z}\n2,{z}\n{label},{sum}\n"), &[P, P]);
            }
        }
        check(format!("puzzle,solution\n{z},{P_SOLVED}\nTotal,{sum}\n"), &[P]);
    }
    check(format!("kind,puzzle\nsum,{z}\ntotal,{z}\nsum,{}", &P[1..]), &[P, P, "error"]);
    check(format!("kind,puzzle\nsum,\"{}\"", nested(P, "0", "")), &[P]);
}
