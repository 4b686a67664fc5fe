//! What must hold of the reader for any bytes. The first byte picks a size and a way to cut them.

use sudoku::read::{self, Board, Puzzle, Reader, Size, TextError};
use sudoku::shape::{Shape, symbol};

const SETTINGS: [(Size, Option<&str>); 8] = [
    (Size::Any, None),
    (Size::Side(9), None),
    (Size::Any, None),
    (Size::Side(1), None),
    (Size::Side(4), None),
    (Size::Side(6), None),
    (Size::Any, Some("0123456789ABCDEF")),
    (Size::Any, Some("XYZ")),
];

fn read_all(mut reader: Reader, text: &[u8], chunk: usize) -> Vec<Result<Puzzle, TextError>> {
    let mut outcomes = Vec::new();
    for chunk in text.chunks(chunk) {
        reader.feed(chunk).unwrap();
        outcomes.extend(&mut reader);
    }
    reader.finish();
    outcomes.extend(reader);
    outcomes
}

pub fn check(input: &[u8]) {
    let Some((&choice, text)) = input.split_first() else { return };
    let (size, symbols) = SETTINGS[usize::from(choice) % SETTINGS.len()];
    let reader = || Reader::with(size, symbols).unwrap();
    let outcomes = read_all(reader(), text, usize::MAX);
    assert_eq!(outcomes, read_all(reader(), text, 1 + usize::from(choice) / SETTINGS.len()));
    assert!(!outcomes.is_empty(), "an input with no puzzle is an error");

    // A character of no width sends every line the long way, and must change nothing.
    let marked = text
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| ["\u{feff}".as_bytes(), line].concat());
    let boards = |outcomes: &[Result<Puzzle, TextError>]| -> Vec<_> {
        outcomes.iter().map(|read| read.clone().map(|puzzle| puzzle.board).ok()).collect()
    };
    assert_eq!(
        boards(&outcomes),
        boards(&read_all(reader(), &marked.collect::<Vec<_>>().concat(), usize::MAX))
    );

    let lines = 1 + text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count() as u64;
    let mut side = None;
    for outcome in &outcomes {
        match outcome {
            Ok(puzzle) => {
                assert!((1..=lines).contains(&puzzle.line));
                assert_eq!(*side.get_or_insert(puzzle.board.side()), puzzle.board.side());
                check_board(&puzzle.board);
            }
            Err(error) => {
                assert!((1..=lines).contains(&error.line) && error.column >= 1);
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
    if let Ok(map) = read::regions(text) {
        assert_eq!(Shape::jigsaw(&map).unwrap().regions(), map);
    }
}

/// Its cells are in range, and read back from a line.
fn check_board(board: &Board) {
    let (Some(cells), side) = (board.cells(), board.side()) else { return };
    assert_eq!(cells.len(), side * side);
    let line: String = cells.iter().map(|&value| symbol(value)).collect();
    let again = Reader::with(Size::Side(side), None).unwrap().one(line);
    assert_eq!(again.map(|puzzle| puzzle.board).as_ref(), Ok(board));
}
