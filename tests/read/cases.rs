//! Files as people save them, what release 0.1.0 wrote, and real variant puzzles.

use serde_json::Value;
use sudoku::document::Status;
use sudoku::shape;
use sudoku::{Options, render};

use crate::*;

fn read_case(folder: &str, name: &str) -> Vec<Outcome> {
    let path = format!("{}/tests/cases/{folder}/{name}", env!("CARGO_MANIFEST_DIR"));
    read_as(None, None, std::fs::read(path).unwrap())
}

/// Each row lists outcomes of which any one is right: puzzles, words of an error, or a status.
#[test]
fn every_saved_file_has_a_right_outcome() {
    let status = |puzzle: &Puzzle| match shape::count(&puzzle.board, 2, &Options::default()) {
        Ok(0) => Status::NoSolution.to_string(),
        Ok(1) => Status::Proper.to_string(),
        Ok(_) => Status::SeveralSolutions.to_string(),
        Err(error) => error.to_string(),
    };
    let cases = common::cases("saved.tsv");
    assert!(cases.len() > 25);
    for case in cases {
        let outcomes = read_case("saved", &case[0]);
        let is_right = match &outcomes[..] {
            _ if case[1] != "-" && summary(&outcomes).join(" ") == case[1] => true,
            [Ok(puzzle)] => status(puzzle) == case[3],
            [Err(error)] => {
                case[2].replace("s?", "").split('|').any(|words| error.to_string().contains(words))
            }
            _ => false,
        };
        assert!(
            is_right && !format!("{outcomes:?}").contains("NoPuzzle"),
            "{}: {outcomes:?}",
            case[0]
        );
    }
}

#[test]
fn all_that_release_0_1_0_wrote_reads_whole() {
    let solution = |outcome: Outcome| {
        let puzzle = outcome.unwrap();
        let solution = shape::solve(&puzzle.board, &Options::default()).unwrap();
        render::line_of(&solution, puzzle.symbols.as_deref())
    };
    let cases = common::cases("stored.tsv");
    assert!(cases.len() > 10);
    for case in cases {
        let solutions: Vec<_> = read_case("stored", &case[0]).into_iter().map(solution).collect();
        assert_eq!(solutions.join(" "), case[1], "{}", case[0]);
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn a_real_variant_reads_with_all_its_rules_in_both_its_formats() {
    for set in ["killer", "mixed"] {
        let lines = |ending| common::collection(&format!("variants/{set}.{ending}"));
        let records = lines("jsonl");
        let from_iss = read_as(None, None, lines("iss").join("\n"));
        assert_eq!(from_iss.len(), records.len());
        for (line, from_iss) in records.iter().zip(from_iss) {
            let record: Value = serde_json::from_str(line).unwrap();
            let [Ok(puzzle)] = &read_as(None, None, line)[..] else { panic!("{line}") };
            let Some(solution) = record["solution"].as_str() else { continue };
            let solution = common::grid(solution);
            for board in [&puzzle.board, &from_iss.unwrap().board] {
                assert_eq!(board.cells(), puzzle.board.cells());
                Board::new(board.shape(), solution.cells()).unwrap().check().expect(line);
            }
        }
    }
}
