//! The coach on the public collections.

use std::collections::BTreeMap;

use sudoku::logic::{self, Candidate, Family, Position, Step, Techniques};
use sudoku::{Cell, Grid, Options, solve};

use crate::checks::{bit, check, play};
use crate::coach::{ALL, ask};
use crate::common::{collection, grid};

/// Our techniques for a code of HoDoKu's regression library.
fn techniques_for(code: &str) -> Option<Techniques> {
    let names = match code {
        "0000" => "full house",
        "0002" => "hidden single",
        "0003" => "naked single",
        "0100" => "pointing",
        "0101" => "claiming",
        "0110" | "0200" => "naked pair",
        "0111" | "0201" => "naked triple",
        "0202" => "naked quad",
        "0210" => "hidden pair",
        "0211" => "hidden triple",
        "0212" => "hidden quad",
        "0300" => "X-wing",
        "0301" => "swordfish",
        "0302" => "jellyfish",
        "0310" => "finned X-wing",
        "0311" => "finned swordfish",
        "0312" => "finned jellyfish",
        "0320" => "sashimi X-wing",
        "0321" => "sashimi swordfish",
        "0322" => "sashimi jellyfish",
        "03111" | "03211" => "finned swordfish, sashimi swordfish",
        "03121" | "03221" => "finned jellyfish, sashimi jellyfish",
        "0400" => "skyscraper",
        "0401" | "0404" => "2-string kite",
        // With two candidates in its box, an empty rectangle is a kite or a turbot fish.
        "0402" | "0405" => "empty rectangle, 2-string kite, turbot fish",
        "0403" => "turbot fish",
        "0500" | "0501" => "simple colouring",
        "0502" | "0503" => "multi-colouring",
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => "unique rectangle",
        "0606" => "hidden rectangle",
        "0607" | "0608" => "avoidable rectangle",
        "0610" => "BUG+1",
        "0701" => "X-chain, X-cycle",
        "0702" => "XY-chain, XY-loop",
        "0703" => "remote pair",
        "0706" => "AIC loop",
        "0707" | "0708" => "AIC, AIC loop",
        "0709" => "grouped AIC loop, ALS-AIC",
        "0710" | "0711" => "grouped AIC, grouped AIC loop, ALS-AIC",
        "0800" => "XY-wing",
        "0801" => "XYZ-wing",
        "0803" => "W-wing",
        "0901" => "ALS-XZ",
        "0902" => "ALS-XY-wing",
        "0903" => "ALS chain",
        "0904" => "death blossom",
        "1101" => "Sue de Coq",
        _ => return None,
    };
    Some(names.parse().unwrap())
}

/// Reads `436 257` as 4 in r3c6 and 2 in r5c7.
fn candidates(text: &str) -> Vec<Candidate> {
    let read = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|i| word.as_bytes()[i] - b'1');
        Candidate { cell: Cell::at(row.into(), column.into()), digit: digit + 1 }
    };
    text.split_whitespace().map(read).collect()
}

/// `cells` has a plus before each digit that is not a given.
fn position(cells: &str, removed: &str) -> Position {
    let mut pieces = cells.split('+');
    let start = pieces.next().unwrap().to_string();
    let givens = pieces.fold(start, |givens, piece| givens + "." + &piece[1..]);
    let mut marks = vec![0x1ff; 81];
    candidates(removed).iter().for_each(|it| marks[it.cell.index()] &= !bit(it.digit));
    let entries = grid(&cells.replace('+', "")).cells().to_vec();
    Position { entries, marks: Some(marks), ..Position::new(grid(&givens)) }
}

fn removes(step: &Step, gone: &Candidate) -> bool {
    let displaces = |placed: &Candidate| match placed.cell == gone.cell {
        true => placed.digit != gone.digit,
        false => {
            placed.digit == gone.digit
                && placed.cell.houses().iter().any(|house| gone.cell.houses().contains(house))
        }
    };
    step.eliminations.contains(gone) || step.placements.iter().any(displaces)
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn public_positions_give_their_listed_steps() {
    let mut outcomes = BTreeMap::<_, Vec<String>>::new();
    for line in collection("techniques.txt").iter().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some(techniques) = techniques_for(code) else { continue };
        let position = position(fields[3], fields[4]);
        let steps = ask(&position, logic::Question { techniques: Some(techniques), ..ALL });
        let solution = solve::unique(position.givens.as_grid().unwrap()).unwrap().into();
        steps.iter().for_each(|step| check(step, &solution));
        let (removed, placed) = (candidates(fields[5]), candidates(fields[6]));
        let is_listed = |step: &Step| {
            removed.iter().all(|gone| removes(step, gone))
                && placed.iter().all(|it| step.placements.contains(it))
        };
        let is_removed = |gone| steps.iter().any(|step| removes(step, gone));
        let outcome = match variant {
            "x" if steps.is_empty() => "as listed",
            "x" => "wrong",
            _ if steps.iter().any(is_listed) => "as listed",
            _ if placed.is_empty() && removed.iter().all(is_removed) => "in several steps",
            _ => "otherwise",
        };
        outcomes.entry(outcome).or_default().push(code.into());
    }
    let counts = Vec::from_iter(outcomes.iter().map(|(outcome, codes)| (*outcome, codes.len())));
    // Siamese fish, dual kites and dual rectangles are two steps here, and ten long chains and
    // colourings are two shorter ones.
    assert_eq!(counts, [("as listed", 1009), ("in several steps", 42), ("otherwise", 2)]);
    // The loop branches: a set takes two digits from a cell at once. The chain of sets passes one
    // candidate twice, so ours stops there, removes it, and leaves a naked pair.
    assert_eq!(outcomes["otherwise"], ["0709", "0903"]);
}

/// Of each hundred puzzles, how many the coach solves without `family`.
fn share_without(family: Family, puzzles: &[Grid]) -> f64 {
    let needs = |puzzle: &&Grid| {
        let steps = logic::steps(*puzzle, &Options::default()).unwrap();
        steps.iter().any(|step| family.techniques().contains(step.technique))
    };
    100.0 - 100.0 * puzzles.iter().filter(needs).count() as f64 / puzzles.len() as f64
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn most_public_puzzles_need_no_chain() {
    let read = |name| {
        collection(name).into_iter().filter(|line| !line.starts_with('#')).map(|line| grid(&line))
    };
    let unbiased: Vec<_> = read("unbiased.txt").take(1000).collect();
    let hard: Vec<_> = read("top1465.txt").step_by(7).collect();
    assert!(share_without(Family::Chains, &unbiased) >= 76.0);
    assert!(share_without(Family::LastResort, &unbiased) >= 99.0);
    assert!(share_without(Family::LastResort, &hard) >= 70.0);
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn public_variants_have_sound_steps() {
    let options = Options::default();
    let everyday_killers = collection("variants/killer.jsonl").split_off(77);
    let hand_set = collection("variants/mixed.jsonl").into_iter().take(161).step_by(3);
    for line in everyday_killers.into_iter().chain(hand_set) {
        let puzzle =
            sudoku::read::Reader::with(Default::default()).unwrap().one(line).unwrap().board;
        let solution = sudoku::shape::unique(&puzzle, &options).unwrap();
        let steps = logic::steps(&puzzle, &options).unwrap();
        assert_eq!(play(puzzle, &steps, &solution), solution);
    }
}
