//! `sudoku_rate_batch` beside skfr, whose program `SKFR` names.
//!
//! An argument sets how many puzzles of `rated.tsv` to rate, and a second how many of the hardest.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::ptr::null_mut;
use std::{env, fs};

use sudoku_bench::{
    Grid, OK, Options, Rating, collection, function, grid, heading, race, row, text,
};

type RateBatch = unsafe extern "C" fn(*const Grid, usize, *mut i32, *mut Rating, &Options) -> i32;

/// Each puzzle's ER, in tenths.
fn rate(puzzles: &[Grid], threads: u32) -> Vec<u8> {
    let (mut ratings, options) =
        (vec![Rating::default(); puzzles.len()], Options::threads(threads));
    let status = unsafe {
        let rate_batch: RateBatch = function("sudoku_rate_batch");
        rate_batch(puzzles.as_ptr(), puzzles.len(), null_mut(), ratings.as_mut_ptr(), &options)
    };
    assert_eq!(status, OK);
    ratings.iter().map(|rating| rating.er).collect()
}

/// The same from skfr, which reads `NAME.txt` and writes `NAME_rat.txt`; nothing without it.
fn rate_with_skfr(skfr: Option<&PathBuf>, puzzles: &[Grid]) -> Vec<u8> {
    let Some(skfr) = skfr else { return Vec::new() };
    let folder = env::temp_dir().join(format!("sudoku-rating-{}", std::process::id()));
    fs::create_dir(&folder).unwrap();
    let lines = puzzles.iter().map(|puzzle| [&text(puzzle)[..81], b"\n"].concat());
    fs::write(folder.join("puzzles.txt"), lines.flatten().collect::<Vec<_>>()).unwrap();
    let mut command = Command::new(skfr);
    command.arg("-ipuzzles").env("OMP_NUM_THREADS", "1").current_dir(&folder).output().unwrap();
    let rated = fs::read_to_string(folder.join("puzzles_rat.txt")).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    let er = |line: &str| tenths(line.split(['=', '/']).nth(1).unwrap());
    let by_puzzle: BTreeMap<_, _> = rated.lines().map(|line| (grid(line), er(line))).collect();
    puzzles.iter().map(|puzzle| by_puzzle.get(puzzle).copied().unwrap_or(0)).collect()
}

fn tenths(rating: &str) -> u8 {
    rating.replace('.', "").parse().unwrap()
}

fn rated(lines: &[String], skfr: Option<&PathBuf>) {
    let puzzles: Vec<_> = lines.iter().map(|line| grid(line)).collect();
    let (mut ours, mut threaded, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
    let mut times =
        race(3, &mut [&mut || ours = rate(&puzzles, 1), &mut || threaded = rate(&puzzles, 0)]);
    times.extend(race(1, &mut [&mut || theirs = rate_with_skfr(skfr, &puzzles)]));
    let percent_exact = |ratings: &[u8]| {
        let exact = ratings.iter().zip(lines).filter(|(er, line)| **er == tenths(&line[82..]));
        100.0 * exact.count() as f64 / lines.len() as f64
    };
    assert!(percent_exact(&ours) >= 99.8 && ours == threaded);
    let skfr_time = skfr.map_or(f64::NAN, |_| times[2]);
    heading(
        &format!("Rating {} puzzles of rated.tsv", lines.len()),
        &["Rater", "µs a puzzle", "Speed over skfr", "ER exact, %"],
    );
    for (name, time, ratings) in [
        ("libsudoku, one thread", times[0], ours),
        ("libsudoku, all threads", times[1], threaded),
        ("skfr", skfr_time, theirs),
    ] {
        row(name, [time * 1e6 / lines.len() as f64, skfr_time / time, percent_exact(&ratings)]);
    }
}

fn hardest(lines: &[String], skfr: Option<&PathBuf>) {
    heading(
        &format!("Rating the first {} puzzles of hardest-11.txt, one thread", lines.len()),
        &["Rater", "Mean, s", "Slowest, s", "Lowest ER", "Highest ER"],
    );
    let report = |name, rate_one: &dyn Fn(Grid) -> u8| {
        let (mut times, mut ers) = (Vec::new(), Vec::new());
        for line in lines {
            times.extend(race(1, &mut [&mut || ers.push(f64::from(rate_one(grid(line))) / 10.0)]));
        }
        times.sort_by(f64::total_cmp);
        ers.sort_by(f64::total_cmp);
        let (mean, last) = (times.iter().sum::<f64>() / lines.len() as f64, lines.len() - 1);
        row(name, [mean, times[last], ers[0], ers[last]]);
        ers[0]
    };
    assert!(report("libsudoku", &|puzzle| rate(&[puzzle], 1)[0]) >= 10.5);
    if skfr.is_some() {
        report("skfr", &|puzzle| rate_with_skfr(skfr, &[puzzle])[0]);
    }
}

fn main() {
    let count =
        |index, default| env::args().nth(index).map_or(default, |n| n.parse().expect("a count"));
    let first = |file, count: usize| {
        collection(file).filter(|_| count > 0).map(|lines| lines[..count.min(lines.len())].to_vec())
    };
    let skfr =
        env::var_os("SKFR").map(|path| fs::canonicalize(path).expect("SKFR names a program"));
    if skfr.is_none() {
        println!("Left out: skfr (set SKFR to its program).");
    }
    if let Some(lines) = first("rated.tsv", count(1, usize::MAX)) {
        rated(&lines, skfr.as_ref());
    }
    if let Some(lines) = first("hardest-11.txt", count(2, 20)) {
        hardest(&lines, skfr.as_ref());
    }
}
