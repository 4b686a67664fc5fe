//! What must hold of the reader for any bytes. The last byte picks a size and a way to cut them.

use serde_json::value::RawValue;
use sudoku::Error;
use sudoku::read::record::{Record, Records, Value};
use sudoku::read::{self, Board, Expect, Puzzle, Reader};
use sudoku::shape::Shape;

use crate::puzzle;

/// A file that ends in a newline gets the third, so samples serve as they are.
const SETTINGS: [(Option<usize>, Option<&str>); 8] = [
    (None, None),
    (Some(9), None),
    (None, None),
    (Some(1), None),
    (Some(4), None),
    (Some(6), None),
    (None, Some("0123456789ABCDEF")),
    (None, Some("XYZ")),
];

fn read_all(
    mut reader: Reader,
    text: &[u8],
    chunk: usize,
    is_file: bool,
) -> Vec<sudoku::Result<Puzzle>> {
    let mut outcomes = Vec::new();
    for chunk in text.chunks(chunk) {
        reader.feed(chunk).unwrap();
        outcomes.extend(std::iter::from_fn(|| reader.next_confirmed(|| is_file)));
    }
    reader.finish();
    outcomes.extend(reader);
    outcomes
}

pub fn check(input: &[u8]) {
    let Some((&choice, text)) = input.split_last() else { return };
    let (size, symbols) = SETTINGS[usize::from(choice) % SETTINGS.len()];
    let shape = size.filter(|&size| size == 6).map(|_| Shape::boxes(3, 2).unwrap());
    let expect = Expect { size, shape, symbols: symbols.map(String::from), ..Expect::default() };
    let reader = || Reader::with(expect.clone()).unwrap();
    let outcomes = read_all(reader(), text, usize::MAX, true);
    let chunk = 1 + usize::from(choice) / SETTINGS.len();
    assert_eq!(outcomes, read_all(reader(), text, chunk, true));
    let chunked = read_all(reader(), text, chunk, false);
    assert_eq!(outcomes.len(), chunked.len());
    for (whole, chunked) in outcomes.iter().zip(&chunked) {
        // At a pause, a grid is yielded before the text that puts it in doubt.
        let is_doubted = |error: &Error| error.to_string().contains("this grid or one below it");
        assert!(whole == chunked || whole.as_ref().is_err_and(is_doubted), "{whole:?} {chunked:?}");
    }
    assert!(!outcomes.is_empty(), "an input with no puzzle is an error");

    let mut recording = reader();
    recording.keep_records();
    recording.feed(text).unwrap();
    recording.finish();
    assert_eq!(outcomes, Vec::from_iter(&mut recording));
    let mut records = Records::default();
    recording.take_records(&mut records);
    (0..outcomes.len()).filter_map(|index| records.get(index)).for_each(check_record);

    // A character of no width sends every line the long way, and must change nothing.
    let marked = text
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| ["\u{feff}".as_bytes(), line].concat());
    let boards = |outcomes: &[sudoku::Result<Puzzle>]| -> Vec<_> {
        outcomes.iter().map(|read| read.clone().map(|puzzle| puzzle.board).ok()).collect()
    };
    assert_eq!(
        boards(&outcomes),
        boards(&read_all(reader(), &marked.collect::<Vec<_>>().concat(), usize::MAX, true))
    );

    let lines = 1 + text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count() as u64;
    for outcome in &outcomes {
        match outcome {
            Ok(puzzle) => {
                assert!((1..=lines).contains(&puzzle.line));
                let stated = size.or(symbols.map(str::len));
                assert!(stated.is_none_or(|size| size == puzzle.board.shape().size()));
                puzzle.position.iter().for_each(|position| position.check_fit().unwrap());
                check_board(&puzzle.board);
            }
            Err(Error::BadText(error)) => {
                assert!((1..=lines).contains(&error.line) && error.column >= 1);
                assert!(!error.to_string().contains(char::is_control));
            }
            Err(error) => panic!("{error} is no fault of the text"),
        }
    }
    if let Some(first) = outcomes.iter().flatten().next() {
        puzzle::check(&first.board, first.title.as_deref());
    }
    if let Ok(map) = read::regions(text) {
        assert_eq!(Shape::from_regions(&map).unwrap().regions(), map);
    }
}

/// Its cells are in range, and read back from a line.
fn check_board(board: &Board) {
    let expect = Expect { shape: Some(board.shape().clone()), ..Expect::default() };
    let again = Reader::with(expect).unwrap().one(board.to_string());
    assert_eq!(again.unwrap().board.cells(), board.cells());
}

/// It can be split, and each value is what its kind promises to those who write it unescaped.
fn check_record(record: Record) {
    assert!(!record.header().is_json() || record.values().count() == record.header().width());
    assert!(!record.header().is_json() || record.after_puzzle().is_empty());
    for value in record.values() {
        match value {
            Value::Json(json) => _ = serde_json::from_slice::<&RawValue>(json).unwrap(),
            Value::Plain(text) => {
                let is_plain = |byte| (b' '..0x80).contains(byte) && !b",\"\\".contains(byte);
                assert!(text.iter().all(is_plain) && !text.starts_with(b"'"), "{text:?}");
            }
            Value::Text(_) | Value::Absent => {}
        }
    }
}
