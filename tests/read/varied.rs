//! Seeded: write puzzles, vary the text as people do, and read it back.

use crate::common::Rng;
use crate::*;

const ROUNDS: usize = 4000;

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.below(choices.len())]
}

/// Writes a puzzle, given its solution too.
type Writer = dyn Fn(&str, &str) -> String;

/// How one file writes its puzzles.
struct Style {
    write: Box<Writer>,
    head: &'static str,
    /// A character that is lost may turn a given into a blank, or the reverse.
    is_positional: bool,
    is_one_line: bool,
}

fn random_style(rng: &mut Rng) -> Style {
    let blank = pick(rng, &[".", ".", "0", "0", "_", "*", "x", "X", "-"]);
    let delimiter = pick(rng, &[",", ";", "\t"]);
    let style = |write| Style { write, head: "", is_positional: false, is_one_line: false };
    match rng.below(8) {
        0 => {
            let before =
                pick(rng, &["", "", "17 ", "No. 3: ", "2027-01-02,", "https://a.org/?p=", "\""]);
            let after = pick(rng, &["", "", " # hard", "\t11.9/1.2/1.2", ";24", ":1", " 3 4 5"]);
            let write = move |p: &str, _: &str| format!("{before}{}{after}", p.replace('.', blank));
            Style { is_one_line: true, ..style(Box::new(write)) }
        }
        1 => {
            let (quote, has_header) = (pick(rng, &["", "\""]), rng.below(2) == 0);
            let write = move |p: &str, solved: &str| {
                let (p, solved) = (
                    format!("{quote}{}{quote}", p.replace('.', blank)),
                    format!("{quote}{solved}{quote}"),
                );
                if has_header {
                    format!("4,{solved},{p}")
                } else {
                    format!("{p}{delimiter}{solved}")
                }
            };
            let head = if has_header { "id,solution,puzzle\n" } else { "" };
            Style { head, is_one_line: true, ..style(Box::new(write)) }
        }
        2 => {
            let (cells, rows_by) = (pick(rng, &["", " ", ","]), pick(rng, &[" ", " / ", ";", "|"]));
            let write = move |p: &str, _: &str| {
                rows(p)
                    .iter()
                    .map(|row| joined(row, blank, cells))
                    .collect::<Vec<_>>()
                    .join(rows_by)
            };
            Style { is_one_line: true, ..style(Box::new(write)) }
        }
        3 => Style { is_positional: true, ..style(Box::new(move |p, _| table(p, "", delimiter))) },
        4 => {
            let blank = pick(rng, &["0", "-1", "null", "None", "\".\"", "''"]);
            let (name, between) = (pick(rng, &["", "board = "]), pick(rng, &["", " ", "\n  "]));
            let write = move |p: &str, _: &str| format!("{name}{}", nested(p, blank, between));
            Style { is_positional: blank == "-1", ..style(Box::new(write)) }
        }
        5 => {
            let between = pick(rng, &["", " ", "\n  "]);
            let has_solution = rng.below(3) > 0;
            style(Box::new(move |p, solved| {
                let p = p.replace('.', blank);
                // On the puzzle's line: without that line, a record of just a solution is a full grid.
                let solution = if has_solution {
                    format!("\"solution\":\"{solved}\",")
                } else {
                    String::new()
                };
                format!("{{{between}\"puzzle\":\"{p}\",{solution}{between}\"id\":7}}")
            }))
        }
        _ => {
            let (gap, bar) =
                (pick(rng, &["", " ", "  "]), pick(rng, &["", " ", "|", " | ", " │ "]));
            let bar = if bar.is_empty() { gap } else { bar };
            let edge = if bar.trim().is_empty() { "" } else { pick(rng, &["", bar]) };
            let blank =
                if !edge.is_empty() && gap.len() < 2 && rng.below(3) == 0 { " " } else { blank };
            let border =
                pick(rng, &["", "\n", "------+-------+------\n", "=====\n", "├───┼───┼───┤\n"]);
            let outer = pick(rng, &["", border]);
            let write = move |p: &str, _: &str| {
                let rows = lines(p, |index, row| {
                    let boxes = [0, 3, 6].map(|at| joined(&row[at..at + 3], blank, gap)).join(bar);
                    format!(
                        "{}{edge}{boxes}{edge}",
                        if index == 3 || index == 6 { border } else { "" }
                    )
                });
                format!("{outer}{rows}{outer}")
            };
            Style { is_positional: blank == " ", ..style(Box::new(write)) }
        }
    }
}

/// A file of a few puzzles in one style, and those puzzles.
fn random_file(rng: &mut Rng, solutions: &[String]) -> (Style, String, Vec<String>) {
    let style = random_style(rng);
    let between = pick(
        rng,
        &["\n", "\n\n", "Grid 01\n", "\nPuzzle of 2027-01-02, no. 15\n\n", "\n# 24 givens\n"],
    );
    let between = if style.is_one_line { pick(rng, &["", between]) } else { between };
    let (mut text, mut puzzles) = (style.head.to_string(), Vec::new());
    for _ in 0..1 + rng.below(3) {
        let (solved, percent) = (&solutions[rng.below(solutions.len())], 20 + rng.below(50));
        let p: String =
            solved.chars().map(|cell| if rng.below(100) < percent { cell } else { '.' }).collect();
        text += &format!("{between}{}\n", (style.write)(&p, solved).trim_end_matches('\n'));
        puzzles.push(p);
    }
    (style, text, puzzles)
}

fn as_saved(rng: &mut Rng, mut text: String) -> String {
    let full_width = |cell: char| match cell {
        '0'..='9' | '.' => char::from_u32(cell as u32 + 0xfee0).unwrap(),
        _ => cell,
    };
    for change in 0..7 {
        text = match (rng.below(4), change) {
            (0, 0) => text.replace('\n', " \n"),
            (0, 1) => text.lines().map(|line| format!("  {line}\n")).collect(),
            (0, 2) => text.trim_end_matches('\n').into(),
            (0, 3) => text.replace('\n', pick(rng, &["\r\n", "\r"])),
            (0, 4) => format!("\u{feff}{text}"),
            (0, 5) => text.chars().map(full_width).collect(),
            (0, 6) => text.replace(' ', "\u{a0}"),
            _ => text,
        };
    }
    text
}

fn solutions(rng: &mut Rng) -> Vec<String> {
    (0..30).map(|_| rng.solution().to_string()).collect()
}

#[test]
fn varied_text_reads_back() {
    let mut rng = Rng::new(5);
    let solutions = solutions(&mut rng);
    for _ in 0..ROUNDS {
        let (_, text, puzzles) = random_file(&mut rng, &solutions);
        check(as_saved(&mut rng, text), &puzzles.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn one_slip_is_never_read_as_another_puzzle() {
    let mut rng = Rng::new(6);
    let solutions = solutions(&mut rng);

    for _ in 0..ROUNDS {
        let (style, text, puzzles) = random_file(&mut rng, &solutions);
        let (head, body) = text.split_at(style.head.len());
        let damaged = if rng.below(4) == 0 {
            let mut lines: Vec<_> = body.lines().collect();
            lines.remove(rng.below(lines.len()));
            lines.join("\n")
        } else {
            let mut characters: Vec<_> = body.chars().collect();
            let at = rng.below(characters.len());
            match rng.below(if style.is_positional { 1 } else { 3 }) {
                0 => characters[at] = 'O',
                1 => characters.insert(at, characters[at]),
                _ => drop(characters.remove(at)),
            }
            characters.into_iter().collect()
        };
        let read = summary(&read_as(None, None, format!("{head}{damaged}")));
        let kept = read.iter().filter(|&word| word != "error");
        assert!(kept.clone().all(|p| puzzles.contains(p)), "{head}{damaged}\n{read:?}");
        assert!(kept.count() + 2 >= puzzles.len(), "{head}{damaged}\n{read:?}");
    }
}

#[test]
fn no_slip_in_a_json_record_yields_its_solution() {
    let mut rng = Rng::new(7);
    let solved = rng.solution().to_string();
    let p: String = solved.chars().map(|cell| if rng.below(3) == 0 { cell } else { '.' }).collect();
    let mut misread = Vec::new();
    for between in ["", " ", "\n  "] {
        let record =
            format!("{{{between}\"puzzle\":\"{p}\",{between}\"solution\":\"{solved}\"}}\n");
        for (at, character) in record.char_indices() {
            for slip in [String::new(), "O".into(), character.to_string().repeat(2)] {
                let damaged = format!("{}{slip}{}", &record[..at], &record[at + 1..]);
                for text in [damaged.clone(), format!("{record}{damaged}{record}")] {
                    let read = summary(&read_as(None, None, &text));
                    if read.iter().any(|word| word != "error" && *word != p) {
                        misread.push(format!("{damaged}{read:?}"));
                    }
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
