//! Any CPU. A 64-bit word is a band, and holds four lanes: stacks 0, 1, 2 and 0 again.

use super::lanes::Lanes;
use super::puzzle_lanes::Digits;
use super::three::{Boxes, Three};
use super::words::Words;
use crate::model::{ALL_DIGITS, digit_bit};

#[derive(Clone, Copy)]
pub struct Word(u64);

const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;

impl Word {
    /// All ones in the lanes that are not zero. Lanes must be below 2¹⁵.
    #[inline(always)]
    fn any(self) -> Self {
        let tops = (self.0 + (TOPS - ONES)) & TOPS;
        Self((tops << 1).wrapping_sub(tops >> 15))
    }

    /// The lanes of `self`, which are sets of digits, where `test` is zero.
    #[inline(always)]
    fn where_none(self, test: Self) -> Self {
        let tops = (TOPS - test.0) & TOPS;
        Self(self.0 & (tops - (tops >> 15)))
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> u16 {
        (self.0 >> (16 * lane)) as u16
    }

    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u16) -> Self {
        Self((0..4).fold(0, |word, i| word | u64::from(lane(i)) << (16 * i)))
    }
}

impl Lanes for Word {
    inlined! {
        fn splat(value: u16) -> Self { Self(u64::from(value) * ONES) }
        fn and(self, other: Self) -> Self { Self(self.0 & other.0) }
        fn or(self, other: Self) -> Self { Self(self.0 | other.0) }
        fn xor(self, other: Self) -> Self { Self(self.0 ^ other.0) }
        fn without(self, other: Self) -> Self { Self(self.0 & !other.0) }
        fn plus(self, other: Self) -> Self { Self(self.0.wrapping_add(other.0)) }
        fn minus(self, other: Self) -> Self { Self(self.0.wrapping_sub(other.0)) }
        fn times(self, factor: u16) -> Self { Self(self.0.wrapping_mul(factor.into())) }
        fn shift_right(self, bits: u32) -> Self { Self(self.0 >> bits).and(Self::splat(u16::MAX >> bits)) }
        fn max(self, other: Self) -> Self { Self::from_fn(|i| self.lane(i).max(other.lane(i))) }
        fn is_zero(self) -> bool { self.0 == 0 }
        fn has_zero(self) -> bool { self.0.wrapping_sub(ONES) & TOPS != 0 }
        fn least(self, other: Self) -> Self { self.where_any(other) }
        fn where_equal(self, a: Self, b: Self) -> Self { self.without(a.xor(b).any()) }
        fn where_any(self, test: Self) -> Self { self.and(test.any()) }
        fn singles(self) -> Self { self.where_none(Self(self.0 & ((self.0 | TOPS) - ONES))) }
        fn prefer_outside(self, shared: Self) -> Self { self.without(shared).or_else(self) }
        fn or_else(self, other: Self) -> Self { self.or(other.where_none(self)) }

        fn size(self) -> Self {
            // The count of each two bits, then of each four, and then a product adds those up.
            let twos = self.minus(Self(self.0 >> 1).and(Self::splat(0x55)));
            let fours = twos.and(Self::splat(0x133)).plus(Self(twos.0 >> 2).and(Self::splat(0x33)));
            Self(fours.times(0x111).0 >> 8).and(Self::splat(0xf))
        }
    }
}

impl Boxes for Three<Word> {
    #[inline(always)]
    fn at<const BAND: usize, const STACK: usize>(self) -> Self {
        Self(unroll3!(band => {
            let word = self.0[(band + BAND) % 3].0;
            Word(word >> (16 * STACK) | word << (48 - 16 * STACK))
        }))
    }

    #[inline(always)]
    fn spread<const FIRST: usize>(self) -> Self {
        Self(
            unroll3!(band => Word::from_fn(|lane| self.0[band].0.to_le_bytes()[FIRST + lane % 3 * 3].into())),
        )
    }

    #[inline(always)]
    fn interleave(a: Self, b: Self, c: Self) -> Self {
        Self(unroll3!(band => {
            let cells = std::array::from_fn(|i| [a, b, c][i % 3].0[band].lane(i / 3) as u8);
            Word(u64::from_le_bytes(cells))
        }))
    }

    inlined! {
        fn from_bands(bands: [u64; 3]) -> Self { Self(bands.map(Word)) }
        fn to_bands(self) -> [u64; 3] { self.0.map(|word| word.0) }
        fn largest(self) -> u16 { (0..9).fold(0, |most, i| most.max(self.0[i / 3].lane(i % 3))) }
    }
}

impl Digits for Three<Word> {
    inlined! {
        fn digit(self) -> Self { self.minus(Self::splat(1)).size().plus(Self::splat(1)) }

        fn candidates(self) -> Self {
            const CANDIDATES: [u16; 16] = table!([0; 16], digit => if digit == 0 { ALL_DIGITS } else { digit_bit(digit as u8) });
            Self(unroll3!(band => Word::from_fn(|lane| CANDIDATES[usize::from(self.0[band].lane(lane % 3) % 16)])))
        }
    }
}

/// Two 32-bit lanes.
#[derive(Clone, Copy)]
pub struct WordPair(u64);

impl WordPair {
    /// For each lane, 1 if it is not zero.
    #[inline(always)]
    fn any(self) -> [usize; 2] {
        [(self.0 as u32 != 0).into(), (self.0 >> 32 != 0).into()]
    }
}

impl Words for WordPair {
    const COUNT: usize = 2;

    inlined! {
        fn splat(value: u32) -> Self { Self(u64::from(value) << 32 | u64::from(value)) }
        fn load(words: &[u32]) -> Self { Self(u64::from(words[1]) << 32 | u64::from(words[0])) }
        fn store(self, words: &mut [u32]) { words[..2].copy_from_slice(&[self.0 as u32, (self.0 >> 32) as u32]) }
        fn or(self, other: Self) -> Self { Self(self.0 | other.0) }
        fn xor(self, other: Self) -> Self { Self(self.0 ^ other.0) }
        fn without(self, other: Self) -> Self { Self(self.0 & !other.0) }
        fn without_lowest(self) -> Self { Self(self.0 & (self.0 + Self::splat(u32::MAX >> 1).0)) }
        fn shift_left(self, bits: u32) -> Self { Self(self.0 << bits) }
        fn shift_right(self, bits: u32) -> Self { Self(self.0 >> bits) }
        fn count_any(self) -> usize { self.any().iter().sum() }
        fn compress(self, test: Self) -> Self { Self(self.0 >> (32 * (1 - test.any()[0]))) }
    }
}
