//! Graded puzzles of other shapes from the `sudoku` command, beside Simon Tatham's Solo. Both run on
//! one thread. `SOLO` names Solo's program, which Debian calls `sgt-solo`.

use std::env;
use std::process::Command;

use sudoku_bench::{built, heading, race, row};

const PUZZLES: usize = 200;

/// Each job's name, its options, and Solo's parameters. Solo's givens have a half turn by default.
const JOBS: [(&str, &str, &str); 4] = [
    ("killer", "--variant killer", "3x3k"),
    ("jigsaw", "--variant jigsaw --symmetry rotate180", "9j"),
    ("X", "--variant diagonal --symmetry rotate180", "3x3x"),
    ("16×16", "--box 4x4 --symmetry rotate180", "4x4"),
];

/// Our levels, and Solo's Basic and Intermediate.
const LEVELS: [(&str, &str); 2] = [("easy", "db"), ("hard", "di")];

fn make_puzzles(command: &mut Command) {
    let output = command.output().expect("the program runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), PUZZLES);
}

fn main() {
    let solo = env::var_os("SOLO");
    if solo.is_none() {
        println!("Left out: Solo (set SOLO to its program).");
    }
    heading(
        "Graded puzzles, ms for each",
        &["Puzzle", "libsudoku", "as JSON, with the effort", "Solo", "Ratio"],
    );
    for (name, options, parameters) in JOBS {
        for (level, solo_level) in LEVELS {
            let ours = |format| {
                let fixed = format!("generate --threads 1 --seed 2 --count {PUZZLES}");
                let call = format!("{fixed} {options} --difficulty {level} --format {format}");
                make_puzzles(Command::new(built("sudoku")).args(call.split(' ')));
            };
            let mut peer = || {
                let Some(solo) = &solo else { return };
                let call = format!("--generate {PUZZLES} {parameters}{solo_level}#2");
                make_puzzles(Command::new(solo).args(call.split(' ')));
            };
            let times = race(2, &mut [&mut || ours("line"), &mut || ours("json"), &mut peer]);
            let [line, json, peer] = [0, 1, 2].map(|job| times[job] * 1e3 / PUZZLES as f64);
            let peer = if solo.is_some() { peer } else { f64::NAN };
            row(&format!("{name}, {level}"), [line, json, peer, peer / line]);
        }
    }
}
