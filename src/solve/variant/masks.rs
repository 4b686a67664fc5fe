//! Each cell's candidates, sets of cells, and the passes over a whole board, which run in vectors.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not};

use arrayvec::ArrayVec;
use wide::{u16x8, u16x16};

use super::digits::is_single;
use crate::model::sets::bits;
use crate::model::{Digits, MAX_MARKED_SIZE};

/// The cells of a 16×16 board. Each has a number that fits a byte, so indexing needs no check.
pub(super) const MAX_CELLS: usize = 256;

/// The vectors of eight cells that a pass covers on a board up to 9×9, and on a larger one.
pub(super) const SMALL: usize = 12;
pub(super) const LARGE: usize = MAX_CELLS / 8;

/// Cells that all differ.
pub(super) type Cells = ArrayVec<u8, MAX_MARKED_SIZE>;

/// A value for each cell.
#[derive(Clone)]
#[repr(align(16))]
pub(super) struct PerCell<T>(pub(super) [T; MAX_CELLS]);

impl<T: Copy> PerCell<T> {
    pub(super) fn boxed(value: T) -> Box<Self> {
        Box::new(Self([value; MAX_CELLS]))
    }
}

impl<T> Index<u8> for PerCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: u8) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> IndexMut<u8> for PerCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: u8) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellSet([u64; 4]);

impl CellSet {
    pub(super) fn insert(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    pub(super) fn remove(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    pub(super) fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (0..4).flat_map(move |word| bits(self.0[word]).map(move |bit| (64 * word + bit) as u8))
    }

    /// All ones in the lane of each member among the eight cells of `vector`.
    #[inline(always)]
    fn lanes(&self, vector: usize) -> u16x8 {
        static LANES: [u16x8; 256] = {
            let mut table = [u16x8::ZERO; 256];
            let mut i = 0;
            while i < 8 * 256 {
                table[i / 8].as_mut_array()[i % 8] = ((i as u16 / 8) >> (i % 8) & 1).wrapping_neg();
                i += 1;
            }
            table
        };
        LANES[usize::from(self.0[vector / 8].to_le_bytes()[vector % 8])]
    }
}

impl FromIterator<u8> for CellSet {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// For each cell, the other cells that must differ from it.
pub(super) type Peers = PerCell<CellSet>;

/// The candidates of each cell. Those past the board's end hold one digit, and never change.
pub(super) type Masks = PerCell<Digits>;

/// How a board differs from an earlier state.
pub(super) struct Changes {
    pub(super) cells: CellSet,
    /// Those of them that have one candidate or none.
    pub(super) filled: CellSet,
}

/// Each pass covers `V` vectors: [`SMALL`] or [`LARGE`].
impl Masks {
    pub(super) fn new(masks: &[Digits]) -> Self {
        let mut all = [1; MAX_CELLS];
        all[..masks.len()].copy_from_slice(masks);
        Self(all)
    }

    /// An earlier state from which each of the first `cells` has changed.
    pub(super) fn unseen(&self, cells: usize) -> Self {
        let mut seen = self.clone();
        seen.0[..cells].iter_mut().for_each(|mask| *mask = !*mask);
        seen
    }

    /// The cells for which `test` gives a set bit, given each block of sixteen and its number.
    #[inline(always)]
    fn cells_where<const V: usize>(&self, mut test: impl FnMut(u16x16, usize) -> u32) -> CellSet {
        let mut cells = CellSet::default();
        for (block, &masks) in self.0.as_chunks::<16>().0[..V / 2].iter().enumerate() {
            let found = test(u16x16::new(masks), block) as u16;
            cells.0[block / 4] |= u64::from(found) << (block % 4 * 16);
        }
        cells
    }

    /// The cells that have several candidates.
    #[inline(always)]
    pub(super) fn open<const V: usize>(&self) -> CellSet {
        self.cells_where::<V>(|masks, _| {
            !(masks & (masks - u16x16::ONE)).simd_eq(u16x16::ZERO).to_bitmask()
        })
    }

    /// What has changed since `seen`, which is brought up to date.
    #[inline(always)]
    pub(super) fn changes<const V: usize>(&self, seen: &mut Self) -> Changes {
        let cells = self.cells_where::<V>(|masks, block| {
            let before = std::mem::replace(&mut seen.0.as_chunks_mut().0[block], masks.to_array());
            !masks.simd_eq(u16x16::new(before)).to_bitmask()
        });
        Changes { cells, filled: cells & !self.open::<V>() }
    }

    /// Takes `digits` out of `cells`.
    #[inline(always)]
    pub(super) fn eliminate<const V: usize>(&mut self, digits: Digits, cells: &CellSet) {
        let digits = u16x8::splat(digits);
        for (vector, masks) in self.0.as_chunks_mut::<8>().0[..V].iter_mut().enumerate() {
            *masks = (u16x8::new(*masks) & !(digits & cells.lanes(vector))).to_array();
        }
    }

    /// Takes each of `digits`, which one of `cells` must hold, out of every cell that sees all of its
    /// places among them.
    #[inline(always)]
    pub(super) fn eliminate_locked<const V: usize>(
        &mut self,
        digits: Digits,
        cells: &[u8],
        peers: &Peers,
    ) {
        let mut kept = [u16x8::splat(!digits); V];
        for &cell in cells {
            let mask = u16x8::splat(self[cell]);
            for (vector, kept) in kept.iter_mut().enumerate() {
                *kept |= mask & !peers[cell].lanes(vector);
            }
        }
        for (masks, kept) in self.0.as_chunks_mut::<8>().0.iter_mut().zip(kept) {
            *masks = (u16x8::new(*masks) & kept).to_array();
        }
    }

    /// The digits of those of `cells` that are filled.
    #[inline(always)]
    pub(super) fn placed(&self, cells: &[u8]) -> Digits {
        cells.iter().fold(0, |all, &cell| all | if is_single(self[cell]) { self[cell] } else { 0 })
    }
}
