//! WebAssembly's 128-bit vectors. Two hold one lane for each box, laid out as one AVX2 register is.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::lanes::Lanes;
use super::puzzle_lanes::{Digits, LaneSet, MAX_LANES, PuzzleLanes};
use super::shuffles::{FIRST_TWO_COLUMNS, THIRD_COLUMN, compress_lanes, spread_cells, turn_stacks};
use super::three::Boxes;
use super::words::Words;
use crate::model::{ALL_DIGITS, digit_bit};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Simd128(v128, v128);

/// Applies an instruction to both halves.
macro_rules! halves {
    ($instruction:ident($($vector:expr),* $(; $scalar:expr)?)) => {
        Simd128($instruction($($vector.0),* $(, $scalar)?), $instruction($($vector.1),* $(, $scalar)?))
    };
}

impl Simd128 {
    intrinsics! {
        fn of_bytes(bytes: [u8; 16]) -> Self { transmute::<[[u8; 16]; 2], Self>([bytes; 2]) }
        fn shuffle_bytes(self, from: [u8; 16]) -> Self { halves!(u8x16_swizzle(self, Self::of_bytes(from))) }
    }
}

impl Lanes for Simd128 {
    inlined! {
        fn splat(value: u16) -> Self { Self(u16x8_splat(value), u16x8_splat(value)) }
        fn and(self, other: Self) -> Self { halves!(v128_and(self, other)) }
        fn or(self, other: Self) -> Self { halves!(v128_or(self, other)) }
        fn xor(self, other: Self) -> Self { halves!(v128_xor(self, other)) }
        fn without(self, other: Self) -> Self { halves!(v128_andnot(self, other)) }
        fn plus(self, other: Self) -> Self { halves!(u16x8_add(self, other)) }
        fn minus(self, other: Self) -> Self { halves!(u16x8_sub(self, other)) }
        fn times(self, factor: u16) -> Self { halves!(u16x8_mul(self, Self::splat(factor))) }
        fn shift_right(self, bits: u32) -> Self { halves!(u16x8_shr(self; bits)) }
        fn max(self, other: Self) -> Self { halves!(u16x8_max(self, other)) }
        fn least(self, other: Self) -> Self { halves!(u16x8_min(self, other)) }
        fn is_zero(self) -> bool { !v128_any_true(v128_or(self.0, self.1)) }
        fn has_zero(self) -> bool { !u16x8_all_true(u16x8_min(self.0, self.1)) }
        fn size(self) -> Self { halves!(u16x8_extadd_pairwise_u8x16(halves!(u8x16_popcnt(self)))) }
        fn singles(self) -> Self { self.where_equal(self.and(self.minus(Self::splat(1))), Self::splat(0)) }
        fn where_equal(self, a: Self, b: Self) -> Self { self.and(halves!(u16x8_eq(a, b))) }
        fn where_any(self, test: Self) -> Self { self.without(halves!(u16x8_eq(test, Self::splat(0)))) }
    }
}

impl Boxes for Simd128 {
    #[inline(always)]
    fn at<const BAND: usize, const STACK: usize>(self) -> Self {
        let turned =
            if STACK == 0 { self } else { self.shuffle_bytes(const { turn_stacks(STACK) }) };
        let Self(bands_0_1, bands_2_0) = turned;
        let bands_1_2 = u64x2_shuffle::<1, 2>(bands_0_1, bands_2_0);
        match BAND {
            0 => turned,
            1 => Self(bands_1_2, bands_0_1),
            _ => Self(bands_2_0, bands_1_2),
        }
    }

    #[inline(always)]
    fn spread<const FIRST: usize>(self) -> Self {
        self.shuffle_bytes(const { spread_cells(FIRST) })
    }

    inlined! {
        fn from_bands(bands: [u64; 3]) -> Self { Self(u64x2(bands[0], bands[1]), u64x2(bands[2], bands[0])) }

        fn to_bands(self) -> [u64; 3] {
            [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0), u64x2_extract_lane::<0>(self.1)]
        }

        fn interleave(a: Self, b: Self, c: Self) -> Self {
            a.or(b.times(256)).shuffle_bytes(FIRST_TWO_COLUMNS).or(c.shuffle_bytes(THIRD_COLUMN))
        }

        fn largest(self) -> u16 {
            let eight = u16x8_max(self.0, self.1);
            let four = u16x8_max(eight, u64x2_shuffle::<1, 0>(eight, eight));
            let two = u16x8_max(four, u64x2_shr(four, 32));
            u16x8_extract_lane::<0>(u16x8_max(two, u32x4_shr(two, 16)))
        }
    }
}

impl Digits for Simd128 {
    inlined! {
        fn candidates(self) -> Self {
            const CANDIDATES: [u16; 16] = table!([0; 16], digit => if digit == 0 { ALL_DIGITS } else { digit_bit(digit as u8) });
            let low = self.look_up(const { table!([0; 16], digit => CANDIDATES[digit] as u8) });
            let high = self.look_up(const { table!([0; 16], digit => (CANDIDATES[digit] >> 8) as u8) });
            low.shift_right(8).or(high)
        }

        fn digit(self) -> Self { self.minus(Self::splat(1)).size().plus(Self::splat(1)) }
    }
}

impl PuzzleLanes for Simd128 {
    const COUNT: usize = 16;
    /// The source of each byte. One with its top bit set leaves its byte as it is.
    type Shuffle = Self;

    #[inline(always)]
    fn with_features<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    intrinsics! {
        fn lanes(&self) -> &[u16] { transmute::<&Self, &[u16; 16]>(self) }
        fn from_array(lanes: &[u16; MAX_LANES]) -> Self { transmute::<[u16; 16], Self>(*lanes.first_chunk().unwrap()) }
        fn part(&self, part: usize) -> &[u8; 16] { &transmute::<&Self, &[[u8; 16]; 2]>(self)[part] }
        fn from_parts(parts: [&[u8; 16]; 4]) -> Self { transmute::<[[u8; 16]; 2], Self>([*parts[0], *parts[1]]) }
        fn shuffle(sources: Self) -> Self { sources.times(0x202).plus(Self::splat(0x100)) }
        fn look_up(self, table: [u8; 16]) -> Self { halves!(u16x8_shl(halves!(u8x16_swizzle(Self::of_bytes(table), self)); 8)) }

        fn zip(self, other: Self) -> [Self; 2] {
            let low = u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>;
            let high = u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>;
            [halves!(low(self, other)), halves!(high(self, other))]
        }

        fn above(self, other: Self) -> LaneSet {
            let Self(low, high) = halves!(i16x8_gt(self, other));
            i8x16_bitmask(i8x16_narrow_i16x8(low, high)).into()
        }

        fn receive(self, source: Self, shuffle: Self) -> Self {
            // An index past a vector's end gives zero, so each half of the source answers for its own.
            let receive = |own, from| {
                let low = u8x16_swizzle(source.0, from);
                let high = u8x16_swizzle(source.1, v128_xor(from, u8x16_splat(16)));
                v128_or(v128_or(low, high), v128_and(own, i8x16_lt(from, i8x16_splat(0))))
            };
            halves!(receive(self, shuffle))
        }
    }
}

#[derive(Clone, Copy)]
pub struct Simd128Words(v128);

impl Simd128Words {
    inlined! {
        fn nonzero_lanes(self) -> usize { usize::from(u32x4_bitmask(u32x4_ne(self.0, u32x4_splat(0))) % 16) }
    }
}

impl Words for Simd128Words {
    const COUNT: usize = 4;

    intrinsics! {
        fn splat(value: u32) -> Self { Self(u32x4_splat(value)) }
        fn load(words: &[u32]) -> Self { Self(v128_load(words[..4].as_ptr().cast())) }
        fn store(self, words: &mut [u32]) { v128_store(words[..4].as_mut_ptr().cast(), self.0) }
        fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(v128_xor(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn without_lowest(self) -> Self { Self(v128_and(self.0, u32x4_sub(self.0, u32x4_splat(1)))) }
        fn shift_left(self, bits: u32) -> Self { Self(u32x4_shl(self.0, bits)) }
        fn shift_right(self, bits: u32) -> Self { Self(u32x4_shr(self.0, bits)) }
        fn count_any(self) -> usize { self.nonzero_lanes().count_ones() as usize }

        fn compress(self, test: Self) -> Self {
            static SOURCES: [[u8; 16]; 16] = table!([[0; 16]; 16], lanes => compress_lanes(lanes, 4));
            Self(u8x16_swizzle(self.0, transmute::<[u8; 16], v128>(SOURCES[test.nonzero_lanes()])))
        }
    }
}
