//! Each family of 9×9 text, with the variations and the damage that people bring.

use sudoku::read::{self, Cause, MOST_LINE_BYTES, Reader};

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
        parted(P, "0", " "),
        parted(P, "0", ","),
        parted(P, "", ","),
        parted(P, "", "\t"),
        parted(P, "-1", ", "),
        parted(P, "0", ",") + ",",
        format!("puzzle: {} # easy", parted(P, ".", " ")),
        parted(&format!("{P}{P_SOLVED}"), "0", ","),
        format!(
            "{}\n{}",
            (0..81).map(|cell| cell.to_string()).collect::<Vec<_>>().join(","),
            parted(P, "0", ",")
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
        rows(P).iter().map(|row| parted(row, "0", ",")).collect::<Vec<_>>().join(";"),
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
        P.replace('.', "?"),
        P.replacen('9', "g", 1),
        P.replacen('9', "é", 1),
        "1.00396E+78".to_string(),
        rows(P)[1..].join(" "),
        rows(P).join(" ").replacen("96.", "96", 1),
        rows(P).join(" ").replacen("97.", "97", 1),
        parted(&P[1..], "0", " "),
        parted(P, "0", " ").replacen('9', "19", 1),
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
    check(format!("puzzle_id,solution,grid\n1,{P_SOLVED},{P}"), &[P]);
    check(format!("puzzle,cells,solution\n1,{P},{P_SOLVED}"), &[P]);
    check(format!("id,puzzle\n1,{P}\n2,\n#3,{P}\nid,puzzle\n4,{Q}"), &[P, "error", Q]);
    check(format!("puzzle,solution\n,{P_SOLVED}\n{Q},{Q_SOLVED}"), &["error", Q]);
    check(format!("Sudoku, easy\n{P}\n{P_SOLVED}"), &[P, P_SOLVED]);
    check(format!("Sudoku, easy\n{}", table(P, "", ",")), &[P]);
    check(format!("Sudoku, easy\n{}", parted(P, "0", ",")), &[P]);
    let quoted = |puzzle| format!("\"{}\"", nested(puzzle, "0", " "));
    check(format!("id,solution,puzzle\n1,{},{}", quoted(P_SOLVED), quoted(P)), &[P]);
    check(format!("1,{},{}", quoted(P), quoted(P_SOLVED)), &[P]);
}

fn framed(puzzle: &str, blank: &str) -> String {
    let rule = "+-------+-------+-------+\n";
    let row = |index: usize, row: &str| {
        let [a, b, c] = [0, 3, 6].map(|at| parted(&row[at..at + 3], blank, " "));
        format!("{}| {a} | {b} | {c} |", if index.is_multiple_of(3) { rule } else { "" })
    };
    lines(puzzle, row) + rule
}

fn banded(puzzle: &str, between: &str) -> String {
    lines(puzzle, |index, row| {
        format!("{}{row}", if index == 3 || index == 6 { between } else { "" })
    })
}

#[test]
fn grids_of_rows() {
    let z = zeros(P);
    let numbers = "1 2 3 4 5 6 7 8 9\n";
    for text in [
        bare(P).replace('\n', "\r\r\n"),
        bare(P).replace('\n', "\n\n"),
        lines(P, |index, row| format!("\t\t\t\t{row} # row {index}")),
        lines(P, |_, row| format!("> {row}")),
        lines(P, |_, row| format!("    \"{row}\",")),
        lines(P, |_, row| format!("[{}][{}][{}]", &row[..3], &row[3..6], &row[6..])),
        lines(P, |_, row| format!("{} & \\\\", parted(row, "0", " & "))),
        lines(P, |index, row| format!("Row {}: {row}", index + 1)),
        lines(P, |index, row| format!("r{} | {row}", index + 1)),
        lines(P, |index, row| {
            format!("{} | {}", (b'A' + index as u8) as char, parted(row, ".", " "))
        }),
        lines(P, |index, row| format!("{0} {row} {0}", index + 1)),
        lines(P, |index, row| format!("grid[{index}] = [{}]", parted(row, "0", ", "))),
        lines(P, |_, row| format!("- [{}]", parted(row, "0", ", "))),
        format!("puzzle = \"\"\"{}\"\"\"", bare(P).trim()),
        format!("solve(\"\"\"\n{}\"\"\")", bare(P)),
        format!("```text\n{}```", framed(P, ".")),
        format!("[code]\n{}[/code]", framed(P, "_")),
        format!("{numbers}{}{numbers}", table(P, ".", " ")),
        format!(
            "  {numbers}{}",
            lines(P, |index, row| format!("{} {}", index + 1, parted(row, ".", " ")))
        ),
        format!("  1 2 3   4 5 6   7 8 9\n{}", framed(P, ".")),
        format!("  A B C   D E F   G H I\n{}", framed(P, " ")),
        format!("Puzzle:\n{}\nSolution:\n{}", bare(P), bare(P_SOLVED)),
        banded(P, "---------\n"),
        banded(P, "- - - + - - - + - - -\n"),
        banded(P, "\n\n\n"),
        banded(P, "# next band\n"),
        banded(P, "\n").replacen("\n\n", "\n---\n\n", 1),
        banded(P, "\n").replacen("\n\n", "\n", 1),
        table(P, "0.0", " "),
        table(&z, "", ".000000000000000000e+00 ").replace('\n', ".000000000000000000e+00\n"),
        table(P, "-1", " "),
        table(P, "0", ",").replace('\n', ",\n"),
        table(P, "None", ", "),
        framed(P, " ").replace("\n| ", "\n").replace(" |\n", "\n"),
        lines(P, |_, row| {
            format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..]).replace('.', " ")
        }),
        lines(P, |_, row| format!("|{}|", parted(row, "", "|"))),
        format!(
            "|{}\n|{}\n{}",
            "   |".repeat(9),
            ":-:|".repeat(9),
            lines(P, |_, row| format!("| {} |", parted(row, ".", " | ")))
        ),
    ] {
        check(&text, &[P]);
        check(format!("{text}\n\n{}", bare(Q)), &[P, Q]);
    }
    check(bare(P) + &bare(Q) + P, &[P, Q, P]);
    let canonical =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    check(bare(canonical).repeat(2), &[canonical, canonical]);
    let first_row = format!("{:.<81}", "123456789");
    check(bare(&first_row), &[&first_row]);
}

#[test]
fn titles_are_not_rows() {
    for title in [
        "Grid 01",
        "7",
        "2024",
        "20270102",
        "2027-1-12",
        "12.1.2027",
        "2027-01-02",
        "02/01/2027",
        "2027-01-02 12:30:45",
        "12:30:45",
        "Seed: 381920113",
        "No. 123456",
        "9 9",
        "9x9",
        "#1",
        "Puzzle 12\n---------",
        "(24 givens)",
        "[Hard]",
        "***** 12 *****",
        "1.",
        "Time: 0.0012345",
        "Puzzle (2027-01-02)",
        "数独 123",
        "Solution below",
    ] {
        for blank in [".", "0"] {
            let (p, q) = (table(P, blank, ""), table(Q, blank, ""));
            check(format!("{title}\n{p}{title}\n{q}{title}\n"), &[P, Q]);
            check(format!("{title}\n\n{p}\n{title}\n\n{q}"), &[P, Q]);
        }
        check(format!("{title}\n{P}\n{title}\n{Q}"), &[P, Q]);
    }
}

#[test]
fn a_damaged_grid_fails_alone() {
    let styles: [fn(&str) -> String; 5] = [
        bare,
        |p| bare(&zeros(p)),
        |p| table(p, "0", " "),
        |p| banded(p, "\n"),
        |p| framed(p, "."),
    ];
    for (style, between) in
        styles.iter().flat_map(|style| ["\n", "Next\n"].map(|between| (style, between)))
    {
        let (text, good) = (style(P), style(Q));
        let all: Vec<_> = text.lines().collect();
        for index in (0..all.len()).filter(|&index| all[index].contains(char::is_numeric)) {
            let row = all[index];
            let at = row.find(|cell: char| ('1'..='9').contains(&cell)).unwrap();
            let (before, after) = (&row[..at], &row[at + 1..]);
            let changes = [
                None,
                Some(format!("{before}{after}")),
                Some(format!("{before}l{after}")),
                Some(format!("{before}11{after}")),
            ];
            for change in changes {
                let mut damaged = all.clone();
                damaged.splice(index..=index, change.as_deref());
                check(
                    format!("{good}{between}{}\n{between}{good}", damaged.join("\n")),
                    &[Q, "error", Q],
                );
            }
        }
    }
    let first = |count: usize| rows(P)[..count].join("\n") + "\n";
    for count in 1..9 {
        check(format!("{}\n{}", first(count), bare(Q)), &["error", Q]);
        check(format!("{}Grid 02\n{}", first(count), bare(Q)), &["error", Q]);
        check(format!("{}{Q}", first(count)), &["error", Q]);
    }
    check(format!("{}{}\n{}", first(1), bare(P), bare(Q)), &["error", Q]);
    check(
        framed(P, ".").replacen("| 6 . . | . . . | 1 . . |\n", "", 1) + &framed(Q, "."),
        &["error", Q],
    );
    check(framed(P, ".").replacen('9', " ", 1), &["error"]);
    check(framed(P, " ").replacen("9 6", "96", 1), &["error"]);
    check(bare(P).replace('.', " "), &["error"]);
    check(table(P, "-1", " ").replacen("-1 -1 1", "-1 1", 1), &["error"]);
    assert_eq!(
        message(bare(P).replacen("97", "977", 1)),
        "line 2, column 1: a row of 10 cells, not 9"
    );
}

#[test]
fn any_row_may_be_blank() {
    for blanks in [&[0][..], &[3], &[8], &[0, 1, 2], &[3, 7], &[6, 7, 8], &[0, 8]] {
        let mut all = rows(P);
        blanks.iter().for_each(|&row| all[row] = ".".repeat(9));
        let p = all.concat();
        for text in [
            table(&p, "-", ""),
            table(&p, "-", " "),
            table(&p, "_", ""),
            table(&p, "*", " "),
            table(&p, "", ","),
            table(&p, "", "\t"),
            framed(&p, " "),
            framed(&p, "-"),
            banded(&p.replace('.', "-"), "---+---+---\n"),
            banded(&p.replace('.', "-"), "\n"),
        ] {
            check(&text, &[&p]);
            check(format!("Title\n{text}\n{text}"), &[&p, &p]);
        }
    }
}

#[test]
fn spreadsheets() {
    let (p, q, empty) = (table(P, "", ","), table(Q, "", ","), ",,,,,,,,\n");
    let spaced = |row: &str| [0, 3, 6].map(|at| parted(&row[at..at + 3], "", ",")).join(",,");
    for text in [
        format!("Puzzle 1,,,,,,,,\n{empty}{p}{empty}{empty}"),
        format!("sep=,\nA,B,C,D,E,F,G,H,I\n{p}"),
        format!("1,2,3,4,5,6,7,8,9\n{p}"),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            lines(P, |index, row| format!("{index},{}", parted(row, "", ",")))
        ),
        p.replace('\n', ",\n"),
        p.replace('\n', &format!("\n{empty}")),
        p.replacen('\n', &format!("\n{empty}"), 1),
        p.replace(',', ", "),
        lines(P, |_, row| format!(",,{},", parted(row, "", ","))),
        lines(P, |_, row| format!("\"{}\"", parted(row, "", "\",\""))),
        lines(P, |_, row| {
            row.chars()
                .map(|cell| if cell == '.' { String::new() } else { format!("{cell}.0") })
                .collect::<Vec<_>>()
                .join(",")
        }),
        lines(P, |index, row| {
            format!("{}{}", if index == 3 || index == 6 { ",,,,,,,,,,\n" } else { "" }, spaced(row))
        }),
        format!("{empty}{}{empty}", table(P, "0", ",")),
    ] {
        check(&text, &[P]);
        check(text.replace(',', "\t"), &[P]);
    }
    check(format!("{p}{q}"), &[P, Q]);
    check(format!("{p}{empty}{q}{empty}{empty}").repeat(3), &[P, Q, P, Q, P, Q]);
    check(p.replacen(",,1", ",1", 1), &["error"]);
    check(table(P, "0", ",").replacen(",1,", ",,", 1), &["error"]);
    // The blank row may be the first or the last.
    let eight = p.split_once('\n').unwrap().1;
    assert!(message(format!("{empty}{eight}{empty}")).contains("empty row"));
}

#[test]
fn lists() {
    let (p, q) = (nested(P, "0", "\n"), nested(Q, "0", " "));
    let strings = rows(P).iter().map(|row| format!("\"{row}\"")).collect::<Vec<_>>();
    for text in [
        nested(P, "-1", " "),
        nested(P, "None", "\n"),
        nested(P, "null", ""),
        nested(P, "''", " "),
        nested(P, "\" \"", " "),
        nested(P, "'.'", " # a row\n"),
        p.replace(", ", ",\n    ").replace('[', "[\n").replace(']', "\n]"),
        p.replace(',', ""),
        nested(&zeros(P), "", "\n").replace(", ", ". ").replace(']', ".]").replace("].]", "]]"),
        format!("board = np.array({p}, dtype=np.int8)"),
        format!("int grid[9][9] = {};", p.replace('[', "{").replace(']', "}")),
        format!(
            "int main() {{\n  int grid[9][9] = {};\n  return 0;\n}}",
            p.replace('[', "{").replace(']', "}")
        ),
        p.replace('[', "(").replace(']', ")"),
        format!("[{}]", table(P, "0", " ").replace('\n', ";")),
        format!("[\n{}]", table(P, "0", ", ").replace('\n', ",\n")),
        lines(P, |_, row| format!("[{}]", parted(row, "0", ", "))),
        format!("[{}]", strings.join(", ")),
        format!("rows = (\n{}\n)", strings.join("\n")),
        format!("puzzle = {p}\nsolution = {}", nested(P_SOLVED, "", "\n")),
        format!(
            "Input: board = {}\nOutput, the solution: {}",
            nested(P, "\".\"", ""),
            nested(P_SOLVED, "", "")
        ),
    ] {
        check(&text, &[P]);
        check(format!("{text}\n{q}\n{text}"), &[P, Q, P]);
    }
    check(format!("[{p}, {q}]"), &[P, Q]);
    check(format!("[\"{P}\", \"{Q}\"]"), &[P, Q]);
    check(format!("[(\"{P}\", \"{P_SOLVED}\"),\n (\"{Q}\", \"{Q_SOLVED}\")]"), &[P, Q]);
    check(format!("[\"{P_SOLVED}\", \"{Q_SOLVED}\"]"), &[P_SOLVED, Q_SOLVED]);
    let flat = format!("[{}]", parted(P, "0", ","));
    for damaged in [
        p.replacen("0, ", "", 1),
        p.replacen("0, ", "", 1).replacen("4, ", "4, 0, ", 1),
        p.replacen('9', "19", 1),
        p.replacen('9', "nine", 1),
        p.replacen("[0, 0, 1, 0, 0, 3, 9, 6, 0],", "", 1),
        p.replacen("[0", "[0, 0, 0, 0, 0, 0, 0, 0, 0], [0", 1),
        flat.replacen("0,", "", 1),
        flat[..100].to_string(),
        nested(P, "0", "")[..100].to_string(),
    ] {
        check(format!("{damaged}\n{q}"), &["error", Q]);
    }
}

#[test]
fn json_objects() {
    let (p, solved) = (nested(P, "0", ""), nested(P_SOLVED, "", ""));
    for text in [
        format!(r#"{{"puzzle":"{P}","solution":"{P_SOLVED}"}}"#),
        format!("{{\n  \"answer\": \"{P_SOLVED}\",\n  \"question\": \"{P}\"\n}}"),
        format!(r#"{{"solution":{solved},"board":{p},"error":null}}"#),
        format!(r#"{{"newboard":{{"grids":[{{"value":{p},"solution":{solved}}}],"results":1}}}}"#),
        format!(r#"{{"puzzle":"{P}","solutions":["{P_SOLVED}"],"steps":[{{"grid":"{Q}"}}]}}"#),
        format!(r#"{{"puzzle":7,"cells":"{P}","made":"2027-01-02T12:30:45.123456+00:00"}}"#),
        format!(r#"{{"puzzle":"No. 7","grid":"{P}"}}"#),
        format!(r#"{{"a":"{P}","b":"{P_SOLVED}"}}"#),
        format!(r#"{{"title":"{Q}","puzzle":"{}"}}"#, bare(P).replace('\n', "\\n")),
        format!("const daily = {{ id: 3, puzzle: '{P}', solution: '{P_SOLVED}' }};"),
    ] {
        check(&text, &[P]);
        check(format!("{text}\n{text}\n"), &[P, P]);
    }
    let record = |puzzle: &str| format!(r#"{{"puzzle":"{puzzle}","solution":"{P_SOLVED}"}}"#);
    let good = record(Q);
    for damaged in [
        record(&P[1..]),
        record(""),
        record(P)[..60].to_string(),
        record(P).replace(&format!("\"{P}\""), "null"),
    ] {
        check(format!("{good}\n{damaged}\n{good}"), &[Q, "error", Q]);
    }
    check(format!("[{good},{good}]{good}"), &[Q, Q, Q]);
    check(format!(r#"{{"solution":"{P_SOLVED}"}}"#), &[P_SOLVED]);
    check(format!(r#"{{"easy":"{P}","hard":"{Q}"}}"#), &[P, Q]);
    check(format!(r#"{{"name":"All","puzzles":[{}]}}"#, [&good[..]; 200].join(",")), &[Q; 200]);
    let many = (0..2000).map(|id| format!(r#""{id}":"{Q}""#)).collect::<Vec<_>>();
    check(format!("{{{}}}", many.join(",\n")), &[Q; 2000]);
    let titled = format!(r#"{{"title":"“Caf\u00e9” \"\ud83d\ude00\"","puzzle":"{P}"}}"#);
    assert_eq!(read::one(titled).unwrap().title.unwrap(), "“Café” \"😀\"");
}

#[test]
fn failures_keep_their_place_in_a_pipeline() {
    let text =
        format!("{P}\nerror: no {Q}\n{{\"error\":\"r1c1 \\\"x\\\"\",\"puzzle\":\"{P}\"}}\n{Q}");
    check(&text, &[P, "error", "error", Q]);
    let causes: Vec<_> = read_as(Size::Any, None, text)
        .into_iter()
        .filter_map(|read| Some(read.err()?.cause))
        .collect();
    assert_eq!(causes, [Cause::Failed(format!("no {Q}")), Cause::Failed("r1c1 \"x\"".into())]);
}

#[test]
fn saved_games() {
    let game = String::from_utf8(samples::sample("sections-full.sdk")).unwrap();
    check(format!("{game}{game}#A Someone\n{}{Q}", bare(Q)), &[P, P, Q, Q]);
    check(format!("[Puzzle]\n{}[Solution]\n{}", bare(P), bare(P_SOLVED)), &[P]);
    check(format!("[Solution]\n{}[Puzzle]\n{}", bare(P_SOLVED), bare(P)), &[P]);
    check(format!("[Easy]\n{P}\n[Hard]\n{Q}"), &[P, Q]);
    check(format!("[Puzzle]\n{}[Notes]\nnone\n[Puzzle]\n{}", bare(P), bare(Q)), &[P, Q]);
    check(game.replace("5.1..396.", "5.1..39."), &["error"]);
    check(game.replace("5.1..396.", "5.2..396."), &["error"]);
    check(game.replace("239,,,24,124,1246,4,123,\n", ""), &["error"]);
    check(game.replacen("..3.8....\n", "", 1), &["error"]);
}

#[test]
fn pencil_marks_are_never_made_from_damage() {
    let marks = String::from_utf8(samples::sample("hodoku-candidates.txt")).unwrap();
    check(marks.replacen("2458", "", 1), &["error"]);
    check(marks.replacen("2458", "0", 1), &["error"]);
    check(table(P, "0", " ").replacen('9', "79", 1), &["error"]);
    check(table(P, "123456789", " "), &["marks"]);
    check(table(&".".repeat(81), "123456789", " "), &["marks"]);
    let line = String::from_utf8(samples::sample("pencil729-reduced.txt")).unwrap();
    check(&line[1..], &["error"]);
    check(line.replacen(".2", "2.", 1), &["error"]);
    check(&line[..256], &["error"]);
    check(&line[..625], &["error"]);
}

#[test]
fn a_puzzle_comes_as_soon_as_its_last_line_has() {
    let mut reader = Reader::new();
    let grid = framed(P, ".");
    for text in [
        format!("{P}\n"),
        format!("{P}\r"),
        bare(P),
        banded(P, "\n"),
        grid[..grid.len() - 26].into(),
        format!("{{\"puzzle\":\"{P}\"}}\n"),
        nested(P, "0", "\n") + "\n",
    ] {
        let (most, last) = text.as_bytes().split_at(text.len() - 1);
        reader.feed(most).unwrap();
        assert_eq!(reader.next(), None, "{text}");
        reader.feed(last).unwrap();
        assert_eq!(summary(&reader.by_ref().collect::<Vec<_>>()), [P], "{text}");
    }
    reader.feed(format!("{}\n{}\n", &P[1..], &P[..20]).as_bytes()).unwrap();
    assert_eq!(summary(&reader.by_ref().collect::<Vec<_>>()), ["error", "error"]);
    reader.finish();
    assert_eq!(reader.next(), None);
    assert!(reader.feed(b"").is_err());
}

#[test]
fn a_line_past_the_limit_fails_alone() {
    for (length, expected) in
        [(MOST_LINE_BYTES, P), (MOST_LINE_BYTES + 1, "error"), (3 * MOST_LINE_BYTES, "error")]
    {
        let line = P.to_string() + &" ".repeat(length - 81);
        check_as(Size::Any, format!("{Q}\n{line}\r\n{Q}\n{line}"), &[Q, expected, Q, expected]);
    }
}

#[test]
fn one_puzzle_means_one() {
    assert_eq!(
        read::one(format!("{P}\n\n{Q}")).unwrap_err().to_string(),
        "line 3, column 1: a second puzzle, where one was expected"
    );
    assert_eq!(read::one("").unwrap_err().cause, Cause::NoPuzzle);
    assert_eq!(summary(&[read::one([b"Caf\xe9\n", P.as_bytes()].concat())]), [P]);
}
