//! A set of candidates that is small enough to work on in registers.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::model::sets::bits;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Block([u64; 4]);

impl Block {
    /// Its members are numbers below this.
    pub(super) const SIZE: usize = 256;

    #[inline]
    pub(super) fn only(member: impl Into<usize>) -> Self {
        static SINGLETONS: [Block; Block::SIZE] = {
            let mut sets = [Block([0; 4]); Block::SIZE];
            let mut member = 0;
            while member < Block::SIZE {
                sets[member].0[member / 64] = 1 << (member % 64);
                member += 1;
            }
            sets
        };
        SINGLETONS[member.into()]
    }

    #[inline]
    pub(super) fn union(sets: &[Self], indices: &[u16]) -> Self {
        indices.iter().fold(Self::default(), |all, &index| all | sets[usize::from(index)])
    }

    #[inline]
    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(super) fn contains(&self, member: impl Into<usize>) -> bool {
        let member = member.into();
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    /// The lowest member of a set that is not empty.
    #[inline]
    pub(super) fn first(self) -> u16 {
        let word =
            self.0[..3].iter().rev().fold(0, |zeros, &word| usize::from(word == 0) * (zeros + 1));
        (64 * word) as u16 + self.0[word].trailing_zeros() as u16
    }

    /// Its members from `64 * index` on.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.0[index]
    }

    /// Transposes each of the squares of bits that the words of 64 blocks make.
    pub(super) fn transpose(rows: &mut [Self]) {
        for width in [32, 16, 8, 4, 2, 1] {
            let low_halves = u64::MAX / ((1 << width) + 1);
            for band in rows.chunks_exact_mut(2 * width) {
                let (upper, lower) = band.split_at_mut(width);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                        let swapped = (*upper >> width ^ *lower) & low_halves;
                        *upper ^= swapped << width;
                        *lower ^= swapped;
                    }
                }
            }
        }
    }

    #[inline]
    pub(super) fn for_each(self, mut visit: impl FnMut(u16)) {
        (0..4).for_each(|word| bits(self.0[word]).for_each(|bit| visit((64 * word + bit) as u16)));
    }
}

impl FromIterator<u16> for Block {
    fn from_iter<I: IntoIterator<Item = u16>>(members: I) -> Self {
        members.into_iter().fold(Self::default(), |all, member| all | Self::only(member))
    }
}

macro_rules! by_words {
    ($($operator:ident $method:ident, $assign:ident $assign_method:ident;)*) => {$(
        impl $operator for Block {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }

        impl $assign for Block {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

by_words! {
    BitAnd bitand, BitAndAssign bitand_assign;
    BitOr bitor, BitOrAssign bitor_assign;
}

impl Not for Block {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
