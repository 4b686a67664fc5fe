//! Constraints that make no sense, and the limits.

use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::{Cell, Error};

use super::samples::{TEMPLATES, sample};
use crate::common::Rng;
use crate::{boxes, with};

fn refusal(shape: &Shape, rules: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parsed: Result<Vec<Constraint>, _> =
        rules.into_iter().map(|r| r.as_ref().parse()).collect();
    match parsed.and_then(|rules| shape.with(rules)) {
        Err(Error::BadShape(reason)) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_senseless_rule_is_refused_with_its_cause() {
    for (rule, cause) in [
        ("cage r1c1 r7c1 sum=3", "the cage at r1c1 has r7c1, which is off the 6x6 board"),
        ("cage r1c1 r1c1", "has r1c1 twice"),
        ("cage r1c1 sum=0", "leave it out"),
        ("cage r1c1 sum=-1", "invalid value: integer `-1`"),
        ("cage r1c1 sum=1 sum=2", "`sum` is stated twice"),
        ("cage r1c1 total=1", "unknown field `total`"),
        ("cage 3 r1c1 r1c2", "expected a cell on the board, such as r4c7"),
        ("arrow r1c1 bulb=r9c9", "has r9c9, which is off"),
        ("arrow r1c1 bulb=", "needs a bulb of 1 to 4 cells"),
        ("clone r1c1 r1c2 copy=r2c2", "as many cells in its copy"),
        ("maximum r25c25", "off the 6x6 board"),
        ("x r1c1 r1c2 r1c3", "invalid length 3"),
        ("ratio r1c1 r1c2 value=0", "has the value 0"),
        ("whisper r1c1 r1c2 difference=0", "has the difference 0"),
        ("modular-line r1c1 r1c2 modulus=0", "needs a modulus from 2 to 16"),
        ("quadruple r1c1 r1c2 digits=7", "has the digit 7, but the digits are 1 to 6"),
        ("quadruple r1c1 r1c2 r1c3 r1c4 r1c5 digits=1", "has more than 4 cells"),
        ("little-killer from=r1c1 direction=down sum=9", "needs a diagonal direction"),
        ("little-killer from=r7c7 direction=up-left sum=9", "off the 6x6 board"),
        ("sandwich from=r2c2 direction=down sum=9", "a whole row or column"),
        ("x-sum from=r1c1 direction=down-right sum=9", "a whole row or column"),
        ("table r1c1 r1c2 pairs=1:0", "has the digit 0"),
        ("sum r1c1 r1c2 weights=1 sum=3", "as many weights as it has cells"),
        ("sum r1c1 weights=-2147483648 sum=3", "a weight outside -10000 to 10000"),
        ("automaton r1c1 transitions=0:1:1024 accept=0", "a state outside 0 to 1023"),
        ("automaton r1c1 transitions=0:1:1,0:1:2 accept=0", "two transitions from state 0"),
    ] {
        let reason = refusal(&boxes(3, 2), [rule]);
        assert!(reason.contains(cause), "{rule}: {reason}");
    }
    let boxless = Shape::boxless(6).unwrap();
    assert!(refusal(&boxless, ["disjoint-groups"]).contains("needs a board with regions"));
    assert!(refusal(&boxless, ["box-indexer r1c1"]).contains("r1c1, which is in no region"));
    assert!(Shape::boxless(0).is_err() && Shape::boxless(usize::MAX).is_err());
}

#[test]
fn past_16x16_only_a_few_rules_hold() {
    let rng = &mut Rng::new(41);
    let large = boxes(5, 5);
    let mut held = Vec::new();
    for template in TEMPLATES {
        let rule = sample(rng, &boxes(4, 4), template).unwrap();
        match large.with([rule.clone()]) {
            Ok(_) => held.push(rule.name()),
            Err(error) => assert!(error.to_string().ends_with("is for boards up to 16x16")),
        }
    }
    let expected =
        ["diagonals", "falling-diagonal", "rising-diagonal", "anti-knight", "thermometer"];
    assert_eq!(held, expected);
}

#[test]
fn cells_and_houses_have_limits() {
    let shape = boxes(4, 4);
    let line = |cells: usize, sum: i32| format!("sum {} sum={sum}", "r1c1 r2c2 ".repeat(cells / 2));
    assert!(refusal(&shape, [line(258, 1)]).ends_with("has more than 256 cells"));
    let long_lines = (0..40).map(|sum| line(256, sum));
    assert!(refusal(&shape, long_lines).ends_with("list 10000 cells at most"));

    // Broken diagonals of any slope: each slope puts every cell in one more house.
    let house = |slope: usize, start: usize| {
        let cells = (0..16).map(|row| Cell::at(row, (start + slope * row) % 16).to_string());
        format!("extra-region {}", cells.collect::<Vec<_>>().join(" "))
    };
    let houses: Vec<_> = (0..65).map(|index| house(1 + index / 16, index % 16)).collect();
    assert_eq!(refusal(&shape, &houses), "a board has 64 extra houses at most");
    let allowed: Vec<&str> = houses[..64].iter().map(String::as_str).collect();
    assert_eq!(with(&shape, &allowed).with_diagonals(true).houses(0).count(), 8);
    let crossing = (1..=8).map(|slope| house(slope, 0));
    assert_eq!(refusal(&shape, crossing), "r1c1 is in more than 7 extra houses");
}

#[test]
fn the_largest_numbers_overflow_nothing() {
    let shape = boxes(4, 4);
    let all = (0..256).map(|cell| shape.cell(cell).to_string()).collect::<Vec<_>>();
    let weights = vec![shape::MAX_WEIGHT.to_string(); 256].join(",");
    let full = crate::solving::filled(&shape).unwrap();
    let line = all.join(" ");
    for (rule, holds) in [
        (format!("sum {line} weights={weights} sum={}", 10_000 * 16 * 136), true),
        (format!("sum {line} weights={weights} sum=2147483647"), false),
        (format!("arrow {} bulb=r1c1,r1c2,r1c3,r1c4", all[4..].join(" ")), false),
        (format!("cage {line} sum=2176"), false),
        (format!("renban {line}"), false),
        (format!("nabner {line}"), false),
        (format!("box-indexer {line}"), false),
        ("sandwich from=r1c1 direction=down sum=65535".into(), false),
        ("x-sum from=r1c1 direction=down sum=256".into(), false),
        ("skyscraper from=r1c1 direction=down count=255".into(), false),
    ] {
        let board = Board::new(&with(&shape, &[&rule]), full.cells()).unwrap();
        assert_eq!(board.check().is_ok(), holds, "{rule:.20}");
    }
}
