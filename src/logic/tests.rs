//! Checks that reach past the order of the rows, which hides most instances of most techniques.

use std::ops::ControlFlow::Continue;

use super::Technique::{self, *};
use super::board::{Board, Candidates, in_reading_order};
use super::chains::{Chains, Method};
use super::deduction::{Deduction, Effect};
use super::engine::{Engine, Finder, ROWS};
use super::patterns::{loops, singles};
use super::scope::Scope;
use super::{Difficulty, Rater, rate};
use crate::run::Watch;
use crate::{Grid, Options, solve};

fn own_cases() -> impl Iterator<Item = (Grid, Vec<&'static str>)> {
    let lines = include_str!("../../tests/cases/techniques.tsv").lines();
    lines.map(|line| (line[..81].parse().unwrap(), line.split('\t').skip(1).collect()))
}

/// Every instance on `board` of the row that holds `technique`.
fn instances(board: &Board, technique: Technique) -> Vec<Deduction> {
    let (mut found, row) = (Vec::new(), ROWS.iter().rfind(|row| row.0 <= technique).unwrap());
    let keep = &mut |deduction: &Deduction| {
        found.push(*deduction);
        Continue(())
    };
    match row.1 {
        _ if row.0 == UniqueRectangle => _ = loops::find(board, keep),
        Finder::Pattern(find) => _ = find(board, keep),
        Finder::Local(find) => _ = find(board, Scope::ALL, keep),
        Finder::Chain(method) => return Chains::default().each(board, method).unwrap(),
    }
    found
}

fn assert_sound(board: &Board, deduction: &Deduction, solution: &Grid) {
    for (cell, digit) in in_reading_order(deduction.effect.removed(board)) {
        assert_ne!(usize::from(solution.0[cell]), digit + 1, "{}", deduction.technique);
    }
}

/// The board before the first step of `puzzle` that uses `technique`.
fn board_at(puzzle: &Grid, technique: Technique) -> Board {
    let (mut engine, mut board) = (Engine::default(), Board::new(puzzle));
    loop {
        let next = *engine.next(&board, Difficulty::MAX, &mut Watch::never()).unwrap().unwrap();
        if next.technique == technique {
            return board;
        }
        next.apply(&mut board);
    }
}

fn case_of(technique: Technique) -> (Board, Grid) {
    let (puzzle, _) = own_cases().find(|(_, fields)| fields[0] == technique.name()).unwrap();
    (board_at(&puzzle, technique), solve::unique(&puzzle).unwrap())
}

/// Here a sweep takes fewer candidates than it does in the library.
#[test]
fn ratings_do_not_depend_on_the_size_of_a_sweep() {
    for (puzzle, fields) in own_cases() {
        assert_eq!(rate(&puzzle, &Options::default()).unwrap().er.to_string(), fields[1]);
    }
}

#[test]
fn one_rater_serves_many_puzzles_and_stops_past_its_cap() {
    let (mut rater, watch) = (Rater::default(), &mut Watch::never());
    for (puzzle, fields) in own_cases().filter(|(_, fields)| fields[0] != NestedChains.name()) {
        let er: Difficulty = fields[1].parse().unwrap();
        let below = Difficulty::from_tenths(er.tenths() - 1);
        assert_eq!(rater.rate_proper(&puzzle, below, watch), Ok(None));
        assert_eq!(
            rater.rate_proper(&puzzle, er, watch),
            rate(&puzzle, &Options::default()).map(Some)
        );
    }
}

#[test]
fn direct_claiming_places_a_single_but_never_comes_first() {
    let mut seen = 0;
    for (puzzle, _) in own_cases() {
        let (board, solution) = (Board::new(&puzzle), solve::unique(&puzzle).unwrap());
        let direct = instances(&board, DirectClaiming);
        for claiming in direct.iter().filter(|found| found.technique == DirectClaiming) {
            assert!(claiming.placement().is_some());
            assert_sound(&board, claiming, &solution);
            let is_outdone = |easier: &Deduction| {
                easier.technique != DirectClaiming && easier.effect == claiming.effect
            };
            assert!(instances(&board, HiddenSingle).iter().chain(&direct).any(is_outdone));
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn every_nested_level_is_sound_and_can_be_explained() {
    let (board, solution) = case_of(DynamicChainsPlus);
    for level in 1..=5 {
        let (mut chains, watch) = (Chains::default(), &mut Watch::never());
        let found = chains.easiest(&board, Method::Dynamic { level }, watch).unwrap().unwrap();
        assert_sound(&board, &found, &solution);
        assert!(found.difficulty.tenths() > 85 + 5 * level);
        let step = chains.step(&board, &found, watch).unwrap();
        assert!(step.explanation.contains("which allows a step"), "{}", step.explanation);
    }
}

#[test]
fn every_inner_chain_is_sound() {
    let (board, solution) = case_of(Nishio);
    for method in [Method::Branching, Method::Dynamic { level: 0 }, Method::Dynamic { level: 2 }] {
        let found = Chains::default().each(&board, method).unwrap();
        assert!(!found.is_empty());
        found.iter().for_each(|deduction| assert_sound(&board, deduction, &solution));
    }
}

#[test]
fn brute_force_places_a_digit_of_the_solution() {
    let (board, solution) = case_of(DynamicChains);
    let found = singles::brute_force(&board).unwrap();
    let placed = found.placement().unwrap();
    assert_eq!((placed.digit, found.difficulty), (solution[placed.cell], Difficulty::MAX));
}

/// Our rows for a technique of HoDoKu's regression library. A set or fish that takes over half of
/// what is open counts as its complement here, and a pair in two houses is two pairs.
fn rows_for(code: &str) -> Option<&'static [Technique]> {
    Some(match code {
        "0000" => &[LastCell],
        "0002" => &[HiddenSingle],
        "0003" => &[NakedSingle],
        "0100" | "0101" => &[Pointing],
        "0110" | "0200" => &[NakedPair],
        "0111" | "0201" => &[NakedTriple, HiddenPair],
        "0202" => &[NakedQuad, HiddenPair, HiddenTriple],
        "0210" => &[HiddenPair, NakedPair],
        "0211" => &[HiddenTriple, NakedPair, NakedTriple],
        "0212" => &[HiddenQuad, NakedPair, NakedTriple, NakedQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish, XWing],
        "0302" => &[Jellyfish, XWing, Swordfish],
        "0600" | "0601" | "0602" | "0603" | "0604" => &[UniqueRectangle],
        "0610" => &[Bug],
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        // Turbot fish, colouring, chains and loops without groups, and W-wings.
        "0400" | "0401" | "0403" | "0404" | "0500" | "0501" | "0502" | "0503" | "0701" | "0702"
        | "0703" | "0706" | "0707" | "0708" | "0803" => &[XCycle],
        _ => return None,
    })
}

/// Reads `436 257` as 4 in r3c6 and 2 in r5c7.
fn candidates(text: &str) -> Candidates {
    let mut candidates = [0; 9];
    for word in text.split_whitespace() {
        let [digit, row, column] = [0, 1, 2].map(|i| usize::from(word.as_bytes()[i] - b'1'));
        candidates[digit] |= 1 << (9 * row + column);
    }
    candidates
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn public_positions_give_their_expected_steps() {
    let folder = std::env::var_os("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES is not set");
    let bytes = std::fs::read(std::path::Path::new(&folder).join("techniques.txt")).unwrap();
    let (mut checked, mut missed) = (0, Vec::new());
    for line in String::from_utf8_lossy(&bytes).lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        // Variant 2 of a rectangle lacks one of its two digits in some corner.
        let is_incomplete = code.starts_with("06") && variant == "2";
        let Some(rows) = rows_for(code).filter(|_| !is_incomplete) else { continue };
        let mut board = Board::new(&fields[3].replace('+', "").parse().unwrap());
        in_reading_order(candidates(fields[4])).for_each(|(cell, digit)| board.remove(cell, digit));
        let found: Vec<_> = rows.iter().flat_map(|&row| instances(&board, row)).collect();
        let (mut removed, mut placed) = ([0; 9], [0; 9]);
        for deduction in &found {
            let gone = deduction.effect.removed(&board);
            removed = std::array::from_fn(|digit| removed[digit] | gone[digit]);
            if let Effect::Place { cell, digit } = deduction.effect {
                placed[digit] |= 1 << cell;
            }
        }
        let covers = |ours: Candidates, field| (0..9).all(|d| candidates(field)[d] & !ours[d] == 0);
        let agrees = match variant {
            "x" => found.is_empty(),
            _ => covers(removed, fields[5]) && covers(placed, fields[6]),
        };
        if !agrees {
            missed.push(format!("{}:{}", fields[1], fields[2]));
        }
        checked += 1;
    }
    // That one has four extra digits, and the scale wants twice as many empty cells in the house.
    assert_eq!((checked, missed), (682, vec!["0602-1:49".to_string()]));
}
