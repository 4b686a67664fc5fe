//! The part of a board that a search has to look at.
//!
//! A step changes few houses and digits. A pattern that lies within one house, or within one digit,
//! cannot appear where nothing has changed since it was last looked for.

use super::board::Candidates;
use super::layout::{bits, cells_of, those};

#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    houses: u32,
    digits: u16,
}

impl Scope {
    #[cfg(test)]
    pub(super) const ALL: Self = Self { houses: (1 << 27) - 1, digits: 511 };

    /// The houses and digits in which two sets of candidates differ.
    pub(super) fn between(before: &Candidates, after: &Candidates) -> Self {
        let cells = (0..9).fold(0, |cells, digit| cells | (before[digit] ^ after[digit]));
        let changed = |house| u32::from(cells_of(house) & cells != 0) << house;
        Self {
            houses: (0..27).fold(0, |houses, house| houses | changed(house)),
            digits: those(|digit| before[digit] != after[digit]),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits |= other.digits;
    }

    #[inline]
    pub(super) fn houses(self) -> impl Iterator<Item = usize> {
        bits(self.houses)
    }

    #[inline]
    pub(super) fn digits(self) -> u16 {
        self.digits
    }
}
