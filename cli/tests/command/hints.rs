//! `hint`, `steps` and `rate`.

use serde_json::json;

use crate::*;

#[test]
fn a_hint_is_revealed_by_degrees() {
    let line = |degree| output(&["hint", "--reveal", degree], PUZZLE);
    assert!(line("answer").starts_with("1.2\thidden single\tr2c3=6\t"));
    assert_eq!(line("technique"), format!("1.2\thidden single\t{}", line("where")));
    for format in ["line", "grid", "json", "svg"] {
        let first = output(&["hint", "--reveal", "where", "--format", format], PUZZLE);
        assert!(first.contains("box 1"), "{first}");
        assert!(["single", "r2c3", "=6"].iter().all(|secret| !first.contains(secret)), "{first}");
    }
}

#[test]
fn a_hint_starts_from_the_players_position() {
    let nearly = format!("{}.", &SOLUTION[..80]);
    let step = &object(&["hint", "--entries", &nearly], PUZZLE)["steps"][0];
    assert_eq!(step["placements"], json!([{ "cell": "r9c9", "digit": 4 }]));
    assert_eq!(output(&["hint", "--entries", SOLUTION], PUZZLE), "solved\n");
}

#[test]
fn a_mistake_is_named_instead() {
    let wrong = "mistake\tThe 2 in r1c1 is wrong.\n";
    assert_eq!(output(&["hint", "--entries", UNSOLVABLE], PUZZLE), wrong);
    let rows = |grid: &str| lines(&(0..9).map(|row| &grid[9 * row..][..9]).collect::<Vec<_>>());
    let saved = format!("[Puzzle]\n{}[State]\n{}", rows(PUZZLE), rows(UNSOLVABLE));
    assert_eq!(output(&["hint"], saved), wrong);

    let marks = format!("1234.6789{}", "123456789".repeat(80));
    let mistake = &object(&["hint", "--marks", &marks], PUZZLE)["mistakes"][0];
    assert_eq!([&mistake["kind"], &mistake["cell"]], ["struck out", "r1c1"]);
    assert_wrong_call(&["hint", "--entries", &PUZZLE[1..]], "80 cells");
    assert_wrong_call(&["hint", "--marks", "missing.txt"], "missing.txt");
}

#[test]
fn the_steps_lead_to_the_solution() {
    let mut grid = PUZZLE.as_bytes().to_vec();
    let steps = output(&["steps"], PUZZLE);
    for effect in steps.lines().flat_map(|line| line.split('\t').nth(2).unwrap().split(' ')) {
        if let &[b'r', row, b'c', column, b'=', digit] = effect.as_bytes() {
            grid[usize::from(9 * (row - b'1') + column - b'1')] = digit;
        }
    }
    assert_eq!(grid, SOLUTION.as_bytes());
    assert_eq!(
        object(&["steps"], PUZZLE)["steps"].as_array().unwrap().len(),
        steps.lines().count()
    );
}

#[test]
fn a_rating_starts_with_er() {
    let puzzle = output(&["generate", "--seed", "1", "--rating", "3.2"], "");
    for clock in [&[][..], &["--timeout", "9999m"]] {
        let ran =
            run(&[&["rate"], clock].concat(), lines(&[TWO_WAYS, &puzzle, &PUZZLE[1..], &puzzle]));
        let rated = ran.lines();
        assert_eq!(rated[0], "error: the puzzle has several solutions");
        assert!(rated[1].starts_with("3.2\t") && rated[1].ends_with("\thard\tX-wing"), "{rated:?}");
        assert_eq!(rated[3], rated[1]);
    }
    assert_eq!(object(&["rate"], &puzzle)["er"], 3.2);
}
