//! What the check says of partly filled boards.

use sudoku::logic::Position;
use sudoku::shape::{self, Board, Shape};
use sudoku::{Cell, Conflict, Error};

use crate::common::{REFERENCE, Rng, grid};
use crate::{board, boxes, defaults, oracle, with};

/// The sentences for a 9×9 board with `rules`, whose cells start with `cells`.
fn conflicts(rules: &[&str], cells: &str) -> Vec<String> {
    let board = board(&with(&Shape::CLASSIC, rules), &format!("{cells:.<81}"));
    board.conflicts().iter().map(Conflict::to_string).collect()
}

#[test]
fn a_conflict_names_its_rule_and_cells() {
    let cage = "cage r1c1 r1c2 r1c3 sum=10";
    let line = "thermometer r1c1 r1c2 r1c3 r1c4 r1c5";
    for (rule, cells, sentence) in [
        (cage, "124", "r1c1, r1c2 and r1c3 break the cage rule"),
        (cage, "7.5", "r1c1 and r1c3 break the cage rule"),
        (cage, ".8.", "r1c2 breaks the cage rule"),
        ("cage r1c3 r2c4", "..5.........5", "r1c3 and r2c4 break the cage rule"),
        ("odd r1c1 r1c2", "12", "r1c2 breaks the odd rule"),
        (line, "1.65", "r1c3 and r1c4 break the thermometer rule"),
        (line, "1.5.6", "r1c3 and r1c5 break the thermometer rule"),
        ("whisper r1c1 r1c2 r1c3 r1c4", "1..5", "r1c4 breaks the whisper rule"),
        ("arrow r1c2 r1c3 bulb=r1c1", "45", "r1c1 and r1c2 break the arrow rule"),
        ("skyscraper from=r1c1 direction=right count=2", "9", "r1c1 breaks the skyscraper rule"),
        ("nonconsecutive", ".45", "r1c2 and r1c3 break the nonconsecutive rule"),
        (
            "disjoint-groups",
            ".7.............................7",
            "r1c2 and r4c5 both hold 7 in disjoint group 2",
        ),
    ] {
        assert_eq!(conflicts(&[rule], cells), [sentence], "{rule}: {cells}");
    }
    assert!(conflicts(&[cage, line], "1.6").is_empty());
}

#[test]
fn every_broken_rule_is_listed_in_reading_order() {
    let found = conflicts(&["even r1c9", "x r1c1 r1c2", "v r1c4 r1c5"], "12.14...3");
    let expected = [
        "r1c1 and r1c2 break the x rule",
        "r1c1 and r1c4 both hold 1 in row 1",
        "r1c9 breaks the even rule",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_rule_that_no_digits_meet_is_a_conflict_only_when_it_is_full() {
    for rule in [
        "cage r1c1 r1c2 sum=2",
        "cage r1c1 r1c2 sum=65535",
        "sum r1c1 r1c2 sum=-2147483648",
        "difference r1c1 r1c2 value=255",
        "quadruple r1c1 r1c2 digits=1,2,3",
        "table r1c1 r1c2 pairs=",
        "automaton r1c1 r1c2 transitions=0:1:0 accept=",
    ] {
        assert_eq!(conflicts(&[rule], "12").len(), 1, "{rule}");
        let puzzle = board(&with(&Shape::CLASSIC, &[rule]), &format!("{:.<81}", 1));
        assert_eq!(puzzle.check(), Ok(()));
        assert_eq!(shape::count(&puzzle, 2, &defaults()), Ok(0), "{rule}");
    }
}

#[test]
fn repeats_are_all_the_pairs_of_equal_peers() {
    let mut rng = Rng::new(31);
    for shape in [Shape::CLASSIC, with(&boxes(3, 2), &["diagonals"]), Shape::boxless(5).unwrap()] {
        for _ in 0..50 {
            let digit = |_| rng.below(8 * shape.size()).saturating_sub(7 * shape.size() - 1) as u8;
            let cells: Vec<u8> = (0..shape.cell_count()).map(digit).collect();
            let board = Board::new(&shape, &cells).unwrap();
            let mut expected: Vec<Vec<Cell>> = (0..cells.len())
                .flat_map(|b| (0..b).map(move |a| (a, b)))
                .filter(|&(a, b)| cells[a] != 0 && cells[a] == cells[b])
                .filter(|&(a, b)| oracle::are_peers(&shape, a, b))
                .map(|(a, b)| vec![shape.cell(a), shape.cell(b)])
                .collect();
            let conflicts = board.conflicts();
            assert_eq!(board.check().err(), conflicts.first().cloned().map(Error::Conflict));
            let mut found: Vec<_> = conflicts.iter().map(Conflict::cells).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_position_has_the_conflicts_of_its_givens_and_entries() {
    let sentences = |position: &Position| -> Vec<String> {
        position.conflicts().unwrap().iter().map(Conflict::to_string).collect()
    };
    let mut game = Position::new(grid(REFERENCE));
    game.entries[2] = 1;
    assert!(sentences(&game).is_empty());
    game.entries[0] = 4;
    game.entries[80] = 9;
    let expected = ["r1c1 and r2c2 both hold 4 in box 1", "r7c9 and r9c9 both hold 9 in column 9"];
    assert_eq!(sentences(&game)[..], expected);
    game.entries.pop();
    assert!(matches!(game.conflicts(), Err(Error::BadArgument(_))));

    let mut marked = Position::new(Board::from_marks(&boxes(2, 2), &[0b0111; 16]).unwrap());
    marked.entries[..2].copy_from_slice(&[3, 4]);
    assert_eq!(sentences(&marked), ["r1c2 breaks the pencil-marks rule"]);
}
