//! AVX2. A register holds one lane for each box:
//!
//! ```text
//! 64-bit word │  band 0  │  band 1  │  band 2  │  band 0  │
//! 16-bit lane │ 0 1 2 0  │ 0 1 2 0  │ 0 1 2 0  │ 0 1 2 0  │ stack
//! ```

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::Lanes;
use super::puzzle_lanes::{Digits, LaneSet, MAX_LANES, PuzzleLanes};
use super::shuffles::{FIRST_TWO_COLUMNS, THIRD_COLUMN, compress_lanes, spread_cells, turn_stacks};
use super::three::Boxes;
use super::words::Words;

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

pub fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// The same 16 bytes in each half, as the byte shuffle wants them.
const fn both_halves(bytes: [u8; 16]) -> __m256i {
    // SAFETY: any 32 bytes are a valid vector.
    unsafe { transmute([bytes; 2]) }
}

const NIBBLE_SIZES: __m256i = both_halves(table!([0; 16], nibble => nibble.count_ones() as u8));

/// Entry `d` is the low byte of the candidates of a cell that holds `d`, and the lowest bit of entry
/// `d + 1` is their ninth bit.
const CANDIDATE_BYTES: __m256i =
    both_halves([0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, 1, 0, 0, 0, 0, 0]);

/// A de Bruijn sequence: times each digit's bit, it has a different top nibble.
const DIGIT_HASH: u16 = 0x09af;
const DIGIT_OF_HASH: __m256i = both_halves([1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0]);

impl Lanes for Avx2 {
    intrinsics! {
        fn splat(value: u16) -> Self { Self(_mm256_set1_epi16(value as i16)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm256_sub_epi16(self.0, other.0)) }
        fn times(self, factor: u16) -> Self { Self(_mm256_mullo_epi16(self.0, Self::splat(factor).0)) }
        fn shift_right(self, bits: u32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epu16(self.0, other.0)) }
        fn least(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) != 0 }
        fn has_zero(self) -> bool { _mm256_movemask_epi8(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())) != 0 }
        fn where_equal(self, a: Self, b: Self) -> Self { self.and(Self(_mm256_cmpeq_epi16(a.0, b.0))) }
        fn where_any(self, test: Self) -> Self { Self(_mm256_sign_epi16(self.0, test.0)) }

        fn size(self) -> Self {
            let sizes = NIBBLE_SIZES;
            let outer = _mm256_shuffle_epi8(sizes, self.and(Self::splat(0x010f)).0);
            let middle = _mm256_shuffle_epi8(sizes, self.shift_right(4).0);
            Self(_mm256_maddubs_epi16(_mm256_add_epi8(outer, middle), _mm256_set1_epi8(1)))
        }

        fn replace_where_equal(self, other: Self, a: Self, b: Self) -> Self {
            Self(_mm256_blendv_epi8(self.0, other.0, _mm256_cmpeq_epi16(a.0, b.0)))
        }

        fn singles(self) -> Self {
            // Twice the lowest bit, less the whole: that bit if it is alone, else negative.
            let below = self.minus(Self::splat(1));
            Self(_mm256_subs_epu16(self.xor(below).0, below.0))
        }
    }
}

impl Boxes for Avx2 {
    target_features!("avx2,bmi1,bmi2,popcnt", stack_aligned_for: __m256i);

    #[inline(always)]
    fn at<const BAND: usize, const STACK: usize>(self) -> Self {
        let stacks = const { both_halves(turn_stacks(STACK)) };
        // SAFETY: the CPU has AVX2 (see `Lanes`).
        unsafe {
            let turned = if STACK == 0 { self.0 } else { _mm256_shuffle_epi8(self.0, stacks) };
            Self(match BAND {
                0 => turned,
                1 => _mm256_permute4x64_epi64::<0b01_00_10_01>(turned),
                _ => _mm256_permute4x64_epi64::<0b10_01_00_10>(turned),
            })
        }
    }

    #[inline(always)]
    fn spread<const FIRST: usize>(self) -> Self {
        // SAFETY: the CPU has AVX2 (see `Lanes`).
        Self(unsafe { _mm256_shuffle_epi8(self.0, const { both_halves(spread_cells(FIRST)) }) })
    }

    intrinsics! {
        fn from_bands(bands: [u64; 3]) -> Self {
            let [a, b, c] = unroll3!(band => _mm256_set1_epi64x(bands[band] as i64));
            Self(_mm256_blend_epi32::<0b0011_0000>(_mm256_blend_epi32::<0b0000_1100>(a, b), c))
        }

        fn to_bands(self) -> [u64; 3] {
            let [a, b, c, _] = transmute::<__m256i, [u64; 4]>(self.0);
            [a, b, c]
        }

        fn largest(self) -> u16 { largest(self.0) }

        fn interleave(a: Self, b: Self, c: Self) -> Self {
            let first_two = _mm256_shuffle_epi8(a.or(b.times(256)).0, const { both_halves(FIRST_TWO_COLUMNS) });
            Self(first_two).or(Self(_mm256_shuffle_epi8(c.0, const { both_halves(THIRD_COLUMN) })))
        }
    }
}

impl Digits for Avx2 {
    intrinsics! {
        fn candidates(self) -> Self {
            let entries = self.times(0x101).plus(Self::splat(0x100));
            Self(_mm256_shuffle_epi8(CANDIDATE_BYTES, entries.0)).and(Self::splat(0x1ff))
        }

        fn digit(self) -> Self {
            let hash = self.times(DIGIT_HASH).shift_right(12).or(Self::splat(0x8000));
            Self(_mm256_shuffle_epi8(DIGIT_OF_HASH, hash.0))
        }
    }
}

impl PuzzleLanes for Avx2 {
    const COUNT: usize = 16;
    /// The lanes that stay, and the byte shuffles of the source as it is and with its halves swapped.
    type Shuffle = [Self; 3];

    target_features!("avx2,bmi1,bmi2,popcnt", stack_aligned_for: __m256i);

    intrinsics! {
        fn lanes(&self) -> &[u16] { transmute::<&__m256i, &[u16; 16]>(&self.0) }
        fn from_array(lanes: &[u16; MAX_LANES]) -> Self { Self(_mm256_loadu_si256(lanes.as_ptr().cast())) }
        fn part(&self, part: usize) -> &[u8; 16] { &transmute::<&__m256i, &[[u8; 16]; 2]>(&self.0)[part] }
        fn from_parts(parts: [&[u8; 16]; 4]) -> Self { Self(_mm256_loadu2_m128i(parts[1].as_ptr().cast(), parts[0].as_ptr().cast())) }
        fn look_up(self, table: [u8; 16]) -> Self { Self(_mm256_slli_epi16::<8>(_mm256_shuffle_epi8(both_halves(table), self.0))) }

        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm256_unpacklo_epi16(self.0, other.0)), Self(_mm256_unpackhi_epi16(self.0, other.0))]
        }

        fn above(self, other: Self) -> LaneSet {
            let above = _mm256_cmpgt_epi16(self.0, other.0);
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(above), _mm256_extracti128_si256::<1>(above));
            _mm_movemask_epi8(bytes) as LaneSet
        }

        fn shuffle(sources: Self) -> [Self; 3] {
            let own_half = Self(transmute::<[[u16; 8]; 2], __m256i>([[0; 8], [1; 8]]));
            let half = sources.shift_right(3).xor(own_half);
            let bytes = sources.and(Self::splat(7)).times(0x202).plus(Self::splat(0x100));
            let none = Self::splat(u16::MAX);
            let near = none.replace_where_equal(bytes, half, Self::splat(0));
            let far = none.replace_where_equal(bytes, half, Self::splat(1));
            [none.where_equal(near.and(far), none), near, far]
        }

        fn receive(self, source: Self, shuffle: [Self; 3]) -> Self {
            let [stay, near, far] = shuffle;
            let swapped = _mm256_permute4x64_epi64::<0b01_00_11_10>(source.0);
            self.and(stay).or(Self(_mm256_shuffle_epi8(source.0, near.0))).or(Self(_mm256_shuffle_epi8(swapped, far.0)))
        }
    }
}

/// The largest of 16 lanes.
///
/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
pub unsafe fn largest(lanes: __m256i) -> u16 {
    // SAFETY: the caller has checked for AVX2.
    unsafe {
        let half =
            _mm_max_epu16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        !(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(-1)))) as u16)
    }
}

#[derive(Clone, Copy)]
pub struct Avx2Words(__m256i);

impl Avx2Words {
    intrinsics! {
        fn nonzero_lanes(self) -> usize {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(self.0, _mm256_setzero_si256()))) as usize
        }
    }
}

impl Words for Avx2Words {
    const COUNT: usize = 8;

    target_features!("avx2,bmi1,bmi2,popcnt", stack_aligned_for: __m256i);

    intrinsics! {
        fn splat(value: u32) -> Self { Self(_mm256_set1_epi32(value as i32)) }
        fn load(words: &[u32]) -> Self { Self(_mm256_loadu_si256(words[..8].as_ptr().cast())) }
        fn store(self, words: &mut [u32]) { _mm256_storeu_si256(words[..8].as_mut_ptr().cast(), self.0) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn without_lowest(self) -> Self { Self(_mm256_and_si256(self.0, _mm256_sub_epi32(self.0, Self::splat(1).0))) }
        fn shift_left(self, bits: u32) -> Self { Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0)) }
        fn shift_right(self, bits: u32) -> Self { Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0)) }
        fn count_any(self) -> usize { self.nonzero_lanes().count_ones() as usize }

        fn compress(self, test: Self) -> Self {
            static SOURCES: [[u8; 8]; 256] = table!([[0; 8]; 256], lanes => compress_lanes(lanes, 1));
            let sources = _mm_cvtsi64_si128(i64::from_le_bytes(SOURCES[test.nonzero_lanes()]));
            Self(_mm256_permutevar8x32_epi32(self.0, _mm256_cvtepu8_epi32(sources)))
        }
    }
}
