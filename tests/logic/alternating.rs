//! The coach's chains are as short as those of a plain search.

use sudoku::logic::{self, Question, Step, Technique};
use sudoku::{Cell, Options};

use crate::coach::{ask, marked_position_at};
use crate::puzzles;

/// A cell and a digit from 0.
type Candidate = (Cell, u32);

struct Links {
    in_cells: bool,
    in_houses: bool,
}

/// The fewest strong links of a chain that rules something out on the step's board.
fn shortest(step: &Step, links: &Links) -> Option<usize> {
    let is_open = |&(cell, digit): &Candidate| {
        step.grid.cells()[cell.index()] == 0 && step.marks[cell.index()] >> digit & 1 == 1
    };
    let every = Cell::all().flat_map(|cell| (0..9).map(move |digit| (cell, digit)));
    let all: Vec<Candidate> = every.filter(is_open).collect();
    let indices_where =
        |test: &dyn Fn(Candidate) -> bool| Vec::from_iter((0..all.len()).filter(|&i| test(all[i])));
    let mut weak = Vec::new();
    let mut strong = Vec::new();
    for &(cell, digit) in &all {
        let mates = indices_where(&|other| other.0 == cell && other.1 != digit);
        let rivals = cell.houses().map(|house| {
            indices_where(&|other| {
                other.0 != cell && other.1 == digit && other.0.houses().contains(&house)
            })
        });
        let crosses_cells = links.in_cells && links.in_houses;
        weak.push(
            [rivals.concat(), if crosses_cells { mates.clone() } else { Vec::new() }].concat(),
        );
        let groups =
            rivals.into_iter().filter(|_| links.in_houses).chain(links.in_cells.then_some(mates));
        strong.push(groups.filter(|others| others.len() == 1).flatten().collect::<Vec<_>>());
    }
    let length_from = |victim: usize| {
        let mut on = vec![victim];
        (1..=40).find(|_| {
            on = on
                .iter()
                .flat_map(|&it| &weak[it])
                .flat_map(|&off| &strong[off])
                .copied()
                .collect();
            on.sort_unstable();
            on.dedup();
            on.iter().any(|end| weak[victim].contains(end))
        })
    };
    (0..all.len()).filter_map(length_from).min()
}

#[test]
fn the_shortest_chain_of_each_kind_is_found() {
    use Technique::*;
    let kinds = [
        ([XChain, XCycle], Links { in_cells: false, in_houses: true }),
        ([XyChain, XyLoop], Links { in_cells: true, in_houses: false }),
        ([Aic, AicLoop], Links { in_cells: true, in_houses: true }),
    ];
    let mut lengths = Vec::new();
    for puzzle in puzzles(31, 120) {
        let steps = logic::steps(puzzle, &Options::default()).unwrap();
        // Once subsets have run out, no chain is too short to have a name.
        for step in steps.iter().filter(|step| step.rating.tenths() > 35).take(2) {
            for (techniques, links) in &kinds {
                let question = Question {
                    techniques: Some(techniques.iter().copied().collect()),
                    ..Question::default()
                };
                let found = ask(&marked_position_at(&puzzle.into(), step), question);
                let length =
                    found.first().map(|chain| chain.links.iter().filter(|link| link.to.on).count());
                assert_eq!(length, shortest(step, links), "{puzzle} {techniques:?}");
                lengths.push(length);
            }
        }
    }
    assert!(lengths.contains(&None) && lengths.iter().max() > Some(&Some(5)));
}

#[test]
fn a_chain_is_written_in_eureka_notation() {
    let steps: Vec<_> = puzzles(31, 120)
        .flat_map(|puzzle| logic::steps(puzzle, &Options::default()).unwrap())
        .collect();
    for (technique, expected) in [
        (Technique::Skyscraper, "(3)r6c9 = r6c1 - r7c1 = r7c7 => r4c7<>3"),
        (
            Technique::AicLoop,
            "(3)r7c3 = r9c3 - (3=4)r9c9 - (4=7)r8c9 - r8c1 = r7c1 - (5)r7c1 = r7c3 - loop => \
             r9c7<>3, r2c9,r7c1378,r8c8,r9c7<>4, r8c8<>7, r7c3<>9",
        ),
        (Technique::AlsXz, "(3=82)r4c17 - (2=173)r235c8 => r4c8<>3"),
    ] {
        let step = steps.iter().find(|step| step.technique == technique).unwrap();
        assert_eq!(step.eureka.as_ref().unwrap().to_string(), expected);
    }
}
