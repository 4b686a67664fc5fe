//! Grids of nine rows, with the variations and the damage that people bring.

use crate::*;

pub fn framed(puzzle: &str, blank: &str) -> String {
    let border = "+-------+-------+-------+\n";
    let row = |index: usize, row: &str| {
        let [a, b, c] = [0, 3, 6].map(|at| joined(&row[at..at + 3], blank, " "));
        format!("{}| {a} | {b} | {c} |", if index.is_multiple_of(3) { border } else { "" })
    };
    lines(puzzle, row) + border
}

pub fn banded(puzzle: &str, between: &str) -> String {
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
        lines(P, |_, row| format!("\"{row}\" +")),
        lines(P, |_, row| format!("    \"{row}\",")),
        lines(P, |_, row| format!("[{}][{}][{}]", &row[..3], &row[3..6], &row[6..])),
        lines(P, |_, row| format!("{} & \\\\", joined(row, "0", " & "))),
        lines(P, |index, row| format!("Row {}: {row}", index + 1)),
        lines(P, |index, row| format!("r{} | {row}", index + 1)),
        lines(P, |index, row| {
            format!("{} | {}", (b'A' + index as u8) as char, joined(row, ".", " "))
        }),
        lines(P, |index, row| format!("{0} {row} {0}", index + 1)),
        lines(P, |index, row| format!("grid[{index}] = [{}]", joined(row, "0", ", "))),
        lines(P, |_, row| format!("- [{}]", joined(row, "0", ", "))),
        format!("puzzle = \"\"\"{}\"\"\"", bare(P).trim()),
        format!("solve(\"\"\"\n{}\"\"\")", bare(P)),
        format!("```text\n{}```", framed(P, ".")),
        format!("[code]\n{}[/code]", framed(P, "_")),
        format!("{numbers}{}{numbers}", table(P, ".", " ")),
        format!(
            "  {numbers}{}",
            lines(P, |index, row| format!("{} {}", index + 1, joined(row, ".", " ")))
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
        bare(P).replace('.', " "),
        table(P, "0.0", " "),
        table(&z, "", ".000000000000000000e+00 ").replace('\n', ".000000000000000000e+00\n"),
        table(P, "-1", " "),
        table(P, "0", ",").replace('\n', ",\n"),
        table(P, "None", ", "),
        framed(P, " ").replace("\n| ", "\n").replace(" |\n", "\n"),
        lines(P, |_, row| {
            format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..]).replace('.', " ")
        }),
        lines(P, |_, row| format!("|{}|", joined(row, "", "|"))),
        format!(
            "|{}\n|{}\n{}",
            "   |".repeat(9),
            ":-:|".repeat(9),
            lines(P, |_, row| format!("| {} |", joined(row, ".", " | ")))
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
    check(lines(P, |_, row| row.replace('.', " ").trim_end().into()), &["error"]);
    check(format!("{}\n{}", bare(P).replace('.', "~"), bare(Q)), &["error", Q]);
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
    let spaced = |row: &str| [0, 3, 6].map(|at| joined(&row[at..at + 3], "", ",")).join(",,");
    for text in [
        format!("Puzzle 1,,,,,,,,\n{empty}{p}{empty}{empty}"),
        format!("sep=,\nA,B,C,D,E,F,G,H,I\n{p}"),
        format!("1,2,3,4,5,6,7,8,9\n{p}"),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            lines(P, |index, row| format!("{index},{}", joined(row, "", ",")))
        ),
        p.replace('\n', ",\n"),
        p.replace('\n', &format!("\n{empty}")),
        p.replacen('\n', &format!("\n{empty}"), 1),
        p.replace(',', ", "),
        p.replacen("\n,8,7", "\n\n,8,7", 1),
        p.replacen('\n', "\n   \n", 1),
        p.replace('7', "7E+00"),
        format!("Puzzle,1,,,,,,,\n{p}"),
        lines(P, |_, row| format!(",,{},", joined(row, "", ","))),
        lines(P, |_, row| format!("\"{}\"", joined(row, "", "\",\""))),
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
    check(p.replacen('\n', "#N/A\n", 1), &["error"]);
    check(table(P, "0", ",").replacen(",1,", ",,", 1), &["error"]);
    check(format!("{}{q}", p.replacen('4', "about 4", 1)), &["error", Q]);
    assert_eq!(
        message(p.replacen('4', "n/a", 1)),
        "line 2, column 2: this is neither a symbol nor a blank"
    );
    // The blank row may be the first or the last.
    let eight = p.split_once('\n').unwrap().1;
    assert!(message(format!("{empty}{eight}{empty}")).contains("empty row"));
}
