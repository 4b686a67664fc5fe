//! The `sudoku` command: file to file beside tdoku's bare solving time, a data set beside bare
//! lines, start-up time and memory, and a book.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use sudoku_bench::{Grid, Tdoku, built, grid, grids, heading, race, row, solves, text};

const PUZZLES: usize = 500_000;
/// tdoku is timed on every so many of them.
const PEER_STRIDE: usize = 10;
const ROWS: usize = 1_000_000;
const STREAMED: usize = 10_000_000;
const STARTS: usize = 300;
const PUZZLE: &str =
    "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";

/// Arguments name the parts to run; none runs all.
fn main() {
    let parts: [(&str, fn()); 5] = [
        ("files", file_to_file),
        ("columns", columns),
        ("start", start_up),
        ("memory", memory),
        ("book", book),
    ];
    for (name, part) in parts {
        if env::args().len() == 1 || env::args().any(|argument| argument == name) {
            part();
        }
    }
}

fn sudoku(args: &[&str]) -> Command {
    let mut command = Command::new(built("sudoku"));
    command.args(args);
    command
}

fn file_to_file() {
    let Some(puzzles) = grids("unbiased.txt", PUZZLES) else { return };
    let [input, output] = ["in", "out"].map(temporary);
    let texts: Vec<_> = puzzles.iter().map(text).collect();
    let lines = texts.iter().flat_map(|text| text[..81].iter().chain(b"\n"));
    fs::write(&input, lines.copied().collect::<Vec<_>>()).expect("a temporary file");

    let tdoku = Tdoku::load();
    let mut peer = || {
        let Some(tdoku) = &tdoku else { return };
        for puzzle in texts.iter().step_by(PEER_STRIDE) {
            assert_eq!(tdoku.solve(puzzle, 1, &mut [0; 81]), 1);
        }
    };
    let peer_time = race(2, &mut [&mut peer])[0] * PEER_STRIDE as f64;
    heading(
        "The command on half a million unbiased puzzles, file to file",
        &["Call", "Seconds", "µs a puzzle", "× tdoku's solving alone"],
    );
    for args in [&["solve", "--threads", "1"][..], &["solve"], &["convert", "--threads", "1"]] {
        let time = (0..2).map(|_| time_files(args, &input, &output)).fold(f64::INFINITY, f64::min);
        let is_solve = args[0] == "solve";
        check(&output, &puzzles, if is_solve { solves } else { Grid::eq });
        let ratio = if is_solve && tdoku.is_some() { peer_time / time } else { f64::NAN };
        row(&args.join(" "), [time, 1e6 * time / PUZZLES as f64, ratio]);
    }
    if tdoku.is_some() {
        row("tdoku, in memory", [peer_time, 1e6 * peer_time / PUZZLES as f64, 1.0]);
    }
    [input, output].iter().for_each(|path| fs::remove_file(path).expect("a temporary file"));
}

fn temporary(extension: &str) -> PathBuf {
    env::temp_dir().join(format!("sudoku-bench-{}.{extension}", process::id()))
}

/// A million rows like those of the public sets, each beside the same puzzles as bare lines.
fn columns() {
    let Some(puzzles) = grids("unbiased.txt", ROWS) else { return };
    let paths @ [lines, table, objects, output] = &["txt", "csv", "jsonl", "out"].map(temporary);
    let texts = Vec::from_iter(
        puzzles.iter().map(|one| String::from_utf8_lossy(&text(one)[..81]).into_owned()),
    );
    fs::write(lines, texts.join("\n")).expect("a temporary file");
    time_files(&["solve"], lines, output);
    let solutions = fs::read_to_string(output).expect("the output");
    let mut csv = String::from("id,puzzle,solution,clues,difficulty\n");
    let mut json = String::new();
    for (id, (puzzle, solution)) in texts.iter().zip(solutions.lines()).enumerate() {
        let clues = 81 - puzzle.matches('.').count();
        csv += &format!("{id},{puzzle},{solution},{clues},2.5\n");
        json += &format!(
            r#"{{"id":{id},"puzzle":"{puzzle}","solution":"{solution}","clues":{clues},"difficulty":2.5}}"#
        );
        json.push('\n');
    }
    fs::write(table, csv).and_then(|()| fs::write(objects, json)).expect("a temporary file");

    heading(
        "A million rows with five columns, file to file",
        &["Call", "Seconds", "× bare lines", "Peak memory, MB"],
    );
    let routes = [
        ("lines", lines, "line"),
        ("CSV", table, "csv"),
        ("CSV", table, "json"),
        ("JSON", objects, "json"),
    ];
    for command in ["solve", "check"] {
        let mut bare = None;
        for (name, input, format) in routes {
            let args = [command, "--format", format];
            let time =
                (0..3).map(|_| time_files(&args, input, output)).fold(f64::INFINITY, f64::min);
            let written = fs::read_to_string(output).expect("the output");
            let rows = written.lines().skip(usize::from(format == "csv"));
            let is_right = |(row, solution): &(&str, &str)| match (command, format) {
                ("solve", "line") => row == solution,
                ("solve", _) => row.matches(solution).count() == 2,
                _ => row.contains("proper") && (format == "line" || row.contains("right")),
            };
            assert_eq!(rows.zip(solutions.lines()).filter(is_right).count(), ROWS);
            let figures =
                [time, time / *bare.get_or_insert(time), watch_memory(&args, input, output)];
            row(&format!("{command}, {name} to {format}"), figures);
        }
    }
    paths.iter().for_each(|path| fs::remove_file(path).expect("a temporary file"));
}

fn on_files(args: &[&str], input: &Path, output: &Path) -> Command {
    // A new file, since some file systems flush one that was cut short as it is closed.
    let _ = fs::remove_file(output);
    let mut command = sudoku(args);
    command
        .arg(input)
        .stdout(File::create(output).expect("a temporary file"))
        .stderr(Stdio::null());
    command
}

fn time_files(args: &[&str], input: &Path, output: &Path) -> f64 {
    let mut command = on_files(args, input, output);
    let start = Instant::now();
    assert!(command.status().expect("`make` has built the command").success());
    start.elapsed().as_secs_f64()
}

/// The peak memory of a run, as it stood just before the end.
fn watch_memory(args: &[&str], input: &Path, output: &Path) -> f64 {
    let mut child = on_files(args, input, output).spawn().expect("the command");
    let mut peak = f64::NAN;
    while let Some(megabytes) = peak_memory(&child) {
        peak = megabytes;
        thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().expect("the command").success());
    peak
}

/// In megabytes, while it runs, on a system that has /proc.
fn peak_memory(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(peak.trim().parse::<f64>().ok()? / 1024.0)
}

fn check(output: &Path, puzzles: &[Grid], is_right: fn(&Grid, &Grid) -> bool) {
    let answers = fs::read_to_string(output).expect("the output");
    assert_eq!(answers.lines().count(), puzzles.len());
    assert!(answers.lines().zip(puzzles).all(|(line, puzzle)| is_right(&grid(line), puzzle)));
}

fn book() {
    let path = env::temp_dir().join(format!("sudoku-bench-{}.pdf", process::id()));
    heading("A book of 500 new puzzles, as a PDF", &["Call", "Seconds", "MB"]);
    for threads in [&["--threads", "1"][..], &[]] {
        let call = [&["book", "--count", "500"], threads].concat();
        let mut publish = || {
            let ended = sudoku(&call).args(["--seed", "1", "--output"]).arg(&path).output();
            let summary = ended.expect("`make` has built the command").stdout;
            assert!(String::from_utf8_lossy(&summary).contains(": 500 puzzles on "));
        };
        let time = race(3, &mut [&mut publish])[0];
        row(&call.join(" "), [time, fs::metadata(&path).expect("the book").len() as f64 / 1e6]);
    }
    fs::remove_file(path).expect("a temporary file");
}

fn start_up() {
    let median = |command: &mut Command, is_right: &dyn Fn(&str) -> bool| {
        let mut time = |_| {
            let start = Instant::now();
            let output = command.output().expect("the program");
            let time = start.elapsed().as_secs_f64();
            assert!(is_right(&String::from_utf8_lossy(&output.stdout)));
            time
        };
        let mut times: Vec<_> = (0..STARTS).map(&mut time).collect();
        times.sort_by(f64::total_cmp);
        1e3 * times[STARTS / 2]
    };
    heading("One puzzle, from start to exit", &["Program", "Median, ms"]);
    let is_solution = |line: &str| solves(&grid(line), &grid(PUZZLE));
    row("sudoku solve", [median(&mut sudoku(&["solve", PUZZLE]), &is_solution)]);
    row("true, which does nothing", [median(&mut Command::new("true"), &str::is_empty)]);
}

fn memory() {
    let mut child = sudoku(&["solve"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the command");
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let peak = thread::scope(|scope| {
        scope.spawn(|| {
            let thousand = format!("{PUZZLE}\n").repeat(1000);
            (0..STREAMED / 1000)
                .for_each(|_| input.write_all(thousand.as_bytes()).expect("a pipe"));
        });
        let mut answers = BufReader::new(output).lines().map_while(Result::ok).take(STREAMED);
        let first = answers.next().expect("an answer");
        assert!(solves(&grid(&first), &grid(PUZZLE)));
        assert_eq!(answers.filter(|answer| *answer == first).count(), STREAMED - 1);
        // Its input is still open, so it is still there to be asked.
        peak_memory(&child)
    });
    drop(input);
    assert!(child.wait().expect("the command").success());
    match peak {
        Some(megabytes) => {
            heading("Ten million puzzles through a pipe", &["Call", "Peak memory, MB"]);
            row("solve", [megabytes]);
        }
        None => println!("Left out: the command's memory, which is read from /proc."),
    }
}
