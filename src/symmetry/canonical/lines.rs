//! What can become a row: the nine rows of a grid, then its nine columns.

use std::array;
use std::ops::Index;

use crate::model::Grid;

/// Nine digits, padded so that any four bits are an index.
pub(super) type Line = [u8; 16];

/// A set of lines, one bit each.
pub(super) type LineSet = u32;

/// The [`sparseness`] of three empty minirows.
const BLANK_SCORE: u8 = 3 * 64;

pub(super) struct Lines {
    cells: [Line; 18],
    /// The lines with no givens.
    pub(super) blank: LineSet,
    /// The lines that make the smallest first row.
    pub(super) sparsest: LineSet,
}

impl Lines {
    pub(super) fn of(grid: &Grid) -> Self {
        let mut cells = [[0; 16]; 18];
        for (row, digits) in grid.0.chunks_exact(9).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                (cells[row][column], cells[9 + column][row]) = (digit, digit);
            }
        }
        let (rows, columns) = cells.split_at(9);
        let scores = [sparseness(columns), sparseness(rows)];
        let scores: [u8; 18] = array::from_fn(|line| scores[line / 9][line % 9]);
        let scoring =
            |score| (0..18).map(|line| LineSet::from(scores[line] == score) << line).sum();
        let best = scores.into_iter().fold(0, u8::max);
        Self { cells, blank: scoring(BLANK_SCORE), sparsest: scoring(best) }
    }
}

/// A score for each line that crosses these nine: the higher, the smaller the first row it makes.
///
/// A first row starts with its emptiest minirow, so a minirow scores 4 to the power of its blanks,
/// which outweighs any three with fewer.
fn sparseness(crossing: &[Line]) -> [u8; 16] {
    let mut scores = [0; 16];
    for chute in crossing.chunks_exact(3) {
        for (line, score) in scores.iter_mut().enumerate() {
            *score += chute.iter().fold(1, |n, cells| if cells[line] == 0 { 4 * n } else { n });
        }
    }
    scores
}

/// The column in which `line` holds each digit, if it does.
pub(super) fn columns_of(line: &Line) -> [Option<u8>; 16] {
    let mut columns = [None; 16];
    for column in 0..9 {
        columns[usize::from(line[usize::from(column)] & 15)] = Some(column);
    }
    columns
}

impl Index<usize> for Lines {
    type Output = Line;

    #[inline]
    fn index(&self, line: usize) -> &Line {
        &self.cells[line]
    }
}
