//! Arrays and sets whose capacity a layout chooses.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, IndexMut, Not};

use crate::memory;
use crate::model::Result;

/// A set of slots. A cell's *slot* in a house is its place among the house's cells.
pub(in crate::logic) type Slots = u16;

/// The lowest member of a set of digits or slots.
pub(in crate::logic) fn lowest(set: u16) -> usize {
    set.trailing_zeros() as usize
}

/// `[T; N]`, for an `N` that generic code cannot name.
pub(in crate::logic) trait Array<T: Copy>:
    Copy + IndexMut<usize, Output = T>
{
    const LEN: usize;

    fn filled(value: T) -> Self;

    /// As `filled`, for an array that is too large for the stack.
    fn boxed(value: T) -> Result<Box<Self>>;

    fn from_fn(item: impl FnMut(usize) -> T) -> Self;

    fn as_slice(&self) -> &[T];

    fn as_mut_slice(&mut self) -> &mut [T];
}

impl<T: Copy, const N: usize> Array<T> for [T; N] {
    const LEN: usize = N;

    fn filled(value: T) -> Self {
        [value; N]
    }

    fn boxed(value: T) -> Result<Box<Self>> {
        Ok(memory::filled(value, N)?.try_into().ok().expect("it has N items"))
    }

    fn from_fn(item: impl FnMut(usize) -> T) -> Self {
        std::array::from_fn(item)
    }

    fn as_slice(&self) -> &[T] {
        self
    }

    fn as_mut_slice(&mut self) -> &mut [T] {
        self
    }
}

/// A set of cells, with a bit for each. A complement also holds cells that no board has.
pub(in crate::logic) trait CellSet:
    Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const EMPTY: Self;
    const ALL: Self;

    fn only(cell: usize) -> Self;

    /// The cells that come before `cell`.
    fn before(cell: usize) -> Self;

    /// The first cell of a set that is not empty.
    fn first(self) -> usize;

    fn without_first(self) -> Self;

    fn len(self) -> usize;

    fn contains(self, cell: usize) -> bool;

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Itself if `condition` holds, and else the empty set.
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::EMPTY, |all, cells| all | cells)
    }

    /// Its cells, in reading order.
    fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let cell = (!self.is_empty()).then(|| self.first())?;
            self = self.without_first();
            Some(cell)
        })
    }
}

impl CellSet for u128 {
    const EMPTY: Self = 0;
    const ALL: Self = !0;

    fn only(cell: usize) -> Self {
        1 << cell
    }

    fn before(cell: usize) -> Self {
        (1 << cell) - 1
    }

    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    fn without_first(self) -> Self {
        self & self.wrapping_sub(1)
    }

    fn len(self) -> usize {
        self.count_ones() as usize
    }

    fn contains(self, cell: usize) -> bool {
        self >> cell & 1 == 1
    }
}

/// Cells 0 to 127, then 128 to 255.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) struct Cells256(u128, u128);

impl CellSet for Cells256 {
    const EMPTY: Self = Self(0, 0);
    const ALL: Self = Self(!0, !0);

    fn only(cell: usize) -> Self {
        if cell < 128 { Self(1 << cell, 0) } else { Self(0, 1 << (cell - 128)) }
    }

    fn before(cell: usize) -> Self {
        if cell < 128 { Self(u128::before(cell), 0) } else { Self(!0, u128::before(cell - 128)) }
    }

    fn first(self) -> usize {
        if self.0 != 0 { self.0.first() } else { 128 + self.1.first() }
    }

    fn without_first(self) -> Self {
        if self.0 != 0 {
            Self(self.0.without_first(), self.1)
        } else {
            Self(0, self.1.without_first())
        }
    }

    fn len(self) -> usize {
        self.0.len() + self.1.len()
    }

    fn contains(self, cell: usize) -> bool {
        self.intersects(Self::only(cell))
    }
}

macro_rules! by_halves {
    ($($operator:ident $method:ident $(, $assign:ident $assign_method:ident)?;)*) => {$(
        impl $operator for Cells256 {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }

        $(impl $assign for Cells256 {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    )*};
}

by_halves! {
    BitAnd bitand, BitAndAssign bitand_assign;
    BitOr bitor, BitOrAssign bitor_assign;
    BitXor bitxor;
}

impl Not for Cells256 {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}
