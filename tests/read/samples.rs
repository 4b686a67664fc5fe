//! The sample files, and the public collections.

use sudoku::read::{self, Board, Cause, Reader};

use crate::*;

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/text/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_sample_reads_as_listed() {
    let cases = common::cases("text.tsv");
    assert!(cases.len() > 50);
    for case in cases {
        let (name, text) = (&case[0], sample(&case[0]));
        let outcomes = read_as(None, None, &text);
        assert_eq!(outcomes, read_in_chunks(Reader::new(), &text, 1), "{name}");
        if case[1] == "refused" {
            let is_refusal = |outcome: &Outcome| {
                matches!(text_error(outcome.clone()).cause, Cause::Unsupported(_))
            };
            assert!(
                !outcomes.is_empty() && outcomes.iter().all(is_refusal),
                "{name}: {outcomes:?}"
            );
            continue;
        }
        assert_eq!(summary(&outcomes).join(" "), case[1], "{name}: {outcomes:?}");
        if let Some(marks) =
            outcomes.iter().flatten().find_map(|read| read.board.to_classic_marks())
        {
            assert_eq!(common::oracle::solutions(&marks, 2), [common::grid(P_SOLVED)], "{name}");
        }
    }
}

#[test]
fn both_forms_of_pencil_marks_agree() {
    let board = |name| read::one(sample(name)).unwrap().board;
    assert_eq!(board("hodoku-candidates.txt"), board("pencil729-reduced.txt"));
    assert_eq!(board("pencil729-open.txt"), Board::from(sudoku::Marks::from(common::grid(P))));
}

#[test]
fn a_saved_game_keeps_its_position_and_title() {
    let puzzle = read::one(sample("sections-full.sdk")).unwrap();
    assert_eq!((puzzle.line, puzzle.title.as_deref()), (6, Some("Sample no. 1")));
    let position = puzzle.position.unwrap();
    assert_eq!(line_of(&position.entries), P.replacen('.', "5", 1));
    assert_eq!(position.marks.unwrap()[..5], [0b10000, 0b10, 0b1, 0b1000_1010, 0b1010]);
}

#[test]
fn titles_come_through() {
    let titles = |name| -> Vec<_> {
        read_as(None, None, sample(name)).into_iter().map(|read| read.unwrap().title).collect()
    };
    assert_eq!(titles("headers.sdk"), [Some("Sample no. 1".into())]);
    assert_eq!(titles("euler96.txt"), [Some("Grid 01".into()), Some("Grid 02".into())]);
    assert_eq!(titles("bom-title-crlf.txt"), [Some("Puzzle of 2027-01-02, no. 15".into())]);
    assert_eq!(titles("qqwing.csv"), [None, None]);
}

#[test]
fn errors_name_line_column_and_cause() {
    for (name, expected) in [
        ("bad-8-rows.txt", "line 1, column 1: a grid of 8 rows, not 9"),
        ("bad-80-cells.txt", "line 2, column 1: a puzzle of 80 cells, not 81"),
        ("bad-letter.txt", "line 1, column 31: 'O' is neither a symbol nor a blank"),
        ("bad-no-puzzle.txt", "line 1, column 1: no puzzle found"),
        ("bad-puzzle-column.csv", "line 2, column 1: a puzzle of 80 cells, not 81"),
    ] {
        assert_eq!(message(sample(name)), expected);
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn the_public_collections_read_line_by_line() {
    for name in
        ["easy.txt", "rated.tsv", "counted.txt", "4x4.txt", "16x16.txt", "25x25-open-45.txt"]
    {
        let lines = common::collection(name);
        let expected: Vec<_> =
            lines.iter().map(|line| line.split([':', '\t']).next().unwrap()).collect();
        assert_eq!(summary(&read_as(None, None, lines.join("\n"))), expected, "{name}");
    }
}
