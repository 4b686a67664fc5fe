//! NEON. Two registers hold one lane for each box, laid out as one AVX2 register is.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::lanes::Lanes;
use super::puzzle_lanes::{Digits, LaneSet, MAX_LANES, PuzzleLanes};
use super::shuffles::{FIRST_TWO_COLUMNS, THIRD_COLUMN, compress_lanes, spread_cells, turn_stacks};
use super::three::Boxes;
use super::words::Words;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Neon(uint16x8_t, uint16x8_t);

/// Applies an instruction to both halves.
macro_rules! halves {
    ($instruction:ident($($vector:expr),*)) => {
        Neon($instruction($($vector.0),*), $instruction($($vector.1),*))
    };
}

impl Neon {
    intrinsics! {
        fn shuffle_bytes(self, from: [u8; 16]) -> Self {
            let from = transmute::<[u8; 16], uint8x16_t>(from);
            let shuffle = |half| vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(half), from));
            Self(shuffle(self.0), shuffle(self.1))
        }

        fn shift_left(self, bits: Self) -> Self {
            Self(vshlq_u16(self.0, vreinterpretq_s16_u16(bits.0)), vshlq_u16(self.1, vreinterpretq_s16_u16(bits.1)))
        }
    }
}

impl Lanes for Neon {
    intrinsics! {
        fn splat(value: u16) -> Self { Self(vdupq_n_u16(value), vdupq_n_u16(value)) }
        fn and(self, other: Self) -> Self { halves!(vandq_u16(self, other)) }
        fn or(self, other: Self) -> Self { halves!(vorrq_u16(self, other)) }
        fn xor(self, other: Self) -> Self { halves!(veorq_u16(self, other)) }
        fn without(self, other: Self) -> Self { halves!(vbicq_u16(self, other)) }
        fn plus(self, other: Self) -> Self { halves!(vaddq_u16(self, other)) }
        fn minus(self, other: Self) -> Self { halves!(vsubq_u16(self, other)) }
        fn times(self, factor: u16) -> Self { halves!(vmulq_u16(self, Self::splat(factor))) }
        fn shift_right(self, bits: u32) -> Self { self.shift_left(Self::splat((bits as u16).wrapping_neg())) }
        fn max(self, other: Self) -> Self { halves!(vmaxq_u16(self, other)) }
        fn least(self, other: Self) -> Self { halves!(vminq_u16(self, other)) }
        fn is_zero(self) -> bool { self.largest() == 0 }
        fn has_zero(self) -> bool { vminvq_u16(vminq_u16(self.0, self.1)) == 0 }
        fn where_equal(self, a: Self, b: Self) -> Self { self.and(halves!(vceqq_u16(a, b))) }
        fn where_any(self, test: Self) -> Self { self.and(halves!(vtstq_u16(test, test))) }

        fn size(self) -> Self {
            let size = |half| vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(half)));
            Self(size(self.0), size(self.1))
        }

        fn replace_where_equal(self, other: Self, a: Self, b: Self) -> Self { halves!(vbslq_u16(halves!(vceqq_u16(a, b)), other, self)) }

        fn singles(self) -> Self {
            let below = self.minus(Self::splat(1));
            self.without(halves!(vtstq_u16(self, below)))
        }
    }
}

impl Boxes for Neon {
    #[inline(always)]
    fn at<const BAND: usize, const STACK: usize>(self) -> Self {
        let turned =
            if STACK == 0 { self } else { self.shuffle_bytes(const { turn_stacks(STACK) }) };
        let Self(bands_0_1, bands_2_0) = turned;
        // SAFETY: the CPU has NEON (see `Lanes`).
        let bands_1_2 = unsafe { vextq_u16::<4>(bands_0_1, bands_2_0) };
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

    intrinsics! {
        fn from_bands(bands: [u64; 3]) -> Self {
            let [a, b, c] = unroll3!(band => vcreate_u16(bands[band]));
            Self(vcombine_u16(a, b), vcombine_u16(c, a))
        }

        fn to_bands(self) -> [u64; 3] {
            let (low, high) = (vreinterpretq_u64_u16(self.0), vreinterpretq_u64_u16(self.1));
            [vgetq_lane_u64::<0>(low), vgetq_lane_u64::<1>(low), vgetq_lane_u64::<0>(high)]
        }

        fn interleave(a: Self, b: Self, c: Self) -> Self {
            a.or(b.times(256)).shuffle_bytes(FIRST_TWO_COLUMNS).or(c.shuffle_bytes(THIRD_COLUMN))
        }

        fn largest(self) -> u16 { vmaxvq_u16(vmaxq_u16(self.0, self.1)) }
    }
}

impl Digits for Neon {
    intrinsics! {
        fn candidates(self) -> Self {
            let blanks = Self::splat(crate::model::ALL_DIGITS).where_equal(self, Self::splat(0));
            Self::splat(1).shift_left(self).shift_right(1).or(blanks)
        }

        fn digit(self) -> Self { Self::splat(16).minus(halves!(vclzq_u16(self))) }
    }
}

impl PuzzleLanes for Neon {
    const COUNT: usize = 16;
    /// The source of each byte. One past the source's end leaves its byte as it is.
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
        fn zip(self, other: Self) -> [Self; 2] { [halves!(vzip1q_u16(self, other)), halves!(vzip2q_u16(self, other))] }
        fn shuffle(sources: Self) -> Self { sources.times(0x202).plus(Self::splat(0x100)) }

        fn above(self, other: Self) -> LaneSet {
            let bits = transmute::<[u16; 16], Self>(const { table!([0; 16], lane => 1 << lane) });
            let above = halves!(vcgtq_u16(self, other)).and(bits);
            vaddvq_u16(vorrq_u16(above.0, above.1)).into()
        }

        fn look_up(self, table: [u8; 16]) -> Self {
            let table = transmute::<[u8; 16], uint8x16_t>(table);
            let look_up = |half| vshlq_n_u16::<8>(vreinterpretq_u16_u8(vqtbl1q_u8(table, vreinterpretq_u8_u16(half))));
            Self(look_up(self.0), look_up(self.1))
        }

        fn receive(self, source: Self, shuffle: Self) -> Self {
            let source = transmute::<Self, uint8x16x2_t>(source);
            let receive = |own, from| vreinterpretq_u16_u8(vqtbx2q_u8(vreinterpretq_u8_u16(own), source, vreinterpretq_u8_u16(from)));
            halves!(receive(self, shuffle))
        }
    }
}

#[derive(Clone, Copy)]
pub struct NeonWords(uint32x4_t);

impl NeonWords {
    intrinsics! {
        fn nonzero_lanes(self) -> usize {
            let bits = transmute::<[u32; 4], uint32x4_t>([1, 2, 4, 8]);
            vaddvq_u32(vandq_u32(vtstq_u32(self.0, self.0), bits)) as usize % 16
        }
    }
}

impl Words for NeonWords {
    const COUNT: usize = 4;

    intrinsics! {
        fn splat(value: u32) -> Self { Self(vdupq_n_u32(value)) }
        fn load(words: &[u32]) -> Self { Self(vld1q_u32(words[..4].as_ptr())) }
        fn store(self, words: &mut [u32]) { vst1q_u32(words[..4].as_mut_ptr(), self.0) }
        fn or(self, other: Self) -> Self { Self(vorrq_u32(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(veorq_u32(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(vbicq_u32(self.0, other.0)) }
        fn without_lowest(self) -> Self { Self(vandq_u32(self.0, vsubq_u32(self.0, vdupq_n_u32(1)))) }
        fn shift_left(self, bits: u32) -> Self { Self(vshlq_u32(self.0, vdupq_n_s32(bits as i32))) }
        fn shift_right(self, bits: u32) -> Self { self.shift_left(bits.wrapping_neg()) }

        fn count_any(self) -> usize {
            const SIZES: [u8; 16] = table!([0; 16], lanes => lanes.count_ones() as u8);
            SIZES[self.nonzero_lanes()].into()
        }

        fn compress(self, test: Self) -> Self {
            static SOURCES: [[u8; 16]; 16] = table!([[0; 16]; 16], lanes => compress_lanes(lanes, 4));
            let sources = vld1q_u8(SOURCES[test.nonzero_lanes()].as_ptr());
            Self(vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(self.0), sources)))
        }
    }
}
