//! What the writers write reads back with the same rules.

use serde_json::Value;
use sudoku::Options;
use sudoku::export::{Export, Format};
use sudoku::shape::{self, Constraint};

use crate::sampled_rules::{TEMPLATES, sample};
use crate::variants::{board, constraints};
use crate::*;

const FORMATS: [Format; 3] = [Format::Json, Format::Fpuzzles, Format::Link];

fn fpuzzles(rules: &str) -> sudoku::Result<Value> {
    let board = Board::empty(&Shape::CLASSIC.with(constraints(rules))?);
    Ok(Export::new(&board).write(Format::Fpuzzles)?.parse().unwrap())
}

fn solutions(board: &Board) -> Vec<String> {
    let mut all = Vec::new();
    let keep = |solution: &Board| {
        all.push(solution.to_string());
        true
    };
    shape::enumerate(board, &Options::default(), keep).unwrap();
    all.sort();
    all
}

#[test]
fn a_title_that_could_not_be_read_back_is_refused() {
    let puzzle = Board::empty(&Shape::square(4).unwrap());
    for format in FORMATS {
        let write = |length| {
            Export { title: Some(&"\u{1}".repeat(length)), ..Export::new(&puzzle) }.write(format)
        };
        assert_eq!(board(write(1 << 16).unwrap()), puzzle);
        assert!(write((1 << 16) + 1).unwrap_err().to_string().contains("at most 64 KiB"));
    }
}

/// f-puzzles has its own way to say some things, so the solutions are compared.
#[test]
fn every_kind_of_rule_comes_back_or_is_named() {
    let mut rng = common::Rng::new(1);
    let shapes = [Shape::square(4), Shape::jigsaw(b"aaababbbcccdcddd")].map(Result::unwrap);
    for template in TEMPLATES {
        let mut written = 0;
        for shape in shapes.iter().cycle().take(24) {
            let Some(rule) = sample(&mut rng, shape, template) else { continue };
            let original = Board::empty(&shape.with([rule.clone()]).unwrap());
            assert_eq!(board(Export::new(&original).write(Format::Json).unwrap()), original);
            match Export::new(&original).write(Format::Link) {
                Ok(link) => {
                    assert_eq!(solutions(&board(link)), solutions(&original), "{rule}");
                    written += 1;
                }
                Err(error) => assert!(error.to_string().contains(&format!("\"{}\"", rule.name()))),
            }
        }
        let is_own = ["table", "sum", "automaton"].iter().any(|own| template.starts_with(own));
        assert_eq!(written == 0, is_own, "{template}");
    }
}

#[test]
fn givens_titles_regions_and_doubts_come_back() {
    let doubted = Shape::CLASSIC.with([Constraint::AntiKing, Constraint::UnreadRules]);
    let shapes =
        [Ok(Shape::CLASSIC), Shape::boxes(2, 3), Shape::square(16), Shape::boxless(5), doubted];
    for shape in shapes.map(Result::unwrap) {
        let mut cells = vec![0; shape.cell_count()];
        cells[7] = shape.size() as u8;
        let board = Board::new(&shape, &cells).unwrap();
        for format in FORMATS {
            let title = Some("\"Café\" </script> 数独");
            let text = Export { title, ..Export::new(&board) }.write(format).unwrap();
            let read = reader(None, None).unwrap().one(&text).unwrap();
            assert_eq!((&read.board, read.title.as_deref()), (&board, title), "{text}");
            assert!(!text[8..].contains("//"));
        }
    }
}

#[test]
fn pencil_marks_and_solutions_are_written() {
    let marks = Board::from(sudoku::Marks::from(common::grid(P)));
    let solution = common::grid(P_SOLVED).into();
    let text = Export { solution: Some(&solution), ..Export::new(&marks) }
        .write(Format::Fpuzzles)
        .unwrap();
    assert_eq!(solutions(&board(&text)), [P_SOLVED]);
    assert_eq!(text.parse::<Value>().unwrap()["solution"], Value::from(solution.cells()));
}

#[test]
fn the_rules_of_user_scripts_are_drawn_and_all_are_put_in_words() {
    let file =
        fpuzzles("renban r1c1 r1c2;x-sum from=r2c9 direction=left sum=12;anti-king").unwrap();
    assert_eq!(file["line"][0]["lines"], file["renban"][0]["lines"]);
    assert_eq!(file["line"][0]["fromConstraint"], "Renban");
    assert_eq!(
        (&file["text"][1]["cells"][0], &file["text"][1]["value"]),
        (&"R2C10".into(), &"12".into())
    );
    let paragraphs = file["ruleset"].as_str().unwrap().split("\n\n");
    let headings: Vec<_> = paragraphs.map(|text| text.split(':').next().unwrap()).collect();
    assert_eq!(headings, ["Normal sudoku rules apply.", "Anti-king", "Renban", "X-sum"]);
    assert_eq!(
        fpuzzles("lockout r1c1 r1c2 r1c3 difference=2").unwrap_err().to_string(),
        "f-puzzles cannot hold the rule \"lockout\" at r1c1, which has a difference of its own"
    );
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn every_real_variant_survives_each_writer() {
    for line in ["variants/killer.jsonl", "variants/mixed.jsonl"].map(common::collection).concat() {
        let original = board(&line);
        for format in FORMATS {
            assert_eq!(board(Export::new(&original).write(format).unwrap()), original, "{line}");
        }
    }
}
