//! A board vector made of three registers, one for each line `r`, for CPUs whose registers are too
//! narrow for 27 lanes. Turning the lines of a box then costs nothing.

use super::lanes::{Lanes, Lines, Vector};
use super::puzzle_lanes::Digits;

/// One lane for each of the nine boxes. Any spare lanes repeat real ones.
pub trait Boxes: Digits {
    /// As [`Vector::with_features`]. The default is for instructions that the whole target has.
    /// Inlined, its large frame would cost every back end 2 or 3% on easy puzzles.
    #[inline(never)]
    fn with_features<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    /// Each lane takes the value from `BAND` bands and `STACK` stacks on (mod 3).
    fn at<const BAND: usize, const STACK: usize>(self) -> Self;
    fn largest(self) -> u16;
    /// From a word for each band, whose 16-bit parts are stacks 0, 1, 2 and 0 again.
    fn from_bands(bands: [u64; 3]) -> Self;
    fn to_bands(self) -> [u64; 3];
    /// The digits in bytes `FIRST`, `FIRST + 3` and `FIRST + 6` of each band's word, a lane each.
    fn spread<const FIRST: usize>(self) -> Self;
    /// The first eight cells of each band's row, a byte each, from the digits in the first, second
    /// and third column of each box.
    fn interleave(a: Self, b: Self, c: Self) -> Self;
}

/// Three vectors that act as one.
#[derive(Clone, Copy)]
pub struct Three<L>(pub [L; 3]);

macro_rules! lane_wise {
    ($($name:ident($($vector:ident),*; $($scalar:ident: $type:ty)?))*) => {$(
        #[inline(always)]
        fn $name(self $(, $vector: Self)* $(, $scalar: $type)?) -> Self {
            Self(unroll3!(i => self.0[i].$name($($vector.0[i],)* $($scalar)?)))
        }
    )*};
}

impl<L: Lanes> Lanes for Three<L> {
    lane_wise! {
        and(other;) or(other;) xor(other;) without(other;) plus(other;) minus(other;)
        times(; factor: u16) shift_right(; bits: u32) max(other;) least(other;) size(;) singles(;)
        where_equal(a, b;) where_any(test;) or_else(other;) prefer_outside(shared;)
        replace_where_equal(other, a, b;)
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([L::splat(value); 3])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0].or(self.0[1]).or(self.0[2]).is_zero()
    }

    #[inline(always)]
    fn has_zero(self) -> bool {
        self.0[0].least(self.0[1]).least(self.0[2]).has_zero()
    }
}

impl<L: Lanes> Lines for Three<L> {
    #[inline(always)]
    fn next(self) -> Self {
        Self(unroll3!(r => self.0[(r + 1) % 3]))
    }

    #[inline(always)]
    fn previous(self) -> Self {
        Self(unroll3!(r => self.0[(r + 2) % 3]))
    }
}

impl<B: Boxes> Vector for Three<B> {
    const ONE_REGISTER: bool = false;

    #[inline(always)]
    fn with_features<T>(work: impl FnOnce() -> T) -> T {
        B::with_features(work)
    }

    #[inline(always)]
    fn at<const BAND: usize, const STACK: usize, const R: usize>(self) -> Self {
        Self(unroll3!(r => self.0[(r + R) % 3].at::<BAND, STACK>()))
    }

    #[inline(always)]
    fn largest(self) -> u16 {
        self.0[0].max(self.0[1]).max(self.0[2]).largest()
    }

    #[inline(always)]
    fn from_lanes(lanes: &[u16; 27]) -> Self {
        Self(unroll3!(r => B::from_bands(unroll3!(band => {
            let [a, b, c] = unroll3!(stack => u64::from(lanes[9 * band + 3 * stack + r]));
            a | b << 16 | c << 32 | a << 48
        }))))
    }

    #[inline(always)]
    fn to_lanes(self) -> [u16; 27] {
        let words = unroll3!(r => self.0[r].to_bands());
        table!([0; 27], lane => (words[lane % 3][lane / 9] >> (lane / 3 % 3 * 16)) as u16)
    }

    #[inline(always)]
    fn from_digits(cells: &[u8; 81]) -> [Self; 3] {
        // A word holds eight of a row's nine cells, so the third column of each box needs another.
        let word = |start: usize| u64::from_le_bytes(*cells[start..].first_chunk().unwrap());
        let by_column = unroll3!(r => {
            let left = B::from_bands(unroll3!(band => word(27 * band + 9 * r)));
            let right = B::from_bands(unroll3!(band => word(27 * band + 9 * r + 1)));
            [left.spread::<0>(), left.spread::<1>(), right.spread::<1>()]
        });
        unroll3!(k => Self(unroll3!(r => by_column[r][(r + k) % 3].candidates())))
    }

    #[inline(always)]
    fn write_digits(board: [Self; 3], cells: &mut [u8; 81]) {
        unroll3!(r => {
            let [a, b, c] = unroll3!(column => board[(column + 3 - r) % 3].0[r].digit());
            let (words, lasts) = (B::interleave(a, b, c).to_bands(), c.to_bands());
            unroll3!(band => {
                let row = &mut cells[27 * band + 9 * r..][..9];
                row[..8].copy_from_slice(&words[band].to_le_bytes());
                row[8] = (lasts[band] >> 32) as u8;
            })
        });
    }
}
