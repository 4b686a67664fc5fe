//! The candidates of a position, kept by cell, by house and by digit so that each technique reads
//! the view that suits it.

use super::layout::{Cells, Nine, bits, cell_at, each, homes, peers, size};
use crate::model::{ALL_DIGITS, digit_bit};
use crate::{Grid, Marks};

/// For each digit, a set of cells.
pub(super) type Candidates = [Cells; 9];

/// A filled cell has no candidates, and a digit no places in a house that holds it.
#[derive(Clone)]
pub(super) struct Board {
    grid: Grid,
    digits: [Nine; 81],
    places: [[Nine; 9]; 27],
    candidates: Candidates,
    empty_slots: [Nine; 27],
}

impl Board {
    /// All the candidates that `grid` allows. Its digits must not clash.
    pub(super) fn new(grid: &Grid) -> Self {
        let mut board = Self {
            grid: *grid,
            digits: [0; 81],
            places: [[0; 9]; 27],
            candidates: [0; 9],
            empty_slots: [0; 27],
        };
        let mut held = [0; 27];
        for (cell, &digit) in grid.0.iter().enumerate() {
            for (house, slot) in homes(cell) {
                held[house] |= digit_bit(digit);
                board.empty_slots[house] |= Nine::from(digit == 0) << slot;
            }
        }
        for cell in (0..81).filter(|&cell| grid.0[cell] == 0) {
            let homes = homes(cell);
            let digits = homes.iter().fold(ALL_DIGITS, |digits, &(house, _)| digits & !held[house]);
            board.digits[cell] = digits;
            for digit in bits(digits) {
                board.candidates[digit] |= 1 << cell;
                homes.iter().for_each(|&(house, slot)| board.places[house][digit] |= 1 << slot);
            }
        }
        board
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: usize, digit: usize) {
        self.digits[cell] &= !(1 << digit);
        self.candidates[digit] &= !(1 << cell);
        for (house, slot) in homes(cell) {
            self.places[house][digit] &= !(1 << slot);
        }
    }

    pub(super) fn place(&mut self, cell: usize, digit: usize) {
        self.grid.0[cell] = digit as u8 + 1;
        bits(self.digits[cell]).for_each(|other| self.remove(cell, other));
        each(self.candidates[digit] & peers(cell)).for_each(|peer| self.remove(peer, digit));
        for (house, slot) in homes(cell) {
            self.empty_slots[house] &= !(1 << slot);
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty_slots[..9].iter().fold(0, |all, slots| all | slots) == 0
    }

    /// The candidates of `cell`.
    #[inline]
    pub(super) fn digits(&self, cell: usize) -> Nine {
        self.digits[cell]
    }

    /// The candidates of all of `cells` together.
    pub(super) fn digits_in(&self, cells: Cells) -> Nine {
        each(cells).fold(0, |digits, cell| digits | self.digits[cell])
    }

    /// The candidates of each cell of `house`.
    #[inline]
    pub(super) fn digits_by_slot(&self, house: usize) -> [Nine; 9] {
        std::array::from_fn(|slot| self.digits[cell_at(house, slot)])
    }

    /// The slots of `house` where any of `digits` may go.
    pub(super) fn slots_with(&self, house: usize, digits: Nine) -> Nine {
        bits(digits).fold(0, |slots, digit| slots | self.places[house][digit])
    }

    /// For each digit, the slots of `house` where it may go.
    #[inline]
    pub(super) fn places(&self, house: usize) -> &[Nine; 9] {
        &self.places[house]
    }

    #[inline]
    pub(super) fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The cells where `digit` may go.
    #[inline]
    pub(super) fn cells_with(&self, digit: usize) -> Cells {
        self.candidates[digit]
    }

    /// The cells where any of `digits` may go.
    #[inline(never)]
    pub(super) fn cells_with_any(&self, digits: Nine) -> Cells {
        let cells =
            |digit: usize| if digits >> digit & 1 == 1 { self.candidates[digit] } else { 0 };
        (0..9).fold(0, |all, digit| all | cells(digit))
    }

    /// The candidates that are among `digits` and lie in `cells`.
    #[inline(never)]
    pub(super) fn select(&self, cells: Cells, digits: Nine) -> Candidates {
        let mut selected = [0; 9];
        bits(digits & ALL_DIGITS)
            .for_each(|digit| selected[digit] = self.candidates[digit] & cells);
        selected
    }

    /// The cells with exactly one, two and three candidates, and those with more.
    #[inline(never)]
    pub(super) fn cells_by_count(&self) -> [Cells; 4] {
        let [one, two, three, four] =
            self.candidates.iter().fold([0; 4], |[a, b, c, d], &cells| {
                [a | cells, b | (a & cells), c | (b & cells), d | (c & cells)]
            });
        [one & !two, two & !three, three & !four, four]
    }

    #[inline]
    pub(super) fn empty_slots(&self, house: usize) -> Nine {
        self.empty_slots[house]
    }

    #[inline]
    pub(super) fn empty_count(&self, house: usize) -> usize {
        size(self.empty_slots[house])
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline(never)]
    pub(super) fn marks(&self) -> Marks {
        Marks(std::array::from_fn(|cell| self.digits[cell] | digit_bit(self.grid.0[cell])))
    }
}

/// Each of `digits` in each of `cells`, whether it is a candidate or not.
#[inline(never)]
pub(super) fn product(cells: Cells, digits: Nine) -> Candidates {
    std::array::from_fn(|digit| if digits >> digit & 1 == 1 { cells } else { 0 })
}

/// The cell and digit of each of `candidates`, by cell and then by digit.
pub(super) fn in_reading_order(mut candidates: Candidates) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || take_first(&mut candidates))
}

#[inline(never)]
fn take_first(candidates: &mut Candidates) -> Option<(usize, usize)> {
    let cell = each(candidates.iter().fold(0, |all, cells| all | cells)).next()?;
    let digit = candidates.iter().position(|cells| cells >> cell & 1 == 1)?;
    candidates[digit] ^= 1 << cell;
    Some((cell, digit))
}
