//! SVG and HTML, and users' text inside them.

use roxmltree::{Document, ParsingOptions};

use crate::*;

const MARKUP: &str = "</title></svg><script>alert(\"x & 'y'\")</script>";

pub fn parse(text: &str) -> Document<'_> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
        .unwrap()
}

pub fn texts<'a>(document: &'a Document, tag: &str) -> Vec<&'a str> {
    let found = document.descendants().filter(|node| node.has_tag_name(tag));
    found.map(|node| node.text().unwrap_or_default()).collect()
}

#[test]
fn every_command_writes_one_well_formed_document() {
    let names = "solve count enumerate candidates check convert hint steps rate minimize canonical automorphisms";
    for (name, format) in names.split(' ').flat_map(|name| [(name, "svg"), (name, "html")]) {
        for input in [lines(&[PUZZLE]), lines(&[PUZZLE, CLASHING, PUZZLE])] {
            let written = run(&[name, "--format", format], input).out;
            assert!(parse(&written).root_element().has_tag_name(format), "{name}");
        }
    }
}

#[test]
fn a_picture_shows_the_digits() {
    let picture = output(&["solve", "--format", "svg"], PUZZLE);
    assert_eq!(texts(&parse(&picture), "text").concat(), SOLUTION);
}

#[test]
fn a_book_has_levels_and_the_answers_at_the_back() {
    let book = output(&["generate", "-s", "1", "-n", "5", "-d", "hard", "-f", "html"], "");
    let book = parse(&book);
    assert_eq!(texts(&book, "section").len(), 3);
    assert_eq!(
        texts(&book, "title")[1..].join(", "),
        "Sudoku, No. 1 · hard, No. 2 · hard, No. 3 · hard, No. 4 · hard, Sudoku, No. 5 · hard, \
         Answers, No. 1, No. 2, No. 3, No. 4, No. 5"
    );
    let solutions =
        output(&["solve"], output(&["generate", "-s", "1", "-n", "5", "-d", "hard"], ""));
    assert!(texts(&book, "text").concat().ends_with(solutions.lines().last().unwrap()));
    assert_wrong_call(&["generate", "-n", "10001", "-f", "html"], "10000 boards");
}

#[test]
fn an_endless_list_ends_at_the_size_of_a_document() {
    let ran =
        run(&["enumerate", "--limit", "none", "--format", "svg", "--box", "3x2"], &EMPTY[..36]);
    assert_eq!((ran.code, ran.out.matches("<svg").count()), (1, 1 + 10_000));
    assert_eq!(ran.err, "sudoku: a document holds 10000 boards at most\n");
}

#[test]
fn titles_stay_text() {
    let input = serde_json::json!({ "puzzle": PUZZLE, "title": MARKUP }).to_string();
    assert_eq!(object(&["convert"], &input)["title"], MARKUP);
    for format in ["svg", "html"] {
        let written = output(&["convert", "--format", format, "--title", MARKUP], &input);
        let document = parse(&written);
        assert!(texts(&document, "script").is_empty());
        let is_whole = |title: &&str| title.starts_with(MARKUP) || *title == "Answers";
        assert!(texts(&document, "title").iter().all(is_whole));
        assert!(texts(&document, "title").len() > 1);
    }
}

/// No format escapes the symbols of a board, so they must be letters and digits.
#[test]
fn symbols_are_never_markup_or_a_formula() {
    for symbols in ["<abc", "ab\"c", "=abc", "abc\x1b"] {
        assert_wrong_call(&["generate", "--size", "4", "--symbols", symbols], "--symbols");
        let input = serde_json::json!({ "puzzle": &EMPTY[..16], "symbols": symbols });
        let ran = run(&["solve", "--format", "svg"], input.to_string());
        assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{symbols}");
    }
}

#[test]
fn an_error_that_is_read_back_stays_one_inert_line() {
    let input = r#"{"error":"two\nlines\u001b[2J"}"#;
    let ran = run(&["solve"], input);
    assert_eq!((ran.lines().len(), ran.err.lines().count()), (1, 1));
    assert!(ran.out.contains("lines") && !(ran.out + &ran.err).contains('\x1b'));
}
