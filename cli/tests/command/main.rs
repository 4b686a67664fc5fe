//! The built command, run as a user runs it.

mod answers;
mod books;
mod coaching;
mod data_sets;
mod documents;
mod formats;
mod help;
mod hints;
mod hunting;
mod limits;
mod making;
mod ordering;
mod pdf;
mod pictures;
mod shapes;
mod solving;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
mod variants;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const PUZZLE: &str =
    "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
const SOLUTION: &str =
    "521843967346597812987216435862759341154328796739164258478631529695472183213985674";
const EMPTY: &str =
    ".................................................................................";
/// The puzzle with a 2 in r1c1, which clashes with nothing but is wrong.
const UNSOLVABLE: &str =
    "2.1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
const CLASHING: &str =
    "1.1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
/// The solution without a rectangle of 7s and 8s, which can go in two ways.
const TWO_WAYS: &str =
    "5218439673465978129872164358627593411543287967391642584786315296954.21.32139.56.4";

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run_command(&mut command(args), input)
}

fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

/// The output of a call that must succeed without a word on standard error.
#[track_caller]
fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let ran = run(args, input);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{args:?}");
    ran.out
}

#[track_caller]
fn object(args: &[&str], input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&output(&[args, &["--format", "json"]].concat(), input)).unwrap()
}

#[track_caller]
fn assert_wrong_call(args: &[&str], cause: &str) {
    let ran = run(args, "");
    assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{args:?}");
    assert!(ran.err.contains(cause), "{}", ran.err);
}

fn lines(items: &[&str]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}
