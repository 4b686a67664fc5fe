//! Clause learning gets a turn only on hard variants, so here it is given easy ones by itself.

use super::general;
use super::outcome::Outcome;
use super::queries;
use crate::model::{Board, Constraint, Shape};
use crate::run::Watch;

#[test]
fn clause_learning_finds_what_the_tree_does() {
    let rules = [
        "cage r2c1 r3c2 r4c4 sum=9",
        "renban r2c4 r3c4 r4c5 r5c5",
        "arrow r5c2 r4c3 r3c3 bulb=r6c1",
        "between-line r2c6 r3c5 r4c6 r5c6",
        "quadruple r5c3 r5c4 r6c3 r6c4 digits=1,1,4",
        "thermometer r2c2 r3c1 r4c2",
    ];
    let mut cells = [0; 36];
    cells[..6].copy_from_slice(&[3, 1, 5, 2, 6, 4]);
    let mut solvable = 0;
    for subset in 1_u32..1 << rules.len() {
        let chosen = (0..rules.len()).filter(|rule| subset >> rule & 1 != 0);
        let constraints = chosen.map(|rule| rules[rule].parse().unwrap());
        let shape = Shape::boxes(3, 2).unwrap().with(constraints).unwrap();
        let board = Board::new(&shape, &cells).unwrap();

        let mut expected = Vec::new();
        let mut keep = |solution: &Board| {
            expected.push(solution.cells().to_vec());
            true
        };
        queries::enumerate(&board, &mut keep, &mut Watch::never()).unwrap();
        let mut search = general::Search::new(&board, None).unwrap();
        let mut found = Vec::new();
        while search.next(u64::MAX, &mut Watch::never()) == Ok(Outcome::Solution) {
            found.push(search.solution().cells().to_vec());
        }
        expected.sort();
        found.sort();
        assert!(found == expected, "{shape:?}");
        solvable += usize::from(!found.is_empty());
    }
    assert!(solvable > 20, "{solvable}");
}

/// A renban of one cell allows each of the 16 digits, so these have 2¹⁵ digit sets together.
#[test]
fn clause_learning_takes_more_digit_sets_than_it_has_literals() {
    let boxes = Shape::boxes(4, 4).unwrap();
    let renban =
        |index: usize| Constraint::Renban { cells: vec![boxes.cell(index / 8); 1 + index % 8] };
    let shape = boxes.with((0..8 * 256).map(renban)).unwrap();
    let mut search = general::Search::new(&Board::empty(&shape), None).unwrap();
    assert_eq!(search.next(u64::MAX, &mut Watch::never()), Ok(Outcome::Solution));
    assert_eq!((search.solution().givens(), search.solution().check()), (256, Ok(())));
}
