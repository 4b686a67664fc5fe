//! Orders that no puzzle can meet are refused at once, with the reason.

use sudoku::Error;
use sudoku::generate::{self, full_grid};

use super::parse;
use crate::{defaults, with};

fn assert_refused(result: Result<(), Error>, words: &str) {
    match result {
        Err(Error::BadArgument(reason)) => assert!(reason.contains(words), "{reason}"),
        other => panic!("{other:?}, not a refusal with `{words}`"),
    }
}

#[test]
fn impossible_orders_name_their_cause() {
    let cases = [
        ("3x2 givens=37", "no more givens than cells"),
        ("3x2 givens=0-4", "all its symbols but one"),
        ("3x2 givens=13 symmetry=rotate180", "no pattern with this symmetry"),
        ("3x2 givens=36 easy", "a full grid"),
        ("3x2 windoku", "4x4, 9x9 or 16x16"),
        ("3 jigsaw", "from 4x4 to 16x16"),
        ("5x5 killer", "from 4x4 to 16x16"),
        ("5x5 medium", "only be ordered as easy"),
        ("5 beginner", "needs boxes or regions"),
        ("3x3 beginner rating=2.0", "no rating in common"),
        ("3x3 cages=2-4", "for the killer variant"),
        ("3x3 killer cages=0-4", "at least one cell"),
        ("3x3 killer cages=4-3", "is empty"),
        ("3x3 killer cages=2-2", "add up to the board's cells"),
        ("3x3 killer cages=9-9", "smaller than a row"),
        ("3x3 killer rating=1.2", "rates at least 1.3"),
        ("3x3 killer technique=unique-rectangle", "no uniqueness technique"),
        ("3x3 jigsaw technique=rule-of-45", "needs cages"),
        ("3x3 thermo technique=rule-of-45", "needs cages"),
        ("3x3 killer technique=constraint", "needs a constraint"),
        ("3x3 jigsaw technique=nested-chains", "only the classic board"),
        ("3x2 easy technique=x-wing", "harder than the level"),
    ];
    for (line, words) in cases {
        let (shape, order) = parse(line);
        assert_refused(generate::board(&shape, &order, 1, 0, &defaults()).map(drop), words);
    }
}

#[test]
fn a_solution_must_fit_the_rules() {
    for (line, words) in [("3x2", "9x9"), ("3x3 diagonal", "breaks"), ("3x3 jigsaw", "regions")] {
        let (shape, mut order) = parse(line);
        order.solution = Some(full_grid(1, 0));
        assert_refused(order.check_on(&shape), words);
    }
}

#[test]
fn no_call_drops_a_rule() {
    let (shape, order) = parse("3x3 killer");
    assert_refused(generate::puzzle(&order, 1, 0, &defaults()).map(drop), "cannot hold the rules");
    assert_refused(order.check_on(&with(&shape, &["unread-rules"])), "could not be read");
}
