//! The rows of grids that touch, as little as it takes to tell where each grid starts.

use std::mem::replace;
use std::ops::Range;

use super::layout;
use super::row::{Break, Row};
use crate::model::{MAX_SIZE, Shape};
use crate::read::alphabet::Alphabet;

#[derive(Default)]
pub(super) struct Strip {
    pub size: usize,
    /// The givens, row by row. A cell that cannot be read is a blank.
    cells: Vec<u8>,
    /// The break above each row.
    pub breaks: Vec<Break>,
}

impl Strip {
    pub fn new(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn rows(&self) -> usize {
        self.breaks.len()
    }

    pub fn grids(&self) -> usize {
        self.rows() / self.size
    }

    pub fn extend(&mut self, rows: &[Row], alphabet: &Alphabet) {
        for grid in rows.chunks(self.size) {
            self.extend_with(grid, &layout::givens(grid, self.size, alphabet));
        }
    }

    /// Adds `rows` whose `givens` have been read already.
    pub fn extend_with(&mut self, rows: &[Row], givens: &[u8]) {
        self.cells.extend_from_slice(givens);
        self.breaks.extend(rows.iter().map(|row| row.above.strength));
    }

    pub fn remove(&mut self, rows: Range<usize>) {
        self.cells.drain(rows.start * self.size..rows.end * self.size);
        self.breaks.drain(rows);
    }

    fn cells_of(&self, rows: Range<usize>) -> &[u8] {
        &self.cells[rows.start * self.size..rows.end * self.size]
    }

    /// For each row, the last one down to it that is the same as the row above, or else 0.
    pub fn last_repeats(&self) -> Vec<usize> {
        let mut last_repeats = vec![0; self.rows()];
        for row in 1..self.rows() {
            let is_repeat = self.cells_of(row - 1..row) == self.cells_of(row..row + 1);
            last_repeats[row] = if is_repeat { row } else { last_repeats[row - 1] };
        }
        last_repeats
    }

    pub fn repeats_one_grid(&self) -> bool {
        self.cells.starts_with(self.cells_of(self.size..self.rows()))
    }

    /// For each row that could start a grid, whether that grid would have no clash. If hardly any
    /// fits its regions, they may be a jigsaw's that nobody has stated, and only columns count.
    pub fn sound_starts(&self, stated: Option<&Shape>) -> Vec<bool> {
        let by_columns = self.fits_columns();
        let Some(shape) = stated
            .filter(|shape| shape.size() == self.size)
            .cloned()
            .or_else(|| Shape::square(self.size).ok())
        else {
            return by_columns;
        };
        let regions = regions_of(&shape);
        let fits = |(start, &fits)| fits && regions.iter().all(|it| self.are_different(start, it));
        let by_regions = Vec::from_iter(by_columns.iter().enumerate().map(fits));
        let sound = by_regions.iter().filter(|&&is_sound| is_sound).count();
        if sound >= self.grids() / 2 { by_regions } else { by_columns }
    }

    /// For each row that could start a grid, whether that would repeat no digit in a column.
    fn fits_columns(&self) -> Vec<bool> {
        // For each column and digit, the row below the last one that had it.
        let mut below_last = [[0; MAX_SIZE + 1]; MAX_SIZE];
        let mut first_start = 0;
        let mut fits = Vec::with_capacity(self.rows());
        for (row, end) in self.cells.chunks_exact(self.size).zip(1..) {
            for (&digit, below_last) in row.iter().zip(&mut below_last) {
                let below = if digit == 0 { 0 } else { end };
                first_start = first_start.max(replace(&mut below_last[usize::from(digit)], below));
            }
            if end >= self.size {
                fits.push(first_start <= end - self.size);
            }
        }
        fits
    }

    /// Whether the grid that starts at row `start` would repeat no digit in its `cells`.
    fn are_different(&self, start: usize, cells: &[usize]) -> bool {
        let grid = self.cells_of(start..start + self.size);
        let (mut seen, mut repeated) = (0_u32, 0);
        for bit in cells.iter().map(|&cell| 1 << grid[cell]) {
            repeated |= seen & bit;
            seen |= bit;
        }
        // Bit 0 stands for the blanks.
        repeated <= 1
    }
}

/// The cells of each region.
fn regions_of(shape: &Shape) -> Vec<Vec<usize>> {
    let labels = shape.regions();
    let cells = |region| (0..labels.len()).filter(|&cell| labels[cell] == region).collect();
    (0..shape.size() as u8).map(cells).collect()
}
