//! Sets of candidates.

use std::ops::{BitAnd, BitOr, Index, IndexMut};

use super::layout::{Array, CellSet, Layout};
use crate::model::Digits;
use crate::model::sets::bits;

/// For each digit, a set of cells.
pub(super) struct Candidates<L: Layout>(L::PerDigit<L::Cells>);

impl<L: Layout> Candidates<L> {
    pub(super) fn none() -> Self {
        Self(Array::filled(CellSet::EMPTY))
    }

    pub(super) fn all() -> Self {
        Self(Array::filled(CellSet::ALL))
    }

    pub(super) fn from_fn(cells_with: impl FnMut(usize) -> L::Cells) -> Self {
        Self(Array::from_fn(cells_with))
    }

    /// Each of `digits` in each of `cells`.
    pub(super) fn product(cells: L::Cells, digits: Digits) -> Self {
        Self::from_fn(|digit| cells.when(digits >> digit & 1 == 1))
    }

    /// The cells of each digit in turn.
    pub(super) fn by_digit(&self) -> impl Iterator<Item = L::Cells> {
        self.0.as_slice().iter().copied()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_digit().all(CellSet::is_empty)
    }

    pub(super) fn len(&self) -> usize {
        self.by_digit().map(CellSet::len).sum()
    }

    pub(super) fn cells(&self) -> L::Cells {
        CellSet::union(self.by_digit())
    }

    pub(super) fn digits(&self) -> Digits {
        L::bits_where(|digit| !self[digit].is_empty())
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self::from_fn(|digit| self[digit] & !other[digit])
    }

    /// The cell and digit of each, by cell and then by digit.
    pub(super) fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        let digits = self.digits();
        self.cells().iter().flat_map(move |cell| {
            let in_cell = |set, digit| set | Digits::from(self[digit].contains(cell)) << digit;
            bits(bits(digits).fold(0, in_cell)).map(move |digit| (cell, digit))
        })
    }
}

impl<L: Layout> Clone for Candidates<L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: Layout> Copy for Candidates<L> {}

impl<L: Layout> PartialEq for Candidates<L> {
    fn eq(&self, other: &Self) -> bool {
        self.by_digit().eq(other.by_digit())
    }
}

impl<L: Layout> Index<usize> for Candidates<L> {
    type Output = L::Cells;

    fn index(&self, digit: usize) -> &L::Cells {
        &self.0[digit]
    }
}

impl<L: Layout> IndexMut<usize> for Candidates<L> {
    fn index_mut(&mut self, digit: usize) -> &mut L::Cells {
        &mut self.0[digit]
    }
}

impl<L: Layout> BitOr for Candidates<L> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] | other[digit])
    }
}

impl<L: Layout> BitAnd for Candidates<L> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }
}
