//! The entries of an input: each is a puzzle, or the reason why one could not be read.

use sudoku::Grid;
use sudoku::read::Puzzle;
use sudoku::read::record::{Record, Records};
use sudoku::shape::Board;

use crate::fault::Fault;

/// One place in the input, and so in the output.
pub struct Entry {
    /// Its place among all the entries, from 0.
    pub index: u64,
    pub line: u64,
    pub puzzle: Result<Puzzle, Fault>,
}

/// The rows or objects that a run of entries came from.
pub struct EntryRecords {
    /// The index of the first.
    pub first: u64,
    pub records: Records,
}

impl EntryRecords {
    #[inline]
    pub fn get(&self, index: u64) -> Option<Record<'_>> {
        self.records.get(index.checked_sub(self.first)? as usize)
    }
}

/// The boards of those `entries` that could be read.
pub fn boards(entries: &[Entry]) -> impl Iterator<Item = &Board> + Clone {
    entries.iter().flat_map(|entry| &entry.puzzle).map(|puzzle| &puzzle.board)
}

/// `board`, for `work` that takes no pencil marks.
pub fn givens_for<'a>(work: &str, board: &'a Board) -> Result<&'a Board, Fault> {
    match board.marks() {
        Some(_) => Err(Fault::Unsuited(format!("{work} needs givens, not pencil marks"))),
        None => Ok(board),
    }
}

/// The givens of `puzzle`, for `work` that knows only the ordinary 9×9.
pub fn grid_for<'a>(work: &str, puzzle: &'a Puzzle) -> Result<&'a Grid, Fault> {
    givens_for(work, &puzzle.board)?.as_grid().ok_or_else(|| Fault::Unsuited(classic_only(work)))
}

pub fn classic_only(work: &str) -> String {
    format!("{work} is only for ordinary 9x9 puzzles")
}
