//! Files as people save them, what release 0.1.0 wrote, and real variant puzzles.

use serde_json::Value;
use sudoku::document::Status;
use sudoku::shape::{self, Constraint};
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
        other => format!("{other:?}"),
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
fn a_real_variant_has_all_its_rules_or_names_the_one_that_is_lost() {
    let plain = ["size", "title", "author", "grid", "source", "solution", "solutions"];
    let mut carried = 0;
    for line in ["variants/killer.jsonl", "variants/mixed.jsonl"].map(common::collection).concat() {
        let record: Value = serde_json::from_str(&line).unwrap();
        let keys = record.as_object().unwrap().keys().filter(|key| !plain.contains(&key.as_str()));
        let [outcome] = &read_as(None, None, &line)[..] else { panic!("{line}") };
        let Ok(Puzzle { board, .. }) = outcome else {
            let sudoku::read::Cause::Rule(name) = text_error(outcome.clone()).cause else {
                panic!("{line}\n{outcome:?}")
            };
            assert!(
                line.replace(['"', ' '], "").contains(&name.replace(' ', "")),
                "{name}: {line}"
            );
            continue;
        };
        let names: Vec<_> = board.shape().constraints().iter().map(Constraint::name).collect();
        for key in keys {
            let name = key.replace("antik", "anti-k").replace("l+", "ls").replace("l-", "ls");
            assert!(names.contains(&name.as_str()), "{key} is lost: {line}");
        }
        let count = shape::count(board, 2, &Options::default()).unwrap();
        assert_eq!(count, record["solutions"], "{line}");
        if count == 1 {
            let solution = shape::solve(board, &Options::default()).unwrap();
            assert_eq!(solution.to_string(), record["solution"], "{line}");
        }
        assert!(board.givens() < 81);
        carried += 1;
    }
    println!("{carried} carried");
    assert!(carried > 20);
}
