//! A vector's worth of boards.

use crate::model::{ALL_DIGITS, digit_bit};
use crate::solve::classic::grids::Strike;
use crate::solve::classic::simd::{LaneSet, MAX_LANES, PuzzleLanes, Three, table, unroll3};

/// The cells of a box. As in a [`Vector`](crate::solve::classic::simd::Vector), item `k` holds in
/// its line `r` the cell of row `r` and column `(r + k) % 3`.
pub type BoxCells<L> = [Three<L>; 3];

/// The *slot* of each cell in reading order, which is `9 * box + 3 * k + r`.
pub const SLOTS: [usize; 81] = table!([0; 81], cell => {
    let (row, column) = (cell / 9, cell % 9);
    9 * (row / 3 * 3 + column / 3) + 3 * ((column + 3 - row % 3) % 3) + row % 3
});

/// In the place of a slot, says that a board has no guess to take.
pub const NO_GUESS: u16 = 127;

/// One board in each of `lanes`. The other lanes hold anything.
#[derive(Clone)]
pub struct Block<L> {
    /// The candidates of each slot.
    pub cells: [L; 81],
    /// The index of each board's puzzle.
    pub puzzles: L,
    /// The slot that has just been guessed in, or [`NO_GUESS`].
    pub guess_slots: L,
    /// The candidates that this branch of the guess leaves there, which `cells` does not yet show.
    pub guess_digits: L,
    pub lanes: LaneSet,
}

impl<L: PuzzleLanes> Block<L> {
    #[inline(always)]
    pub fn empty() -> Self {
        let zero = L::splat(0);
        let guess_slots = L::splat(NO_GUESS);
        Self { cells: [zero; 81], puzzles: zero, guess_slots, guess_digits: zero, lanes: 0 }
    }

    #[inline(always)]
    pub fn free_lanes(&self) -> LaneSet {
        L::ALL & !self.lanes
    }

    #[inline(always)]
    pub fn box_cells(&self, index: usize) -> BoxCells<L> {
        unroll3!(k => Three(unroll3!(r => self.cells[9 * index + 3 * k + r])))
    }

    #[inline(always)]
    pub fn set_box_cells(&mut self, index: usize, cells: BoxCells<L>) {
        unroll3!(k => unroll3!(r => self.cells[9 * index + 3 * k + r] = cells[k].0[r]));
    }

    /// Copies the boards in these `lanes` of `source` to its own free lanes, as far as those go.
    /// Returns the lanes that it took.
    #[inline(always)]
    pub fn take(&mut self, source: &Self, lanes: LaneSet) -> LaneSet {
        let route = L::route(lanes, self.free_lanes());
        for (own, &cell) in self.cells.iter_mut().zip(&source.cells) {
            *own = own.receive(cell, route.shuffle);
        }
        self.puzzles = self.puzzles.receive(source.puzzles, route.shuffle);
        self.guess_slots = self.guess_slots.receive(source.guess_slots, route.shuffle);
        self.guess_digits = self.guess_digits.receive(source.guess_digits, route.shuffle);
        self.lanes |= route.to;
        route.from
    }

    /// Rules out a candidate of an empty cell in each of the first lanes, as a guess would.
    #[inline(always)]
    pub fn strike(&mut self, strikes: &[Strike]) {
        let mut slots = [NO_GUESS; MAX_LANES];
        let mut digits = [0; MAX_LANES];
        for (lane, &Strike { cell, digit }) in strikes.iter().enumerate() {
            slots[lane] = SLOTS[cell.index()] as u16;
            digits[lane] = ALL_DIGITS ^ digit_bit(digit);
        }
        self.guess_slots = L::from_array(&slots);
        self.guess_digits = L::from_array(&digits);
    }

    /// The index of the puzzle in `lane`.
    #[inline(always)]
    pub fn puzzle(&self, lane: usize) -> usize {
        self.puzzles.lanes()[lane % L::COUNT].into()
    }
}
