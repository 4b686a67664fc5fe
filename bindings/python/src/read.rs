//! Text to boards.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use sudoku::logic::Notes;
use sudoku::read::{self, Cause, Expect, Puzzle, TextError};
use sudoku::shape::{Board, Shape};
use sudoku::{Digits, Error};

use crate::error::Result;
use crate::rules::Rules;
use crate::values::bytes_of;

/// The bytes of a saved game's entries and marks.
type Moves = (Option<Vec<u8>>, Option<Vec<u8>>, bool);

/// A 9×9 puzzle's line, title, givens and moves. One that is given as pencil marks has no givens,
/// and those marks in its moves.
type FoundGrid = (u64, Option<String>, Option<Vec<u8>>, Moves);

/// A board's line, title, rules, givens and moves.
type FoundBoard = (u64, Option<String>, Rules, Vec<u8>, Option<String>, Moves);

fn moves_of(puzzle: &Puzzle) -> Moves {
    let Some(game) = &puzzle.position else { return (None, None, false) };
    (Some(game.entries.clone()), game.marks.as_deref().map(bytes_of), game.notes == Notes::Partial)
}

fn reader_of(shape: Option<&Shape>, symbols: Option<String>) -> sudoku::Result<read::Reader> {
    match shape {
        Some(shape) if shape.is_classic() && symbols.is_none() => Ok(read::Reader::new()),
        _ => read::Reader::with(Expect { shape: shape.cloned(), symbols, ..Expect::default() }),
    }
}

fn refusal(puzzle: &Puzzle, reason: &'static str) -> Error {
    TextError { line: puzzle.line, column: 1, cause: Cause::Unclear(reason) }.into()
}

/// The reader adds the constraints that a text states, but a Python caller's shape is final.
fn board_of<'a>(puzzle: &'a Puzzle, shape: Option<&Shape>) -> sudoku::Result<&'a Board> {
    if shape.is_some_and(|shape| shape != puzzle.board.shape()) {
        return Err(refusal(puzzle, "the text states another shape than the one given"));
    }
    Ok(&puzzle.board)
}

fn givens_of<'a>(puzzle: &'a Puzzle, shape: Option<&Shape>) -> sudoku::Result<&'a [u8]> {
    match board_of(puzzle, shape)?.marks() {
        Some(_) => Err(refusal(puzzle, "pencil marks, where givens are expected")),
        None => Ok(puzzle.board.cells()),
    }
}

/// A board's pencil marks, or else its own digit for each given and every digit for a blank.
fn masks_of(board: &Board) -> sudoku::Result<Vec<u8>> {
    if let Some(marks) = board.marks() {
        return Ok(bytes_of(marks));
    }
    let every_digit = (1_u32 << board.shape().size()) - 1;
    let mask = |&given: &u8| if given == 0 { every_digit } else { 1 << (given - 1) } as Digits;
    let masks: Vec<_> = board.cells().iter().map(mask).collect();
    Board::from_marks(board.shape(), &masks).map(|_| bytes_of(&masks))
}

#[pyfunction]
pub fn marks_of_givens(board: crate::values::Board) -> Result<Vec<u8>> {
    Ok(masks_of(&board.0)?)
}

#[pyfunction]
pub fn parse_cells(text: &[u8], rules: &Rules, symbols: Option<String>) -> Result<Vec<u8>> {
    let puzzle = reader_of(Some(&rules.0), symbols)?.one(text)?;
    Ok(givens_of(&puzzle, Some(&rules.0))?.to_vec())
}

#[pyfunction]
pub fn parse_board(py: Python, text: &[u8]) -> Result<(Rules, Vec<u8>)> {
    let puzzle = py.detach(|| reader_of(None, None)?.one(text))?;
    Ok((Rules(puzzle.board.shape().clone()), givens_of(&puzzle, None)?.to_vec()))
}

#[pyfunction]
pub fn parse_marks(text: &[u8], rules: &Rules) -> Result<Vec<u8>> {
    let puzzle = reader_of(Some(&rules.0), None)?.one(text)?;
    Ok(masks_of(board_of(&puzzle, Some(&rules.0))?)?)
}

#[pyfunction]
pub fn parse_regions(text: &[u8]) -> Result<Vec<u8>> {
    Ok(read::regions(text)?)
}

/// A byte for each cell, which is 1 where the pattern has a given.
#[pyfunction]
pub fn parse_pattern(text: &[u8], size: usize) -> Result<Vec<u8>> {
    let pattern = read::pattern(text, size)?;
    let mut cells = vec![0; size * size];
    pattern.cells().for_each(|cell| cells[cell] = 1);
    Ok(cells)
}

/// Reads one input. Each method that takes puzzles out gives `None` when it needs more text, and
/// after a `TextError` goes on with the next puzzle.
#[pyclass(module = "libsudoku._native")]
pub struct Reader {
    reader: read::Reader,
    shape: Option<Shape>,
    gathered: Vec<u8>,
    more_is_at_hand: bool,
}

impl Reader {
    fn next(&mut self) -> Option<sudoku::Result<read::Puzzle>> {
        self.reader.next_confirmed(|| self.more_is_at_hand)
    }
}

#[pymethods]
impl Reader {
    #[new]
    fn new(rules: Option<&Rules>, symbols: Option<String>) -> Result<Self> {
        let shape = rules.map(|rules| rules.0.clone());
        let reader = reader_of(shape.as_ref(), symbols)?;
        Ok(Self { reader, shape, gathered: Vec::new(), more_is_at_hand: false })
    }

    /// `None` ends the input.
    fn feed(&mut self, chunk: Option<&[u8]>, more_is_at_hand: bool) -> Result<()> {
        self.more_is_at_hand = more_is_at_hand;
        match chunk {
            Some(chunk) => self.reader.feed(chunk)?,
            None => self.reader.finish(),
        }
        Ok(())
    }

    fn next_puzzle(&mut self, py: Python) -> Result<Option<FoundGrid>> {
        let Some(puzzle) = py.detach(|| self.next()).transpose()? else { return Ok(None) };
        let (givens, moves) = match puzzle.board.marks() {
            Some(marks) => (None, (None, Some(bytes_of(marks)), false)),
            None => (Some(puzzle.board.cells().to_vec()), moves_of(&puzzle)),
        };
        Ok(Some((puzzle.line, puzzle.title.map(String::from), givens, moves)))
    }

    fn next_board(&mut self, py: Python) -> Result<Option<FoundBoard>> {
        let Some(puzzle) = py.detach(|| self.next()).transpose()? else { return Ok(None) };
        let cells = givens_of(&puzzle, self.shape.as_ref())?.to_vec();
        let rules = Rules(puzzle.board.shape().clone());
        let moves = moves_of(&puzzle);
        let symbols = puzzle.symbols.as_deref().map(String::from);
        Ok(Some((puzzle.line, puzzle.title.map(String::from), rules, cells, symbols, moves)))
    }

    /// Keeps the cells of all the puzzles so far, for `take_grids`.
    fn gather_grids(&mut self, py: Python) -> Result<()> {
        Ok(py.detach(|| {
            // A reference spares moving the puzzle, which would take as long as reading it.
            while let Some(read) = &self.next() {
                let cells = givens_of(read.as_ref().map_err(Error::clone)?, None)?;
                self.gathered.try_reserve(cells.len())?;
                self.gathered.extend_from_slice(cells);
            }
            Ok::<_, Error>(())
        })?)
    }

    fn take_grids<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        self.gathered.shrink_to_fit();
        std::mem::take(&mut self.gathered).into_pyarray(py)
    }
}
