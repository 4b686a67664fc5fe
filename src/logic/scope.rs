//! The part of a board that a search has to look at.
//!
//! A step changes few houses and digits. A pattern that lies within one house, or within one digit,
//! cannot appear where nothing has changed since it was last looked for.

use super::candidates::Candidates;
use super::layout::{CellSet, Houses, Layout};
use crate::model::Digits;

#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub(super) houses: Houses,
    pub(super) digits: Digits,
}

impl Scope {
    pub(super) fn whole(layout: &impl Layout) -> Self {
        Self { houses: layout.houses_where(|_| true), digits: layout.all_digits() }
    }

    /// The houses and digits in which two sets of candidates differ.
    pub(super) fn between<L: Layout>(
        layout: &L,
        before: &Candidates<L>,
        after: &Candidates<L>,
    ) -> Self {
        let cells = L::Cells::union((0..L::MAX_SIZE).map(|digit| before[digit] ^ after[digit]));
        Self {
            houses: layout.houses_where(|house| layout.cells_of(house).intersects(cells)),
            digits: L::bits_where(|digit| before[digit] != after[digit]),
        }
    }

    /// The cells that may have changed: all of their houses have.
    pub(super) fn cells<L: Layout>(self, layout: &L) -> L::Cells {
        let unchanged = !self.houses & Houses::MAX >> (64 - layout.house_count());
        !layout.cells_of_any(unchanged)
    }

    pub(super) fn add(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits |= other.digits;
    }
}
