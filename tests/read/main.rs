//! The text reader.

#[path = "../common/mod.rs"]
mod common;
#[path = "../shapes/variants/samples.rs"]
mod sampled_rules;

mod brackets;
mod cases;
mod exported;
mod fast_paths;
mod fpuzzles;
mod grids;
mod iss;
mod one_line;
mod patterns;
mod rendered;
mod rules;
mod samples;
mod sizes;
mod streams;
mod touching;
mod variants;
mod varied;

use sudoku::Error;
use sudoku::read::{Board, Expect, Puzzle, Reader, TextError};
use sudoku::shape::Shape;

type Outcome = sudoku::Result<Puzzle>;

const P: &str = common::REFERENCE;
const P_SOLVED: &str =
    "521843967346597812987216435862759341154328796739164258478631529695472183213985674";
const Q: &str = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
const Q_SOLVED: &str =
    "693784512487512936125963874932651487568247391741398625319475268856129743274836159";

/// A reader of this size, whose boxes are as near to square as can be.
fn reader(size: Option<usize>, symbols: Option<&str>) -> sudoku::Result<Reader> {
    let shape = size.filter(|&size| Shape::square(size).is_err()).and_then(|size| {
        let height = (1..=size.isqrt()).rfind(|height| size % height == 0)?;
        Shape::boxes(size / height, height).ok()
    });
    Reader::with(Expect { size, shape, symbols: symbols.map(String::from), ..Expect::default() })
}

#[track_caller]
fn text_error(outcome: Outcome) -> TextError {
    match outcome {
        Err(Error::BadText(error)) => *error,
        other => panic!("{other:?} is no error in the text"),
    }
}

fn read_in_chunks(mut reader: Reader, text: &[u8], chunk: usize) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for chunk in text.chunks(chunk) {
        reader.feed(chunk).unwrap();
        outcomes.extend(&mut reader);
    }
    reader.finish();
    outcomes.extend(reader);
    outcomes
}

/// What `text` reads as, which must not depend on how it is cut.
fn read_as(size: Option<usize>, symbols: Option<&str>, text: impl AsRef<[u8]>) -> Vec<Outcome> {
    let read = |chunk| read_in_chunks(reader(size, symbols).unwrap(), text.as_ref(), chunk);
    let outcomes = read(usize::MAX);
    assert_eq!(outcomes, read(7));
    outcomes
}

fn line_of(cells: &[u8]) -> String {
    cells.iter().map(|&value| sudoku::shape::symbol(value)).collect()
}

/// Each outcome as its cells on a line, `marks` or `error`.
fn summary(outcomes: &[Outcome]) -> Vec<String> {
    let word = |outcome: &Outcome| match outcome {
        Ok(puzzle) if puzzle.board.marks().is_some() => "marks".into(),
        Ok(puzzle) => puzzle.board.to_string(),
        Err(_) => "error".into(),
    };
    outcomes.iter().map(word).collect()
}

/// Checks 9×9 text, which must read the same whether or not its size is stated.
#[track_caller]
fn check(text: impl AsRef<str>, expected: &[&str]) {
    for size in [None, Some(9)] {
        check_as(size, text.as_ref(), expected);
    }
}

#[track_caller]
fn check_as(size: Option<usize>, text: impl AsRef<str>, expected: &[&str]) {
    let (text, outcomes) = (text.as_ref(), read_as(size, None, text.as_ref()));
    let errors: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    assert!(
        summary(&outcomes) == expected,
        "{size:?}\n{text}\nread as  {:?}\nexpected {expected:?}\n{errors:?}",
        summary(&outcomes)
    );
}

/// The message of the first error in `text`.
fn message(text: impl AsRef<[u8]>) -> String {
    read_as(None, None, text).into_iter().find_map(Result::err).unwrap().to_string()
}

fn rows(puzzle: &str) -> Vec<String> {
    let rows = puzzle.as_bytes().chunks(puzzle.len().isqrt());
    rows.map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}

/// A line for each row, as `write` makes it from the row's number and cells.
fn lines(puzzle: &str, write: impl Fn(usize, &str) -> String) -> String {
    rows(puzzle).iter().enumerate().map(|(index, row)| write(index, row) + "\n").collect()
}

fn bare(puzzle: &str) -> String {
    lines(puzzle, |_, row| row.into())
}

/// `cells` with `separator` between them, and `blank` for a blank.
fn joined(cells: &str, blank: &str, separator: &str) -> String {
    let cell = |cell: char| if cell == '.' { blank.into() } else { cell.to_string() };
    cells.chars().map(cell).collect::<Vec<_>>().join(separator)
}

fn table(puzzle: &str, blank: &str, separator: &str) -> String {
    lines(puzzle, |_, row| joined(row, blank, separator))
}

/// A list of rows, each a list of cells, with `between` after each row's comma.
fn nested(puzzle: &str, blank: &str, between: &str) -> String {
    let rows: Vec<_> =
        rows(puzzle).iter().map(|row| format!("[{}]", joined(row, blank, ", "))).collect();
    format!("[{}]", rows.join(&format!(",{between}")))
}

fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}
