//! Checks that reach past the order of the techniques, which hides most instances of most techniques.

use std::ops::ControlFlow::Continue;

use super::candidates;
use super::chains::{Chains, Method};
use super::deduction::{self, Effect, Effort, Justified};
use super::engine::{Engine, run};
use super::finder::Finder;
use super::layout::{Classic, General};
use super::pencil_grid::PencilGrid;
use super::rate::{Rater, rate};
use super::scale::Difficulty;
use super::scope::Scope;
use super::strategy::Strategy;
use super::technique::Technique::{self, *};
use super::techniques::Techniques;
use crate::model::{Grid, Shape};
use crate::run::{Options, Watch};
use crate::solve;

type Candidates = candidates::Candidates<Classic>;
type Deduction = deduction::Deduction<Classic>;

fn own_cases() -> impl Iterator<Item = (Grid, Vec<&'static str>)> {
    let lines = include_str!("../../tests/cases/techniques.tsv").lines();
    lines.map(|line| (line[..81].parse().unwrap(), line.split('\t').skip(1).collect()))
}

/// Every instance on `board` that the finder of `technique` has.
fn instances(board: &PencilGrid<Classic>, technique: Technique) -> Vec<Deduction> {
    let mut found = Vec::new();
    let keep: deduction::Sink<Classic> = &mut |deduction, _| {
        found.push(deduction.clone());
        Continue(())
    };
    let finder = Finder::untried(technique, false, &mut Techniques::default()).unwrap();
    let effort = &mut Effort { watch: &mut Watch::never(), is_enough: &|| false };
    _ = run(finder, board, Scope::whole(&Classic), &mut Chains::default(), effort, keep).unwrap();
    found
}

fn assert_sound(board: &PencilGrid<Classic>, deduction: &Deduction, solution: &Grid) {
    for (cell, digit) in deduction.removed(board).iter() {
        assert_ne!(usize::from(solution.0[cell]), digit + 1, "{}", deduction.technique);
    }
}

/// The board before the first step that uses `technique` in our puzzle for it, and the solution.
fn case_of(technique: Technique) -> (PencilGrid<Classic>, Grid) {
    let (puzzle, _) = own_cases().find(|(_, fields)| fields[0] == technique.name()).unwrap();
    let mut engine = Engine::new(Strategy::EXPLAINER);
    let mut board = PencilGrid::new(&Classic, puzzle.cells());
    loop {
        let next = engine.next_justified(&board, &mut Watch::never()).unwrap().unwrap().deduction;
        if next.technique == technique {
            return (board, solve::unique(&puzzle).unwrap());
        }
        next.apply(&mut board);
    }
}

#[test]
fn tables_built_from_the_classic_shape_give_the_steps_of_the_constant_ones() {
    let general = General::new(&Shape::CLASSIC);
    let watch = &mut Watch::never();
    for (puzzle, _) in own_cases() {
        let constant = Strategy::EXPLAINER.all_steps(&Classic, &puzzle.into(), watch).unwrap();
        assert_eq!(Strategy::EXPLAINER.all_steps(&general, &puzzle.into(), watch), Ok(constant));
    }
}

/// Here a sweep takes fewer candidates than it does in the library.
#[test]
fn ratings_do_not_depend_on_the_size_of_a_sweep() {
    for (puzzle, fields) in own_cases() {
        assert_eq!(rate(puzzle, &Options::default()).unwrap().er.to_string(), fields[1]);
    }
}

#[test]
fn one_rater_serves_many_puzzles_and_stops_past_its_cap() {
    let (mut rater, watch) = (Rater::default(), &mut Watch::never());
    for (puzzle, fields) in own_cases().filter(|(_, fields)| fields[0] != NestedChains.name()) {
        let er: Difficulty = fields[1].parse().unwrap();
        let below = Difficulty::from_tenths(er.tenths() - 1);
        assert_eq!(rater.rate_proper(&puzzle.into(), below, watch), Ok(None));
        assert_eq!(
            rater.rate_proper(&puzzle.into(), er, watch),
            rate(puzzle, &Options::default()).map(Some)
        );
    }
}

#[test]
fn direct_claiming_places_a_single_but_never_comes_first() {
    let mut seen = 0;
    for (puzzle, _) in own_cases() {
        let (board, solution) =
            (PencilGrid::new(&Classic, puzzle.cells()), solve::unique(&puzzle).unwrap());
        let direct = instances(&board, DirectClaiming);
        for claiming in direct.iter().filter(|found| found.technique == DirectClaiming) {
            assert!(claiming.is_placement());
            assert_sound(&board, claiming, &solution);
            let is_outdone = |easier: &Deduction| {
                easier.technique != DirectClaiming
                    && easier.removed(&board) == claiming.removed(&board)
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
        let (found, proof) =
            chains.easiest(&board, &[Method::Dynamic { level }], watch).unwrap().unwrap();
        assert_sound(&board, &found, &solution);
        assert!(found.difficulty.tenths() > 85 + 5 * level);
        let text =
            Justified::new(&found, &proof).step(&board, watch).unwrap().explanation.to_string();
        assert!(text.contains("which allows a step"), "{text}");
    }
}

#[test]
fn every_inner_chain_is_sound() {
    let (board, solution) = case_of(Nishio);
    for method in [Method::Branching, Method::Dynamic { level: 0 }, Method::Dynamic { level: 2 }] {
        let mut count = 0;
        let check: deduction::Sink<Classic> = &mut |deduction, _| {
            assert_sound(&board, deduction, &solution);
            count += 1;
            Continue(())
        };
        _ = Chains::default().find(&board, &[method], &mut Watch::never(), check).unwrap();
        assert!(count > 1);
    }
}

/// Our finders for a technique of HoDoKu's regression library. A set or fish that takes over half of
/// what is open counts as its complement here, and a pair in two houses is two pairs.
fn finders_for(code: &str) -> Option<&'static [Technique]> {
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
    let mut candidates = Candidates::none();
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
        let Some(finders) = finders_for(code).filter(|_| !is_incomplete) else { continue };
        let grid: Grid = fields[3].replace('+', "").parse().unwrap();
        let mut board = PencilGrid::new(&Classic, grid.cells());
        board.remove_all(&candidates(fields[4]));
        let found: Vec<_> = finders.iter().flat_map(|&finder| instances(&board, finder)).collect();
        let [mut removed, mut placed] = [Candidates::none(); 2];
        for deduction in &found {
            removed = removed | deduction.removed(&board);
            if let Effect::Place { cell, digit } = deduction.effect {
                placed[digit] |= 1 << cell;
            }
        }
        let covers = |ours: Candidates, field| candidates(field).without(&ours).is_empty();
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
