//! Variants, beside sigh's Interactive Sudoku Solver (ISS). Both read the same transposed copy of
//! each puzzle, in ISS's text, and count its solutions up to 2 on one thread.
//!
//! | Variable | Holds |
//! |---|---|
//! | `SUDOKU_PUZZLES` | the folder that has `variants/` |
//! | `ISS_ROOT` | a checkout of ISS, which `node` runs; without it, only libsudoku is timed |
//! | `VARIANT_SET` | the one set to time: `everyday`, `hand-set`, `tarek`, `hardest`, `hard` or `other` |
//! | `VARIANT_SECONDS` | the time that each side has for a puzzle; 12 by default |

use std::ffi::{c_char, c_void};
use std::ops::RangeInclusive;
use std::process::{self, Command};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use std::{env, fs};

use sudoku_bench::{Grid, OK, Options, collection, function, grid, heading, row, transpose_iss};

/// A time is the best of as many runs as fit in the budget, as in `time-iss.mjs`.
const MAX_RUNS: usize = 7;
const BUDGET: Duration = Duration::from_millis(150);

/// `SUDOKU_CANCELLED`.
const CANCELLED: i32 = 8;
/// `SUDOKU_SHAPE_DIAGONALS`.
const DIAGONALS: u32 = 1;

struct Set {
    key: &'static str,
    name: &'static str,
    file: &'static str,
    lines: &'static [RangeInclusive<usize>],
    summary: fn(Vec<f64>) -> f64,
}

#[rustfmt::skip]
const SETS: [Set; 6] = [
    Set { key: "everyday", name: "everyday killers, median", file: "killer", lines: &[78..=92], summary: median },
    Set { key: "hand-set", name: "mostly hand-set variants, median", file: "mixed", lines: &[1..=161], summary: median },
    Set { key: "tarek", name: "tarek's killers, total", file: "killer", lines: &[14..=54], summary: total },
    Set { key: "hardest", name: "the hardest killers, total", file: "killer", lines: &[55..=68], summary: total },
    Set { key: "hard", name: "ISS's hard collection, total", file: "mixed", lines: &[162..=223], summary: total },
    Set { key: "other", name: "the other killers, total", file: "killer", lines: &[1..=13, 69..=77], summary: total },
];

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied().unwrap_or(f64::NAN)
}

fn total(times: Vec<f64>) -> f64 {
    times.iter().sum()
}

struct Puzzle {
    line: usize,
    text: String,
    /// What is stored: the count up to 2, and a solution.
    count: Option<u64>,
    solution: Option<Grid>,
}

impl Puzzle {
    /// The transposed copy of a puzzle, given its ISS text and its f-puzzles JSON.
    fn transposed(line: usize, text: &str, json: &str) -> Self {
        let value = |key: &str| json.rsplit_once(key).expect(key).1;
        let solution = value(r#""solution":"#).strip_prefix('"').map(grid);
        Self {
            line,
            text: transpose_iss(text),
            count: value(r#""solutions":"#)[..1].parse().ok(),
            solution: solution.map(|cells| std::array::from_fn(|at| cells[at % 9 * 9 + at / 9])),
        }
    }

    fn check(&self, solver: &str, count: u64, solution: Option<Grid>) {
        let line = self.line;
        assert!(self.count.is_none_or(|stored| stored == count), "{solver} miscounts line {line}");
        let is_right = count != 1 || self.solution.is_none() || solution == self.solution;
        assert!(is_right, "{solver} has another solution for line {line}");
    }
}

type Handle = *mut c_void;

/// The start of `sudoku_puzzle`.
#[repr(C)]
struct Read {
    line: u64,
    size: u32,
    diagonals: bool,
    cells: *const Grid,
    marks: *const u16,
    position: *const u8,
    title: *const c_char,
    shape: Handle,
}

struct Library {
    new: unsafe extern "C" fn(u32, *const c_char, *mut Handle) -> i32,
    feed: unsafe extern "C" fn(Handle, *const u8, usize) -> i32,
    finish: unsafe extern "C" fn(Handle) -> i32,
    next: unsafe extern "C" fn(Handle, *mut *const Read, Handle) -> i32,
    free: unsafe extern "C" fn(Handle),
    count: unsafe extern "C" fn(Handle, *const Grid, u64, *mut u64, *const Options) -> i32,
    solve: unsafe extern "C" fn(Handle, *mut Grid, *const Options) -> i32,
    /// The shapes that the reader leaves to its caller: without diagonals, and with them.
    plain_shapes: [Handle; 2],
    options: Options,
}

impl Library {
    fn load(seconds: f64) -> Self {
        unsafe {
            let new_shape: unsafe extern "C" fn(u32, u32, u32, *mut Handle, Handle) -> i32 =
                function("sudoku_shape_new");
            let plain_shape = |rules| {
                let mut shape = null_mut();
                assert_eq!(new_shape(3, 3, rules, &mut shape, null_mut()), OK);
                shape
            };
            Self {
                plain_shapes: [0, DIAGONALS].map(plain_shape),
                new: function("sudoku_reader_new"),
                feed: function("sudoku_reader_feed"),
                finish: function("sudoku_reader_finish"),
                next: function("sudoku_reader_next"),
                free: function("sudoku_reader_free"),
                count: function("sudoku_shape_count"),
                solve: function("sudoku_shape_solve"),
                options: Options::threads(1).with_timeout_ms((seconds * 1e3) as u32),
            }
        }
    }

    /// Reads `text`, and hands its shape and its givens to `work`.
    fn read<T>(&self, text: &str, work: impl FnOnce(Handle, Grid) -> T) -> T {
        let mut reader = null_mut();
        let mut puzzle = null();
        unsafe {
            assert_eq!((self.new)(0, null(), &mut reader), OK);
            assert_eq!((self.feed)(reader, text.as_ptr(), text.len()), OK);
            assert_eq!((self.finish)(reader), OK);
            assert_eq!((self.next)(reader, &mut puzzle, null_mut()), OK, "{text}");
            let Read { shape, cells, diagonals, .. } = *puzzle.as_ref().expect("there is a puzzle");
            let shape =
                if shape.is_null() { self.plain_shapes[usize::from(diagonals)] } else { shape };
            let result = work(shape, *cells.as_ref().expect("it has givens"));
            (self.free)(reader);
            result
        }
    }

    /// The milliseconds to read and count `puzzle`, unless the time runs out.
    fn time(&self, puzzle: &Puzzle) -> Option<f64> {
        let first_start = Instant::now();
        let mut best = Duration::MAX;
        let mut count = 0;
        for _ in 0..MAX_RUNS {
            let start = Instant::now();
            match self.read(&puzzle.text, |shape, cells| unsafe {
                (self.count)(shape, &cells, 2, &mut count, &self.options)
            }) {
                CANCELLED => return None,
                status => assert_eq!(status, OK, "line {}", puzzle.line),
            }
            best = best.min(start.elapsed());
            if first_start.elapsed() + best > BUDGET {
                break;
            }
        }
        let solution = self.read(&puzzle.text, |shape, mut cells| unsafe {
            ((self.solve)(shape, &mut cells, &self.options) == OK).then_some(cells)
        });
        puzzle.check("libsudoku", count, solution);
        Some(best.as_secs_f64() * 1e3)
    }
}

/// The milliseconds that ISS takes for each of `timed`, once all of `puzzles` have warmed it up.
fn time_iss(puzzles: &[Puzzle], timed: &[&Puzzle], seconds: f64) -> Vec<Option<f64>> {
    let file = env::temp_dir().join(format!("sudoku-bench-{}.iss", process::id()));
    let texts: Vec<_> = puzzles.iter().map(|puzzle| &*puzzle.text).collect();
    fs::write(&file, texts.join("\n")).expect("the temporary folder can be written");
    let lines: Vec<_> = timed.iter().map(|puzzle| puzzle.line.to_string()).collect();
    let output = Command::new("node")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/time-iss.mjs"))
        .arg(&file)
        .args(["--timeout", &seconds.to_string(), "--lines", &lines.join(",")])
        .output();
    fs::remove_file(&file).expect("the file was written");
    let output = output.expect("node is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let time = |(row, puzzle): (&str, &&Puzzle)| {
        let fields: Vec<_> = row.split('\t').collect();
        let count = (fields[1] != "timeout").then(|| fields[1].parse().expect(row))?;
        puzzle.check("ISS", count, (count > 0).then(|| grid(fields[6])));
        Some(fields[3..5].iter().map(|time| time.parse::<f64>().expect(row)).sum())
    };
    String::from_utf8_lossy(&output.stdout).lines().skip(1).zip(timed).map(time).collect()
}

fn load(file: &str) -> Option<Vec<Puzzle>> {
    let texts = collection(&format!("variants/{file}.iss"))?;
    let stored = collection(&format!("variants/{file}.jsonl"))?;
    let lines = (1..).zip(texts.iter().zip(&stored));
    Some(lines.map(|(line, (text, json))| Puzzle::transposed(line, text, json)).collect())
}

fn main() {
    let seconds = env::var("VARIANT_SECONDS").map_or(12.0, |text| text.parse().expect("seconds"));
    let only = env::var("VARIANT_SET").ok();
    let is_wanted = |set: &&Set| only.as_ref().is_none_or(|key| key == set.key);
    assert!(SETS.iter().any(|set| is_wanted(&set)), "VARIANT_SET names no set");
    let has_peer = env::var_os("ISS_ROOT").is_some();
    if !has_peer {
        println!("Left out: ISS (set ISS_ROOT to its folder).");
    }
    let library = Library::load(seconds);
    let mut unfinished = Vec::new();
    heading(
        "Variants: reading, set-up and counting to 2",
        &["Set", "libsudoku, ms", "ISS, ms", "Ratio"],
    );
    for set in SETS.iter().filter(is_wanted) {
        let Some(puzzles) = load(set.file) else { return };
        let lines = set.lines.iter().cloned().flatten();
        let timed: Vec<_> = lines.map(|line| &puzzles[line - 1]).collect();
        let peer_times = if has_peer { time_iss(&puzzles, &timed, seconds) } else { Vec::new() };
        let mut ours = Vec::new();
        let mut theirs = Vec::new();
        for (index, puzzle) in timed.iter().enumerate() {
            let own = library.time(puzzle);
            let peer = peer_times.get(index).copied().flatten();
            if own.is_none() || has_peer && peer.is_none() {
                unfinished.push((format!("{} {}", set.file, puzzle.line), [own, peer]));
            }
            // A puzzle that ISS finishes always counts, at the whole time if libsudoku does not.
            ours.extend(if has_peer { peer.map(|_| own.unwrap_or(seconds * 1e3)) } else { own });
            theirs.extend(peer);
        }
        let [ours, theirs] = [ours, theirs].map(set.summary);
        row(set.name, [ours, theirs, theirs / ours]);
    }
    if !unfinished.is_empty() {
        let title = format!("Puzzles that one side does not finish in {seconds} s");
        heading(&title, &["Puzzle", "libsudoku, ms", "ISS, ms"]);
        for (name, times) in unfinished {
            row(&name, times.map(Option::unwrap_or_default));
        }
    }
}
