//! The JSON schema.

mod common;

use sudoku::Options;
use sudoku::document::{Document, Failure, Outcome, SolutionList};
use sudoku::shape::{self, Board, Shape};

#[test]
fn every_stored_document_is_read_whole() {
    let mut documents = 0;
    for row in common::cases("stored.tsv").iter().filter(|row| row[0].ends_with(".jsonl")) {
        for line in common::cases(&format!("stored/{}", row[0])).concat() {
            let written = match serde_json::from_str::<Failure>(&line) {
                Ok(failure) => serde_json::to_value(failure),
                Err(_) => serde_json::to_value(serde_json::from_str::<Document>(&line).unwrap()),
            };
            assert_eq!(written.unwrap(), line.parse::<serde_json::Value>().unwrap());
            documents += 1;
        }
    }
    assert!(documents > 10);
}

#[test]
fn each_outcome_is_told_apart_by_its_keys() {
    for keys in [
        r#""solution":"1","unique":true"#,
        r#""solution":"1","unique":true,"retries":null"#,
        r#""solution":"1","seed":1,"index":2"#,
        r#""count":1,"complete":true"#,
        r#""solutions":["1"],"complete":false,"error":"timed out""#,
        r#""status":"clash","cells":["r1c1","r1c2"],"cause":"why""#,
        r#""status":"clash","cells":["r1c1"],"cause":"a","conflicts":[{"cells":[],"cause":"b"}]"#,
        r#""status":"several solutions""#,
        r#""status":"mistakes","mistakes":[]"#,
        r#""status":"steps","steps":[]"#,
        r#""steps":[]"#,
        r#""marks":"1""#,
        r#""minimal":false"#,
        r#""automorphisms":648"#,
    ] {
        let line = format!(r#"{{"puzzle":".","box":"1x1",{keys}}}"#);
        assert_eq!(serde_json::from_str::<Document>(&line).unwrap().to_string(), line);
    }
}

#[test]
fn a_list_that_is_written_in_parts_is_the_same_document() {
    let board = Board::empty(&Shape::boxes(2, 1).unwrap());
    let mut document = Document::new(&board, Some("AB"));
    document.title = Some(r#","solutions":["#.into());
    for limit in 0..=2 {
        let mut list =
            SolutionList::new(document.to_string().into_bytes(), document.rules.symbols.as_deref());
        let mut text = Vec::new();
        let mut solutions = Vec::new();
        let visit = |solution: &Board| {
            if solutions.len() < limit {
                list.push(solution, &mut text);
                solutions.push(sudoku::render::line_of(solution, Some("AB")));
            }
            true
        };
        assert_eq!(shape::enumerate(&board, &Options::default(), visit), Ok(2));
        list.finish(limit == 2, None, &mut text);
        let whole = Outcome::Listed { solutions, complete: limit == 2, error: None };
        assert_eq!(String::from_utf8(text).unwrap(), document.clone().with(whole).to_string());
    }
}
